import pytest

from game.formats.mine import read_position
from game.rules import Grid
from game.schema.settings import DEFAULTS
from game.solver.hints import find_hint
from game.solver.proofs.patterns import Pattern
from game.solver.proofs.proof import Clue, Group, Proof, Step, StepKind
from game.steps import finish
from game.ui.board.outlines import Region
from game.ui.explain.gesture_words import how_to_open, how_to_unflag
from game.ui.explain.proof_pages import step_pages


def test_a_group_is_shaded_and_carries_its_count_once():
    position = read_position("4x3x3\n11HH\nHHHH\nHHHH").position
    proof = finish(find_hint(position, 0, to_open=True)).proof
    first, second = step_pages(proof, position.grid.xy, position)
    for page in (first, second):
        assert [each for each in page.regions if each.label] == [
            Region((4, 5), "group-0", "1\u00a0mine")
        ]
        assert page.notes[4].kind == page.notes[5].kind == "group-0"
    assert first.marks[0] == "evidence"
    assert second.marks == {1: "evidence", 2: "safe", 6: "safe"}


def test_what_is_supposed_is_a_ghost_until_a_number_breaks():
    one = Clue(0, 1, -1)
    steps = (
        Step(StepKind.SUPPOSE, Group((5,), 1, 1)),
        Step(StepKind.CLUE, None, one, surplus=True, broken=one),
        Step(StepKind.THEREFORE, Group((5,), 0, 0)),
    )
    pages = step_pages(
        Proof(Grid(6, 2), 5, False, Pattern.SUPPOSITION, (0,), steps), lambda cell: (cell, 0)
    )
    kinds = [{cell: note.kind for cell, note in page.notes.items()} for page in pages]
    assert kinds == [{5: "ghost-mine"}, {5: "ghost-mine", 0: "broken"}, {}]


@pytest.mark.parametrize(
    ("device", "settings", "opens", "unflags"),
    [
        ("touch", {}, "Tap", "Hold"),
        ("touch", {"flag_mode": True}, "Hold", "Tap"),
        ("touch", {"hold": False}, "Tap", "Turn flag mode on"),
        ("touch", {"hold": False, "flag_mode": True}, "Turn flag mode off", "Tap"),
        ("mouse", {}, "Click", "Right-click"),
        ("keyboard", {}, "Press Enter", "Press F"),
    ],
)
def test_the_gesture_is_named_for_the_player_s_own_controls(device, settings, opens, unflags):
    assert how_to_open(device, DEFAULTS._replace(**settings)).startswith(opens)
    assert how_to_unflag(device, DEFAULTS._replace(**settings)).startswith(unflags)

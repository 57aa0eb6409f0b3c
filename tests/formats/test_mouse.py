import pytest

from game.formats.mouse_reader import Event, Kind, Setup, replay
from game.rules import Action, Move, Status
from game.rules.clicks import Clicks
from game.steps import finish
from tests.formats.makers import LAYOUT

ZERO, ONE, MINE, FAR = (0, 0), (3, 0), (4, 0), (6, 0)
OFF = (-1, 0)


def record(*steps, **setup):
    """Each step is some kinds of event and a cell. Steps are a second apart."""
    events = [
        Event(1000 * second, Kind(kind), 16 * x + 15, 16 * y)
        for second, (kinds, (x, y)) in enumerate(steps)
        for kind in kinds.split()
    ]
    return finish(replay(LAYOUT, events, Setup(**setup)))


def actions(recording):
    return "".join(move.action for move in recording.moves)


def test_a_cell_opens_where_the_button_is_released_and_that_starts_the_clock():
    recording = record(("lc", MINE), ("lr", ZERO), ("rc", MINE), ("rr", FAR))
    assert recording.moves == [Move(Action.OPEN, 0, 0), Move(Action.FLAG, 4, 1000)]
    assert recording.time_ms == 2000


@pytest.mark.parametrize(
    "chord",
    [
        "lc rc lr rr",
        "lc rc rr lr",
        "rc lc lr rr",
        "rc lc rr lr",
        "cc lr rr",
        "mc mr",
        "sc lr",
        "l r l r",
        "m m",
        "lc lc rc rr rr lr lr",
    ],
)
def test_every_way_to_chord_is_one_chord(chord):
    recording = record(("lc lr", ZERO), ("rc rr", MINE), (chord, ONE))
    assert actions(recording) == "ofc"
    assert recording.clicks == Clicks(left=1, right=1, chord=1, effective=3)


def test_the_one_and_a_half_click_is_a_flag_and_a_chord():
    recording = record(("lc lr", ZERO), ("rc", MINE), ("lc lr rr", ONE))
    assert actions(recording) == "ofc"
    assert recording.clicks.total == 3


def test_a_left_click_on_a_number_chords_only_if_the_program_was_set_to():
    steps = ("lc lr", ZERO), ("rc rr", MINE), ("lc lr", ONE)
    assert actions(record(*steps)) == "ofo"
    assert actions(record(*steps, left_chords=True)) == "ofc"


def test_wasted_clicks_count_and_those_on_the_board_are_moves():
    recording = record(("lc lr lc lr rc rr mc mr", ZERO), ("lc lr rc rr mc mr", OFF))
    assert actions(recording) == "oofc"
    assert recording.clicks == Clicks(left=3, right=2, chord=1, effective=1)


def test_question_marks_follow_flags_while_they_are_on():
    steps = ("lc lr", ZERO), ("rc rr rc rr rc rr mt rc rr rc rr", FAR)
    assert actions(record(*steps, questions=True)) == "ofqufu"


def test_counts_before_the_start_are_wiped_with_the_last_flag():
    early = ("pf", MINE), ("lc lr mc mr", MINE)
    assert record(*early, ("lc lr", ZERO)).clicks == Clicks(2, 1, 0, 2)
    assert record(*early, ("rc rr", MINE), ("lc lr", ZERO)).clicks == Clicks(1, 0, 0, 2)


def test_events_after_the_end_are_ignored():
    recording = record(("lc lr", ZERO), ("lc lr", MINE), ("lc lr", FAR))
    assert (actions(recording), recording.time_ms, recording.status) == ("oo", 1000, Status.LOST)

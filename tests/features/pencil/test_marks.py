"""What the pencil's marks do, and what they mean for each number."""

from game.features.pencil.marks import Marks, Need
from game.rules.position import FLAG
from game.ui.board.gestures import Gesture
from tests.solver.brute_force import position_of, small_truths

ROW = "3x2x2 121 HHH"


def drawn(text, supposed):
    marks = Marks()
    marks.supposed = supposed
    return {at: (note.kind, note.badge) for at, note in marks.notes(position_of(text)).items()}


def marks_after(*gestures):
    marks, position, seen = Marks(), position_of(ROW), []
    for gesture in gestures:
        marks.apply(gesture, 3, position)
        seen.append(marks.supposed.get(3))
    assert position.cells == position_of(ROW).cells
    return seen


def test_taps_go_from_mine_to_safe_to_nothing():
    assert marks_after(*[Gesture.TAP] * 4) == [True, False, None, True]


def test_what_flags_supposes_a_mine_and_the_dig_key_a_safe_cell():
    assert marks_after(Gesture.MARK, Gesture.DIG, Gesture.HOLD) == [True, False, True]
    assert marks_after(Gesture.MARK, Gesture.MARK) == [True, None]
    assert marks_after(Gesture.DIG, Gesture.CHORD, Gesture.DIG) == [False, False, None]


def test_numbers_and_flags_take_no_mark():
    marks, position = Marks(), position_of("3x2x2 121 FHH")
    assert not any(marks.apply(gesture, cell, position) for gesture in Gesture for cell in (0, 3))
    assert marks.supposed == {}


def test_only_the_numbers_beside_a_mark_change_and_nothing_is_deduced():
    assert drawn(ROW, {3: True}) == {
        3: ("ghost-mine", None),
        0: ("reduced", "0"),
        1: ("reduced", "1"),
    }
    # No layout has a mine here, but it takes two numbers to see that.
    assert "broken" not in {kind for kind, _badge in drawn(ROW, {4: True}).values()}


def test_a_number_breaks_with_too_many_mines_or_too_little_room():
    assert drawn(ROW, {3: True, 4: True})[0] == ("broken", "!")
    assert drawn(ROW, {3: False, 5: False})[1] == ("broken", "!")
    assert drawn(ROW, {3: False}) == {3: ("ghost-safe", None)}


def test_flags_count_as_mines():
    marks = Marks()
    marks.supposed = {4: True}
    assert marks.needs(position_of("3x2x2 121 FHH")) == {
        0: Need(-1, 0),
        1: Need(0, 1),
        2: Need(0, 1),
    }


def test_a_mark_goes_when_its_cell_is_opened_or_flagged():
    marks, position = Marks(), position_of(ROW)
    marks.supposed = {3: True, 4: False, 5: True}
    position.cells[3:5] = bytes([FLAG, 2])
    marks.follow(position)
    assert marks.supposed == {5: True}


def test_marks_that_could_be_true_never_break_a_number():
    for truth in small_truths(3, 40):
        marks, mines = Marks(), min(truth.layouts, key=sorted)
        marks.supposed = {cell: cell in mines for cell in truth.covered}
        assert set(marks.needs(truth.position).values()) <= {Need(0, 0)}

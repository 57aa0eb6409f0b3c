import pytest

from game.rules import Action, Grid, Position
from game.rules.position import FLAG, HIDDEN
from game.schema.settings import Settings
from game.ui.board.gestures import Gesture, mark_left, meaning
from game.ui.kit.double_tap import Press

FLAGGING = Settings()._replace(flag_mode=True)


@pytest.fixture
def position():
    position = Position(Grid(3, 3), 1)
    position.cells[8] = FLAG
    return position


@pytest.mark.parametrize(
    ("gesture", "cell", "fresh", "action"),
    [
        (Gesture.TAP, 0, True, Action.OPEN),
        (Gesture.TAP, 0, False, Action.FLAG),
        (Gesture.TAP, 8, True, Action.UNMARK),
        (Gesture.MARK, 0, True, Action.FLAG),
    ],
)
def test_in_flag_mode_only_the_first_tap_digs(position, gesture, cell, fresh, action):
    assert meaning(gesture, cell, position, FLAGGING, fresh=fresh) == [(action, cell)]


def test_a_hold_is_shown_ahead_only_if_it_marks(position):
    holds = ((0, Settings()), (8, Settings()), (0, FLAGGING))
    marks = [mark_left(meaning(Gesture.HOLD, cell, position, settings)) for cell, settings in holds]
    assert marks == [FLAG, HIDDEN, None]


@pytest.mark.parametrize(
    ("first", "second", "pixels", "ms", "repeats"),
    [
        ("touch", "touch", 0, 0, True),
        ("touch", "touch", 20, 120, True),
        ("touch", "touch", 20, 5, False),
        ("touch", "touch", 30, 300, False),
        ("touch", "touch", 0, 400, False),
        ("mouse", "mouse", 3, 200, True),
        ("mouse", "mouse", 16, 200, False),
        ("mouse", "touch", 0, 100, False),
    ],
)
def test_a_double_tap_is_soon_and_near(first, second, pixels, ms, repeats):
    assert Press(second, 50 + pixels, 50, 1000 + ms).repeats(Press(first, 50, 50, 1000)) is repeats


@pytest.mark.parametrize(("at", "repeats"), [(1500, True), (1900, True), (2000, False)])
def test_a_double_tap_lasts_until_a_slow_page_has_answered(at, repeats):
    assert Press("touch", 60, 50, at).repeats(Press("touch", 50, 50, 1000), 1600) is repeats


def test_with_chording_off_a_number_opens_nothing(position):
    position.cells[4] = 1
    off = Settings(chording=False)
    assert meaning(Gesture.TAP, 4, position, Settings()) == [(Action.CHORD, 4)]
    assert meaning(Gesture.TAP, 4, position, off) == [(Action.OPEN, 4)]
    assert meaning(Gesture.CHORD, 4, position, off) == []


def test_the_dig_key_digs_in_flag_mode_too(position):
    assert meaning(Gesture.DIG, 0, position, FLAGGING) == [(Action.OPEN, 0)]

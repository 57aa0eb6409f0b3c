"""A move's save may follow its paint, but a page that is killed loses one move at most."""

import pytest

from game.rules import Action, Status
from game.schema.saves import read_save
from tests.boards import GARDEN
from tests.fakes import Page


@pytest.fixture
def page():
    return Page().lay(GARDEN)


def move(page, action, x, y):
    """Make a move, and give the page no turn after it."""
    page.session.play(action, page.session.game.grid.cell(x, y))


def unstored(page):
    """How many moves would be lost if the page were killed now."""
    stored = read_save(page.session.setup.id, page.database.stores["saves"])
    return len(page.session.game.events) - len(stored.events)


def test_a_move_is_drawn_first_and_stored_in_the_next_turn(page):
    when_drawn = []
    page.session.moved.connect(lambda *_move: when_drawn.append(unstored(page)))
    for action, x in (Action.OPEN, 0), (Action.FLAG, 4):
        move(page, action, x, 0)
        assert not page.storage.saved
        page.clock.advance(0)  # No time passes, and the fake clock has no frames.
        assert (unstored(page), page.storage.saved) == (0, True)
    assert when_drawn == [1, 1]


def test_a_move_first_stores_the_one_before(page):
    move(page, Action.OPEN, 0, 0)
    for action in [Action.FLAG, Action.UNMARK] * 20:  # This runs on into a second record.
        move(page, action, 4, 0)
        assert unstored(page) == 1


def test_a_pause_stores_the_move_at_once_and_only_once(page):
    """Hiding or closing the page pauses the game."""
    move(page, Action.OPEN, 0, 0)
    page.session.pause()
    assert unstored(page) == 0
    commits = len(page.database.commits)
    page.clock.advance(1000)
    assert len(page.database.commits) == commits


def test_a_flag_before_the_first_dig_is_stored_at_once(page):
    """There is no game to pause yet, so nothing else would store it when the page closes."""
    move(page, Action.FLAG, 4, 0)
    assert (len(page.session.game.events), unstored(page)) == (1, 0)


def test_the_last_move_is_stored_before_it_is_drawn(page):
    move(page, Action.OPEN, 0, 0)
    when_drawn = []
    page.session.moved.connect(lambda *_move: when_drawn.append(unstored(page)))
    move(page, Action.OPEN, 4, 0)
    assert (page.session.game.status, when_drawn) == (Status.LOST, [0])
    assert len(page.database.stores["results"]) == 1

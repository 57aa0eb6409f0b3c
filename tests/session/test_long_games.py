"""A long game is read in slices, and only what is new of it is written."""

from itertools import count

from game.rules import BEGINNER, Action, Move
from game.rules.moves import AutoFlag, MinesMoved
from game.runtime.tasks import Task
from game.schema.move_text import PAGE, page_text
from tests.boards import GARDEN
from tests.fakes import Page


def long_game():
    return Page().lay(GARDEN).play(("o", 0, 0), *[("f", 4, 0), ("u", 4, 0)] * 20 * PAGE)


def test_help_rewrites_only_the_setup_and_the_last_page():
    page = long_game()
    page.session.assist()
    assert len(page.database.commits[-1]) == 2
    page.play(("o", 4, 0)).session.undo()
    again = page.relaunched().session
    assert (again.setup, again.game.events) == (page.session.setup, page.session.game.events)


def test_a_game_begun_while_another_is_being_restored_stays():
    page = long_game()
    long_id = page.session.setup.id
    page.new_games.another()
    page.clock.now = count().__next__
    restoring = Task(page.autosave.restore(long_id))
    assert restoring.running
    page.new_games.choose(BEGINNER)
    page.clock.advance()
    assert not restoring.running
    assert page.session.setup.board == BEGINNER
    assert page.wait_for(page.autosave.restore(long_id))
    assert page.session.setup.id == long_id


def test_kept_pages_tell_events_of_equal_value_apart():
    moves = [Move(Action.OPEN, 0)] * 40 * PAGE
    texts = [page_text([kind((3,)), *moves], 0) for kind in (MinesMoved, AutoFlag)]
    assert [text.split()[0] for text in texts] == ["m3", "a3"]

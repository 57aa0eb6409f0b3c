"""Tabs that share a database, hear each other late or never, and fail one at a time."""

import pytest

from game.session.session import Phase
from game.storage.ports import StorageError, StorageFullError
from tests.boards import GARDEN
from tests.fakes import FakeDatabase, Page
from tests.shapes import SHAPED_BOARDS, begin, name_of

OPEN, FLAG, OTHER_FLAG = ("o", 0, 0), ("f", 4, 0), ("f", 4, 2)


def cells_played(page):
    return [move.cell for move in page.session.game.moves]


def tab_with_a_connection_of_its_own(page):
    database = FakeDatabase()
    database.stores = page.database.stores
    return Page(database, page.clock, page.tabs.everyone)


def test_a_game_can_be_taken_back_however_often_it_was_taken():
    first = Page().lay(GARDEN).play(OPEN)
    first.second_tab()
    first.second_tab()
    first.session.resume()
    assert (first.session.phase, cells_played(first)) == (Phase.PLAYING, [0])


def test_a_tab_that_heard_nothing_finds_out_before_it_plays_on():
    asleep = Page().lay(GARDEN).play(OPEN)
    asleep.session.pause()
    awake = asleep.relaunched()
    awake.session.resume()
    awake.play(FLAG)
    asleep.session.resume()
    assert asleep.session.elsewhere
    asleep.session.resume()
    assert cells_played(asleep.play(OTHER_FLAG).relaunched()) == [0, 4, 18]


def test_a_tab_that_slept_through_the_end_of_its_game_does_not_bring_it_back():
    asleep = Page().lay(GARDEN)
    asleep.relaunched().win()
    asleep.tabs.heard.emit("woke", "")
    asleep.play(("o", 4, 0))
    assert [each.outcome for each in asleep.results] == ["won"]
    assert asleep.database.stores["saves"] == {}


def test_a_game_whose_save_was_cleared_is_stored_again_whole():
    page = Page().lay(GARDEN).play(OPEN)
    page.database.stores["saves"].clear()
    page.tabs.heard.emit("woke", "")
    assert cells_played(page.play(FLAG).relaunched()) == [0, 4]


def test_opening_a_game_elsewhere_does_not_cost_its_unsaved_moves():
    first = Page().lay(GARDEN).play(OPEN)
    first.database.failure = StorageError()
    second = tab_with_a_connection_of_its_own(first.play(FLAG))
    first.database.failure = None
    first.clock.advance(5000)
    second.session.resume()
    assert (second.session.phase, cells_played(second)) == (Phase.PLAYING, [0, 4])


def test_late_moves_never_land_on_a_game_that_went_on_elsewhere():
    first = Page().lay(GARDEN).play(OPEN)
    game_id = first.session.setup.id
    first.database.failure = StorageError()
    second = tab_with_a_connection_of_its_own(first.play(FLAG).lay("*. .."))
    second.session.resume()
    second.play(OTHER_FLAG)
    first.database.failure = None
    first.clock.advance(5000)
    assert [move.cell for move in first.wait_for(first.saved_games.load(game_id)).moves] == [0, 18]
    assert second.session.phase is Phase.PLAYING


def test_a_result_that_is_stored_late_stops_the_game_in_the_other_tab():
    first = Page().lay(GARDEN).play(OPEN)
    first.database.failure = StorageError()
    second = tab_with_a_connection_of_its_own(first.win())
    second.session.resume()
    first.database.failure = None
    first.clock.advance(5000)
    second.play(("o", 4, 0))
    assert [each.outcome for each in second.results] == ["won"]
    assert first.database.stores["saves"] == {}


def out_of_earshot_with_an_unsaved_flag():
    first = Page().lay(GARDEN).play(OPEN)
    first.database.failure = StorageError()
    database = FakeDatabase()
    database.stores = first.database.stores
    return first.play(FLAG), Page(database, first.clock)


def mend(page):
    page.database.failure = None
    page.clock.advance(5000)


def test_late_moves_give_way_even_in_a_tab_that_heard_nothing():
    first, second = out_of_earshot_with_an_unsaved_flag()
    second.session.resume()
    second.play(OTHER_FLAG)
    mend(first)
    assert first.storage.saved
    assert first.session.elsewhere
    assert cells_played(second.relaunched()) == [0, 18]


@pytest.mark.parametrize("outcome", ["won", "abandoned"])
def test_late_moves_do_not_bring_back_a_game_that_ended_unheard(outcome):
    first, second = out_of_earshot_with_an_unsaved_flag()
    if outcome == "won":
        second.session.resume()
        second.win()
    else:
        session = second.session
        second.wait_for(second.scoring.abandon([session.setup.id]))
    mend(first)
    assert first.session.elsewhere
    assert [each.outcome for each in first.results] == [outcome]
    assert first.database.stores["saves"] == {}


def test_a_late_undo_is_not_mistaken_for_a_game_that_ended_elsewhere():
    page = Page().lay(GARDEN).play(OPEN)
    page.session.assist()
    page.play(("o", 4, 0))
    assert page.session.phase is Phase.LOST
    page.database.failure = StorageError()
    page.session.undo()
    mend(page)
    assert page.session.phase is Phase.PLAYING
    assert cells_played(page.relaunched()) == [0, 4, 4]


@pytest.mark.parametrize("board", SHAPED_BOARDS, ids=name_of)
def test_a_shaped_game_passes_between_tabs_and_counts_once_after_a_full_disk(board):
    first = begin(Page(), board)
    second = tab_with_a_connection_of_its_own(first)
    second.session.resume()
    second.play(("f", *board.grid().xy(first.session.game.layout.mines[0])))
    first.session.resume()
    assert second.session.elsewhere
    assert first.session.game.position.cells == second.session.game.position.cells
    first.database.failure = StorageFullError()
    mend(first.win())
    second.session.resume()
    assert [(each.board, each.outcome) for each in second.results] == [(board, "won")]
    assert first.database.stores["saves"] == first.database.stores["damaged"] == {}

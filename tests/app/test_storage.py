import copy

import pytest

from game.app.ports import StorageFullError
from game.app.session import Phase
from game.profile.results import result_record
from tests.boards import GARDEN
from tests.fakes import Page
from tests.records import result

JUNK = [None, 7, "text", [], {}, {"version": "1"}, {"version": 1}, {"version": 1, "value": []}]


def test_changes_wait_in_memory_until_the_database_is_back():
    page = Page().lay(GARDEN).play(("o", 0, 0))
    page.database.failure = StorageFullError()
    page.win()
    assert page.storage.trouble
    assert len(page.results) == 1
    page.database.failure = None
    page.clock.advance(5000)
    assert page.storage.saved
    assert page.storage.trouble is None
    assert [each.outcome for each in page.relaunched().results] == ["won"]


@pytest.mark.parametrize("junk", JUNK)
def test_a_damaged_record_is_set_aside_and_hides_no_other(junk):
    page = Page().lay(GARDEN).play(("o", 0, 0))
    page.preferences.change(theme="dark")
    stores = page.database.stores
    stores["results"] = {each.id: result_record(each) for each in (result() for _ in range(450))}
    stores["results"]["0"] = stores["settings"]["cell_size"] = junk
    stores["saves"][f"{page.session.setup.id}/000000"] = junk

    again = page.relaunched()
    assert (len(again.results), again.preferences.values.theme) == (450, "dark")
    assert again.session.phase is Phase.READY
    assert [kept["record"] for kept in stores["damaged"].values()].count(junk) == 3


def test_records_from_a_later_release_are_left_as_they_are():
    page = Page().lay(GARDEN).play(("o", 0, 0))
    stores = page.database.stores
    newer = {"version": 99, "value": "?"}
    stores["settings"]["theme"] = stores["results"]["x"] = newer
    stores["saves"][page.session.setup.id] = newer
    saves = copy.deepcopy(stores["saves"])

    again = page.relaunched()
    again.preferences.change(theme="dark")
    assert again.results == []
    assert stores["settings"]["theme"] == stores["results"]["x"] == newer
    assert (stores["saves"], stores["damaged"]) == (saves, {})


def test_a_second_tab_takes_the_game_over_and_the_first_can_take_it_back():
    first = Page().lay(GARDEN).play(("o", 0, 0))
    second = first.second_tab()
    first.play(("f", 6, 4))
    second.session.resume()
    second.play(("f", 4, 0))
    first.session.resume()
    assert [move.cell for move in first.session.game.moves] == [0, 4]
    assert (first.session.phase, second.session.phase) == (Phase.PLAYING, Phase.PAUSED)

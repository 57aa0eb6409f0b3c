import copy

import pytest

from game.runtime.tasks import Future
from game.schema.results import result_record
from game.session.session import Phase
from game.storage.database import BATCH
from game.storage.ports import StorageError, StorageFullError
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


def test_a_start_in_memory_takes_up_the_stored_settings_when_they_can_be_read():
    before = Page()
    before.preferences.change(theme="dark", sound=True, flag_mode=True)
    settings = before.database.stores["settings"]
    newer = settings["hold"] = {"version": 99}
    before.database.failure = StorageError()
    page = before.relaunched()
    page.preferences.change(theme="black", hold=False)
    page.database.failure = None
    page.clock.advance(5000)
    values = page.preferences.values
    assert (values.theme, values.sound, values.flag_mode) == ("black", True, False)
    assert (settings["theme"]["value"], settings["hold"]) == ("black", newer)
    assert page.storage.saved


def test_a_deletion_is_not_taken_for_stored_because_an_earlier_one_was():
    page, address, answers = Page(), ("templates", "t"), []

    async def commit_when_answered(_changes):
        answers.append(Future())
        await answers[-1]

    page.database.commit = commit_when_answered
    for record in (None, {"version": 1}, None):
        page.storage.write({address: record})
    answers[0].resolve(None)
    answers[1].resolve(None)
    answers[2].fail(StorageError())
    assert not page.storage.saved


def test_a_game_that_ends_while_the_shelf_is_read_is_not_taken_for_damaged():
    page = Page().lay(GARDEN).play(("o", 0, 0), *[("f", 6, 0), ("u", 6, 0)] * 16)
    for _ in range(BATCH // 2 - 1):
        page.lay(GARDEN).play(("o", 0, 0))
    read = page.database.read

    async def read_and_lose(*arguments):
        page.database.read = read
        batch = await read(*arguments)
        assert batch[-1][0] == page.session.setup.id
        page.play(("o", 4, 0))
        return batch

    page.database.read = read_and_lose
    assert len(page.wait_for(page.saved_games.started())) == BATCH // 2 - 1
    assert page.database.stores["damaged"] == {}


@pytest.mark.parametrize("current", ["\0", "a/b", "\U00010000"])
def test_a_damaged_pointer_to_the_current_game_does_not_stop_the_start(current):
    page = Page()
    page.database.stores["settings"]["current"] = {"version": 1, "value": current}
    assert page.relaunched().session.phase is Phase.READY
    assert len(page.database.stores["damaged"]) == 1

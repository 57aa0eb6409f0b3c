from game.runtime.tasks import Future, Task
from game.schema.results import result_record
from game.storage.history import DELETED_AT_ONCE
from game.storage.ports import StorageError
from tests.fakes import FakeDatabase, Page
from tests.records import result

PICTURE = "*.*\n...\n*.."


def stocked(count, database=None):
    page = Page(database)
    for each in (result() for _ in range(count)):
        page.database.stores["results"][each.id] = result_record(each)
        page.database.stores["replays"][each.id] = {"version": 1}
    return page


def stored(page):
    return set(page.database.stores["results"]), set(page.database.stores["replays"])


class WatchedDatabase(FakeDatabase):
    """Notes what is read, and can keep a commit waiting or refuse it."""

    def __init__(self):
        super().__init__()
        self.stores_read = set()
        self.gate = None
        self.read_only = False

    async def read(self, store, after, last, limit):
        self.stores_read.add(store)
        return await super().read(store, after, last, limit)

    async def commit(self, changes):
        if self.gate:
            await self.gate
        if self.read_only:
            raise StorageError
        await super().commit(changes)


def test_a_start_reads_no_results():
    page = stocked(3, WatchedDatabase()).relaunched()
    assert not page.database.stores_read & {"results", "replays"}
    assert not page.history.loaded
    assert len(page.results) == 3
    assert page.history.loaded


def test_a_reset_deletes_games_whole_in_small_transactions_and_tells_other_tabs():
    page = stocked(2 * DELETED_AT_ONCE + 1)
    other = page.second_tab()
    assert other.results
    page.database.commits.clear()
    progress = []
    page.history.progressed.connect(progress.append)
    assert page.wait_for(page.history.reset())
    assert stored(page) == (set(), set())
    assert page.results == other.results == []
    assert len(page.database.commits) == 3
    assert progress == [DELETED_AT_ONCE, 2 * DELETED_AT_ONCE, 2 * DELETED_AT_ONCE + 1]
    for changes in page.database.commits:
        assert all(("replays", key) in changes for _store, key in changes)


def test_a_reset_keeps_unfinished_games_and_what_a_newer_release_wrote():
    page = stocked(2).lay(PICTURE).play(("o", 1, 1))
    stores = page.database.stores
    stores["results"] |= {"new": {"version": 99}, "junk": 7}
    stores["replays"] |= {"new": {"version": 1}, "later": {"version": 99}, "stray": {"version": 1}}
    stores["results"]["later"] = result_record(result(id="later"))
    assert page.wait_for(page.history.reset())
    assert stored(page) == ({"new"}, {"new", "later"})
    assert len(page.wait_for(page.saved_games.started())) == 1


def test_a_game_that_ends_during_a_reset_is_kept():
    page = stocked(2 * DELETED_AT_ONCE, WatchedDatabase()).lay(PICTURE)
    gate = page.database.gate = Future()
    resetting = Task(page.history.reset())
    page.win()
    assert resetting.running
    gate.resolve(None)
    assert [each.id for each in page.results] == [page.session.setup.id]


def test_a_reset_that_cannot_read_deletes_nothing():
    page = stocked(3)
    page.database.failure = StorageError()
    assert not page.wait_for(page.history.reset())
    page.database.failure = None
    page.clock.advance(10_000)
    assert len(page.results) == 3


def test_a_reset_that_cannot_write_says_so_and_finishes_when_it_can():
    page = stocked(3 * DELETED_AT_ONCE, WatchedDatabase())
    page.database.read_only = True
    assert not page.wait_for(page.history.reset())
    assert page.results == []
    page.database.read_only = False
    page.clock.advance(10_000)
    assert stored(page) == (set(), set())

import pytest

from game.features.records import paging
from game.features.records.paging import Pager, Query
from game.rules import EXPERT, Board
from game.schema.results import result_record
from game.schema.saves import SavedGame, Setup
from game.stats.index import DAILY, OTHER
from game.storage import stats_builder
from game.storage.ports import SUMMARY, StorageError
from tests.fakes import FakeDatabase, Page
from tests.records import result
from tests.storage.test_summary import record

GAMES = [
    result(id="slow", time_ms=9000, solved_bbbv=90, bbbv=90, board=Board(16, 30, 99)),
    result(id="quick", time_ms=4000),
    result(id="tap", time_ms=0, one_tap=True, board=Board(5, 5, 1)),
    result("lost", 1000, id="near", solved_bbbv=20, board=EXPERT),
    result("abandoned", 500, "2025-10-09", id="day", board=Board(12, 12, 20)),
]


@pytest.fixture(autouse=True)
def short_pages(monkeypatch):
    monkeypatch.setattr(stats_builder, "LEFT_OUT", 2)
    monkeypatch.setattr(paging, "PAGE", 2)


class CountingDatabase(FakeDatabase):
    results_read = 0
    read_only = False

    async def read(self, store, after, last, limit):
        records = await super().read(store, after, last, limit)
        self.results_read += len(records) * (store == "results")
        return records

    async def commit(self, changes):
        if self.read_only:
            raise StorageError
        await super().commit(changes)


class Reader:
    """A page that has been launched on these games and their summary."""

    def __init__(self, games):
        first = Page(CountingDatabase())
        for game in games:
            record(first, game)
        first.wait_for(first.history.summary())
        self.tab, self.database = first.relaunched(), first.database
        self.pager = Pager(self.tab.history, self.tab.clock)
        self.database.results_read = 0

    def page(self, start=0, **query):
        statistics = self.tab.wait_for(self.tab.history.summary())
        return self.tab.wait_for(self.pager.page(statistics, Query(**query), start))

    def games(self, **query):
        starts = range(0, self.page(**query).total, paging.PAGE)
        return [game for start in starts for game in self.page(start, **query).games]

    def ids(self, **query):
        return " ".join(game.id for game in self.games(**query))


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ({}, "day near tap quick slow"),
        ({"level": "Expert"}, "near slow"),
        ({"outcome": "won", "level": "Expert"}, "slow"),
        ({"level": DAILY}, "day"),
        ({"level": OTHER}, "tap"),
        ({"outcome": "lost", "among": frozenset({"near", "tap"})}, "near"),
        ({"among": frozenset()}, ""),
        ({"order": "fastest"}, "quick slow day near tap"),
        ({"order": "rate"}, "slow quick day near tap"),
        ({"order": "furthest"}, "tap quick slow near day"),
        ({"order": "furthest", "level": "Expert"}, "slow near"),
    ],
)
def test_filters_and_orders_combine_and_the_newest_wins_a_tie(query, found):
    reader = Reader(GAMES)
    assert reader.ids(**query) == found
    exported = reader.tab.wait_for(reader.pager.every_game(Query(**query)))
    assert exported == [game for game in GAMES if game.id in found.split()]


@pytest.mark.parametrize("order", ["newest", "fastest", "rate", "furthest"])
def test_games_that_tie_in_every_way_are_each_listed_once(order, monkeypatch):
    monkeypatch.setattr(paging, "_AT_ONCE", 1)
    games = [result(ended_at=1_760_000_000_000) for _ in range(25)]
    assert Reader(games).games(order=order) == games[::-1]


def test_a_page_reads_only_its_own_results():
    games = [result(time_ms=1000 + number) for number in range(40)]
    reader = Reader(games)
    assert reader.page() == (games[:-3:-1], 0, 40)
    assert reader.page(order="fastest") == (games[:2], 0, 40)
    assert reader.page(1000) == (games[1::-1], 38, 40)
    assert reader.database.results_read == 6


def test_an_old_game_on_a_layout_seen_before_is_listed_as_practice():
    games = [result(fingerprint="same"), result(fingerprint="same"), *(result() for _ in range(6))]
    reader = Reader(games)
    assert [game.repeat for game in reader.page(6).games] == [True, False]
    found = reader.tab.wait_for(reader.tab.history.on_layout("same"))
    assert [game.id for game in found] == [games[0].id, games[1].id]
    assert reader.database.results_read == 6


def test_the_pages_follow_other_tabs_unsaved_games_and_games_taken_up_again():
    games = [result() for _ in range(9)]
    reader = Reader(games)
    assert reader.games(outcome="won") == games[::-1]
    games.append(result())
    record(reader.tab.second_tab(), games[-1])
    assert reader.games(outcome="won") == games[::-1]
    gone = games.pop(1)
    reader.tab.history.withdraw(SavedGame(Setup(gone.id, gone.board)))
    assert reader.games() == games[::-1]
    reader.database.read_only = True
    games.append(result())
    record(reader.tab, games[-1])
    assert reader.games(outcome="won") == games[::-1]
    reader.database.failure = StorageError()
    reader.tab.history.forget()
    assert reader.games(outcome="won") == games[-1:]


@pytest.mark.parametrize("spoil", [7, {"version": 99}, "rewritten"])
def test_a_result_that_changed_behind_the_index_is_never_listed_wrongly_or_lost(spoil):
    old, *games = (result() for _ in range(9))
    reader = Reader([old, *games])
    raw = result_record(old._replace(outcome=result("lost").outcome))
    raw = reader.database.stores["results"][old.id] = raw if spoil == "rewritten" else spoil
    reader.page(8, outcome="won")
    assert reader.page(8, outcome="won") == (games[1::-1], 6, 8)
    stores = reader.database.stores
    assert raw in [*stores["results"].values(), *(e["record"] for e in stores["damaged"].values())]


@pytest.mark.parametrize("read_only", [False, True])
@pytest.mark.parametrize("spoil", [7, {"entries": "[]"}, None])
def test_a_damaged_index_is_done_without(spoil, read_only):
    games = [result() for _ in range(9)]
    reader = Reader(games)
    store = reader.database.stores[SUMMARY]
    del store[key := max(store)]
    store |= {key: spoil} if spoil else {}
    reader.database.read_only = read_only
    assert reader.games() == games[::-1]
    assert bool(store) == read_only

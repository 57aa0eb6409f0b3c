"""Finds one page of the history, and reads no results but those on it."""

from collections.abc import Generator, Sequence
from operator import attrgetter
from typing import NamedTuple

from game.runtime.clock import Clock
from game.runtime.slices import in_slices
from game.schema.results import Result
from game.stats.index import Entry
from game.stats.statistics import Statistics
from game.steps import batches
from game.storage.history import History

PAGE = 50
NEWEST = "newest"

_AT_ONCE = 500


class Query(NamedTuple):
    """An empty field lets every game through."""

    outcome: str = ""
    level: str = ""
    """An entry's `level` or `group`."""
    among: frozenset[str] | None = None
    """If this is set, only games with these ids pass."""
    order: str = NEWEST
    """`NEWEST`, or the name of one of an entry's sort keys. In a tie, the newest comes first."""

    def admits(self, entry: Entry) -> bool:
        return (
            self.outcome in ("", entry.outcome)
            and self.level in ("", entry.level, entry.group)
            and (self.among is None or entry.id in self.among)
        )


class Page(NamedTuple):
    games: list[Result]
    start: int
    """How many games are on the pages before this one."""
    total: int


class Pager:
    def __init__(self, history: History, clock: Clock) -> None:
        self._history = history
        self._clock = clock
        self._entries: list[Entry] | None = None
        self._listed: dict[Query, list[Entry]] = {}
        history.changed.connect(self._forget)

    async def page(self, statistics: Statistics, query: Query, start: int) -> Page:
        """The page that begins at `start`, or the last if there are too few games.

        Cancel this if the history changes meanwhile.
        """
        latest, total = statistics.results, statistics.games
        if query == Query() and start < total and min(start + PAGE, total) <= len(latest):
            return Page(latest[-1 - start : -1 - start - PAGE : -1], start, total)
        listed = await self._list(query)
        start = min(start, last_start(len(listed)))
        games = await self._history.results_of(listed[start : start + PAGE])
        return Page(games, start, len(listed))

    async def every_game(self, query: Query) -> list[Result]:
        """The games on all the pages, oldest first."""
        entries = await in_slices(_matching(await self._history.index(), query), self._clock)
        return await self._history.results_of(entries)

    async def _list(self, query: Query) -> list[Entry]:
        if self._entries is None:
            self._entries = await self._history.index()
        if query not in self._listed:
            found = await in_slices(_matching(self._entries, query), self._clock)
            self._listed = {query: await in_slices(_ordered(found, query.order), self._clock)}
        return self._listed[query]

    def _forget(self) -> None:
        self._entries, self._listed = None, {}


def last_start(total: int) -> int:
    """Where the last page begins."""
    return max(total - 1, 0) // PAGE * PAGE


def _matching(entries: Sequence[Entry], query: Query) -> Generator[None, None, list[Entry]]:
    found: list[Entry] = []
    for batch in batches(entries, _AT_ONCE):
        found += filter(query.admits, batch)
        yield
    return found


def _ordered(oldest_first: list[Entry], order: str) -> Generator[None, None, list[Entry]]:
    games = oldest_first[::-1]
    if order == NEWEST:
        return games
    # A sort cannot be sliced, but it is far quicker over runs that are already in order.
    key, runs = attrgetter(order), list[Entry]()
    for batch in batches(games, 10 * _AT_ONCE):
        runs += sorted(batch, key=key)
        yield
    return sorted(runs, key=key)

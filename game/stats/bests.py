"""The best wins of one kind of game, and the figures of all its wins that charts and ranks need."""

from collections.abc import Generator
from enum import IntEnum
from itertools import compress
from typing import NamedTuple

from game.schema.results import Result

_AT_ONCE = 2000


class Measure(IntEnum):
    """What a win is ranked by. Each value is an index into what `scores` returns."""

    TIME = 0
    RATE = 1
    EFFICIENCY = 2


class Title(NamedTuple):
    """A record that a win can hold."""

    measure: Measure
    no_flags: bool = False


_OPEN_TO_ALL = [Title(measure) for measure in Measure]
TITLES = _OPEN_TO_ALL + [Title(measure, no_flags=True) for measure in Measure]


def scores(win: Result) -> tuple[float, float, float]:
    """The win's score by each `Measure`. Higher is better."""
    return -win.time_ms, win.bbbv_per_second or 0, win.efficiency or 0


class Bests:
    """The holder of each record. Add wins oldest first, so that in a tie the first one keeps it."""

    def __init__(self) -> None:
        self.holders: dict[Title, Result] = {}
        self._former: dict[Title, Result | None] = {}
        """Who held each record before. It is right only for a win added since the summary."""
        self._to_beat = [float("-inf")] * len(TITLES)

    def award(self, title: Title, win: Result) -> None:
        self._former[title], self.holders[title] = self.holders.get(title), win
        self._to_beat[TITLES.index(title)] = scores(win)[title.measure]

    def add(self, win: Result) -> None:
        to_beat = self._to_beat
        # An old result does not say whether flags were used, so it cannot hold a no-flags record.
        for at, score in enumerate(scores(win) * (2 if win.flagged is False else 1)):
            if score > to_beat[at]:
                self.award(TITLES[at], win)

    def holder(self, title: Title, without: Result | None = None) -> Result | None:
        """The win that holds this record. `without` can leave out the win that was added last."""
        win = self.holders.get(title)
        return self._former[title] if win and win is without else win

    def held_by(self, win: Result) -> list[Title]:
        held = {title for title, holder in self.holders.items() if holder.id == win.id}
        return [title for title in TITLES if title in held]


class Wins(NamedTuple):
    """The figures of many wins, as one list for each figure, oldest first."""

    times: list[int]
    solved: list[int]
    clicks: list[int]
    ranked: list[int]
    """1 for each win that could set a record, and 0 for the others."""

    def add(self, win: Result, *, ranked: bool) -> None:
        self.times.append(win.time_ms)
        self.solved.append(win.solved_bbbv)
        self.clicks.append(win.clicks)
        self.ranked.append(int(ranked))

    def rates(self) -> list[float]:
        """The 3BV/s of each win that took any time at all."""
        return [1000 * done / ms for done, ms in zip(self.solved, self.times, strict=True) if ms]

    def efficiencies(self) -> list[float]:
        pairs = zip(self.solved, self.clicks, strict=True)
        return [done / clicks for done, clicks in pairs if done and clicks]

    def places(self, win: Result) -> Generator[None, None, dict[Measure, int]]:
        """The win's rank by each measure, starting at 1. Ties share a rank."""
        (_time, rate, efficiency), places = scores(win), dict.fromkeys(Measure, 1)
        for start in range(0, len(self.times), _AT_ONCE):
            batch = slice(start, start + _AT_ONCE)
            rivals = Wins(*(list(compress(column[batch], self.ranked[batch])) for column in self))
            places[Measure.TIME] += sum(ms < win.time_ms for ms in rivals.times)
            places[Measure.RATE] += sum(each > rate for each in rivals.rates())
            places[Measure.EFFICIENCY] += sum(each > efficiency for each in rivals.efficiencies())
            yield
        return places

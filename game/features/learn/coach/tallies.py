"""Counts how often each pattern is met and missed and how long it takes, to find the weakest."""

from collections.abc import Iterable, Mapping
from operator import add
from typing import NamedTuple, TypeVar

T = TypeVar("T")
"""What is tallied: a pattern, or a family of them."""

ENOUGH_GAMES = 10
ENOUGH_MEETINGS = 5
"""With fewer games or meetings than these, the figures are mostly chance."""
_MISS_MS = 30_000
"""A miss counts as this much time, so that misses and slowness can be compared."""


class Tally(NamedTuple):
    met: int = 0
    missed: int = 0
    took_ms: int = 0
    """The total time taken when the pattern was not missed."""

    @property
    def mean_ms(self) -> float | None:
        found = self.met - self.missed
        return self.took_ms / found if found > 0 else None

    @property
    def reliable(self) -> bool:
        return self.met >= ENOUGH_MEETINGS


def added(tallies: Iterable[tuple[T, Tally]]) -> dict[T, Tally]:
    sums: dict[T, Tally] = {}
    for pattern, tally in tallies:
        sums[pattern] = Tally(*map(add, sums.get(pattern, Tally()), tally))
    return sums


def weakest_first(tallies: Mapping[T, Tally]) -> list[T]:
    """Sort the patterns by the average time that they cost.

    Each gets a few free meetings added, so that a single slip does not put it first.
    """

    def weakness(pattern: T) -> float:
        tally = tallies[pattern]
        return (tally.took_ms + _MISS_MS * tally.missed) / (tally.met + ENOUGH_MEETINGS)

    return sorted(tallies, key=weakness, reverse=True)


def weakest(tallies: Mapping[T, Tally], games: int) -> T | None:
    """Return the weakest pattern, but only if it was missed or is clearly the slowest."""
    if not tallies:
        return None
    worst, *others = weakest_first(tallies)
    tally = tallies[worst]
    if tally.missed:
        return worst
    times = [tallies[each].mean_ms or 0 for each in others if tallies[each].reliable]
    slowest = times and (tally.mean_ms or 0) > max(times)
    return worst if slowest and tally.reliable and games >= ENOUGH_GAMES else None

"""How often a pattern is met and missed, how long it takes, and which is weakest."""

from collections.abc import Iterable, Mapping
from operator import add
from typing import NamedTuple

from game.solver.proofs.patterns import Pattern

ENOUGH_GAMES = 10
ENOUGH_MEETINGS = 5
"""With fewer of either, the figures are mostly chance."""
_MISS_MS = 30_000
"""What a miss is taken to cost, to weigh it against slowness."""


class Tally(NamedTuple):
    met: int = 0
    missed: int = 0
    took_ms: int = 0
    """Over the meetings that were not missed."""

    @property
    def mean_ms(self) -> float | None:
        found = self.met - self.missed
        return self.took_ms / found if found > 0 else None

    @property
    def telling(self) -> bool:
        return self.met >= ENOUGH_MEETINGS


def added(tallies: Iterable[tuple[Pattern, Tally]]) -> dict[Pattern, Tally]:
    sums: dict[Pattern, Tally] = {}
    for pattern, tally in tallies:
        sums[pattern] = Tally(*map(add, sums.get(pattern, Tally()), tally))
    return sums


def weakest_first(tallies: Mapping[Pattern, Tally]) -> list[Pattern]:
    """By what a meeting costs. Each gets a few for free, so that one slip does not decide."""

    def weakness(pattern: Pattern) -> float:
        tally = tallies[pattern]
        return (tally.took_ms + _MISS_MS * tally.missed) / (tally.met + ENOUGH_MEETINGS)

    return sorted(tallies, key=weakness, reverse=True)


def weakest(tallies: Mapping[Pattern, Tally], games: int) -> Pattern | None:
    """The costliest, if the figures show a weakness: it was missed, or is surely the slowest."""
    if not tallies:
        return None
    worst, *others = weakest_first(tallies)
    tally = tallies[worst]
    if tally.missed:
        return worst
    times = [tallies[each].mean_ms or 0 for each in others if tallies[each].telling]
    slowest = times and (tally.mean_ms or 0) > max(times)
    return worst if slowest and tally.telling and games >= ENOUGH_GAMES else None

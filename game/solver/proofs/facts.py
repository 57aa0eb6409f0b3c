"""Facts of the form "at least so many of these cells are mines", or "are safe", and their one rule.

If a group has at least n mines, and another that overlaps it has room for at most m, then the rest
of the first has at least n - m. The same holds with mines and safe cells swapped. Cells are bits.
"""

from collections.abc import Iterable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import count, takewhile
from typing import NamedTuple

from game.solver.effort import Effort
from game.solver.proofs.proof import Clue
from game.steps import Steps

_MOST_FACTS = 600
_BEAM = 48


class Fact(NamedTuple):
    cells: int
    mined: bool
    """What is counted: mines, or safe cells."""
    least: int
    clue: Clue
    """The number that these cells lie round."""
    exact: bool = True
    cost: int = 0
    """How many steps it takes."""
    whole: "Fact | None" = None
    source: "Fact | None" = None
    stated: int = 0
    """If earlier steps have already stated this fact, these are the cells that they settled."""
    strain: int = 0
    """How awkward the groups on the way to it are. It breaks ties between equal costs."""

    @property
    def slack(self) -> int:
        """How many of its cells can be of the other kind. 0 settles them; less is impossible."""
        return self.cells.bit_count() - self.least

    def lineage(self) -> Iterator["Fact"]:
        """Yield the facts that this one follows from, and then the fact itself.

        The longer branch comes first, so that the other's group is not kept waiting.
        """
        if self.source and self.whole:
            for parent in sorted((self.source, self.whole), key=lambda each: -each.cost):
                yield from parent.lineage()
        yield self


def facts_of(clue: Clue, cells: int) -> list[Fact]:
    counts = {True: clue.need, False: cells.bit_count() - clue.need}
    return [Fact(cells, mined, least, clue) for mined, least in counts.items() if least > 0]


def search(
    given: Iterable[Fact], goal: int, effort: Effort, *, branching: bool
) -> Steps[tuple[Fact | None, list[Fact]]]:
    """Return the cheapest fact that settles cells or is impossible, and all found on the way.

    Without `branching`, every step reads a number, so only one group is carried to the next.
    """
    queue: list[tuple[int, int, int, int, Fact]] = []
    order = count()
    strongest: dict[tuple[int, bool], int] = {}
    found: list[Fact] = []

    def offer(fact: Fact) -> None:
        slack = fact.slack
        rank = 0 if slack < 0 else 3 if slack else 1 if fact.cells & goal else 2
        heappush(queue, (fact.cost, rank, fact.strain, next(order), fact))

    for fact in given:
        offer(fact)
    while queue and len(found) < _MOST_FACTS:
        fact = heappop(queue)[-1]
        if fact.slack <= 0:
            return fact, found
        if strongest.get((fact.cells, fact.mined), 0) >= fact.least:
            continue
        strongest[fact.cells, fact.mined] = fact.least
        for other in found if branching or not fact.cost else takewhile(_is_given, found):
            if other.cells & fact.cells and other.mined != fact.mined:
                for rest in filter(None, (_rest(fact, other), _rest(other, fact))):
                    offer(rest)
        found.append(fact)
        if effort.spend(20 + 2 * len(found)):
            yield effort.progress
    return None, found


def _is_given(fact: Fact) -> bool:
    return not fact.cost


def _rest(whole: Fact, source: Fact) -> Fact | None:
    room = source.slack
    if room >= whole.least or room >= (whole.cells & source.cells).bit_count():
        return None
    return Fact(
        whole.cells & ~source.cells,
        whole.mined,
        whole.least - room,
        whole.clue,
        exact=whole.exact and source.exact and not source.cells & ~whole.cells,
        cost=whole.cost + source.cost + 1,
        whole=whole,
        source=source,
        strain=whole.strain + source.strain + _strain(whole) + _strain(source),
    )


def _strain(premise: Fact) -> int:
    """A number is on the board already, but a group has to be remembered."""
    if not (premise.cost or premise.stated):
        return 0
    return premise.cells.bit_count() + 2 * (not premise.exact)


def best_sum(facts: Sequence[Fact], effort: Effort) -> Steps[tuple[int, tuple[Fact, ...]]]:
    """Choose facts that together account for the most mines, or the most safe cells.

    Return that number and the facts. Each fact adds its `least`, minus the cells that it shares
    with those before it.
    """
    ordered = sorted(facts, key=lambda fact: fact.cells & -fact.cells)
    ahead = [0] * (len(ordered) + 1)
    for at in reversed(range(len(ordered))):
        ahead[at] = ahead[at + 1] | ordered[at].cells
    # For each way of using the cells that later facts touch: its rank, and the facts chosen.
    best: dict[int, tuple[tuple[int, int, int], tuple[Fact, ...]]] = {0: ((0, 0, 0), ())}
    for at, fact in enumerate(ordered):
        options = list(best.items())
        for used, ((total, steps, cells), chosen) in best.items():
            gain = fact.least - (fact.cells & used).bit_count()
            if gain > 0:
                rank = total + gain, steps - fact.cost - 1, cells - (fact.cells & ~used).bit_count()
                options.append((used | fact.cells, (rank, (*chosen, fact))))
        best = {}
        for used, option in sorted(options, key=lambda each: each[1][0], reverse=True):
            if len(best) < _BEAM:
                best.setdefault(used & ahead[at + 1], option)
        if effort.spend(12 * len(options)):
            yield effort.progress
    rank, chosen = best[0]
    return rank[0], chosen

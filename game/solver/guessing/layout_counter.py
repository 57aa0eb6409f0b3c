"""Counts a position's layouts under extra assumptions, recounting only what they touch.

Within a cluster, the ways for each number of mines are the digits of one integer, so that Python's
own arithmetic adds and multiplies whole lists of them.
"""

from collections.abc import Collection, Iterable, Sequence
from functools import cache
from math import comb
from operator import mul
from typing import NamedTuple

from game.solver.effort import Effort
from game.solver.guessing.arrangements import Layers, Rule, TooMuchWorkError, layers_of, rules_of
from game.solver.knowledge import UNKNOWN, Knowledge, find_all
from game.steps import Steps

MOST_IN_DOUBT = 2500
_LARGEST_CLUSTER = 200


class Share(NamedTuple):
    mined: int
    """In how many layouts any one of these cells holds a mine."""
    cells: Collection[int]


class Tally(NamedTuple):
    layouts: int
    shares: list[Share]


class _Cluster:
    """Rules that are linked through their cells."""

    def __init__(self, rules: tuple[Rule, ...], cells: frozenset[int]) -> None:
        self.rules = rules
        self.cells = cells
        self.least = 0
        self.ways: list[int] = []
        """How many arrangements there are for each number of mines, from `least` up."""
        self.rows: list[tuple[list[int], list[int]]] = []
        """Each group's cells, and the `ways` that put a mine on a given one."""
        self._digit = len(cells) + 4
        self._layers: Layers = []
        self._ways_to: list[dict[int, int]] = []

    def count(self, effort: Effort) -> Steps[None]:
        if self._layers:
            return
        if len(self.cells) > _LARGEST_CLUSTER:
            raise TooMuchWorkError
        self._layers = yield from layers_of(self.rules, effort)
        digit, ways_to = self._digit, {0: 1}
        for group, edges in self._layers:
            self._ways_to.append(ways_to)
            size = len(group.cells)
            onward: dict[int, int] = {}
            for before, mines, after in edges:
                ways = ways_to[before] * comb(size, mines) << digit * mines
                onward[after] = onward.get(after, 0) + ways
            ways_to = onward
            if effort.spend(2 * len(edges) + 2):
                yield effort.progress
        if packed := ways_to.get(0):
            self.least = ((packed & -packed).bit_length() - 1) // digit
            self.ways = self._unpack(packed)

    def share_out(self, effort: Effort) -> Steps[None]:
        digit, ways_from = self._digit, {0: 1}
        cost = 4 + digit**3 // 60_000
        for group, edges in reversed(self._layers) if self._ways_to else ():
            ways_to, size, mined = self._ways_to.pop(), len(group.cells), 0
            earlier: dict[int, int] = {}
            for before, mines, after in edges:
                ways = ways_from[after] * comb(size, mines) << digit * mines
                earlier[before] = earlier.get(before, 0) + ways
                if mines:
                    mined += ways_to[before] * ways * mines
                    if effort.spend(cost):
                        yield effort.progress
            self.rows.append((group.cells, self._unpack(mined // size)))
            ways_from = earlier

    def _unpack(self, packed: int) -> list[int]:
        digit = self._digit
        mask = (1 << digit) - 1
        return [packed >> at & mask for at in range(self.least * digit, packed.bit_length(), digit)]


class LayoutCounter:
    """Its methods raise `TooMuchWorkError` where the rules are too tangled."""

    def __init__(self, known: Knowledge, rules: list[Rule]) -> None:
        self.rules = rules
        self._cells = frozenset(find_all(known.states, UNKNOWN))
        self._mines = known.mines_left
        self._effort = known.effort
        self._clusters: list[_Cluster] = []
        self._made: dict[tuple[Rule, ...], _Cluster] = {}
        self._choose = cache(comb)

    @classmethod
    def of(cls, known: Knowledge) -> Steps["LayoutCounter"]:
        """Make a counter for at most `MOST_IN_DOUBT` unknown cells. With more, it would be slow."""
        counter = cls(known, (yield from rules_of(known, known.live_clues())))
        for rule in counter.rules:
            counter._clusters = counter._with([rule])
            counter._made.clear()
            if known.effort.spend(15 + len(counter._clusters)):
                yield known.effort.progress
        return counter

    def count(self, *supposed: Rule) -> Steps[int]:
        sums, rest, _spare = yield from self._combine(self._with(supposed))
        return sum(map(mul, sums[-1], rest))

    def tally(self, *supposed: Rule) -> Steps[Tally]:
        clusters, effort = self._with(supposed), self._effort
        sums, ahead, spare = yield from self._combine(clusters)
        by_mines = list(map(mul, sums.pop(), ahead))
        if not any(by_mines):
            return Tally(0, [])
        shares = []
        if interior := self._cells.difference(*[cluster.cells for cluster in clusters]):
            mined = sum(map(mul, by_mines, range(spare, -1, -1)))
            shares.append(Share(mined // len(interior), interior))
        # `ahead` weighs each number of mines in the clusters so far by the ways to place the rest.
        for cluster in reversed(clusters):
            yield from cluster.share_out(effort)
            before, ways = sums.pop(), cluster.ways
            weights = [sum(map(mul, before, ahead[at:])) for at in range(len(ways))]
            ahead = [sum(map(mul, ways, ahead[at:])) for at in range(len(before))]
            shares += [Share(sum(map(mul, row, weights)), cells) for cells, row in cluster.rows]
            if effort.spend((len(before) + len(cluster.rows)) * (3 + len(ways))):
                yield effort.progress
        return Tally(sum(by_mines), shares)

    def _with(self, rules: Iterable[Rule]) -> list[_Cluster]:
        clusters = self._clusters
        for rule in rules:
            apart, linked, cells = [], [rule], rule.cells
            for cluster in clusters:
                if rule.cells.isdisjoint(cluster.cells):
                    apart.append(cluster)
                else:
                    linked += cluster.rules
                    cells |= cluster.cells
            key = tuple(linked)
            clusters = [*apart, self._made.setdefault(key, _Cluster(key, cells))]
        return clusters

    def _combine(
        self, clusters: Sequence[_Cluster]
    ) -> Steps[tuple[list[list[int]], list[int], int]]:
        """Multiply the clusters' ways together. Lists are indexed by mines above the minimum.

        Return the ways for the first cluster, the first two and so on; the ways for the interior;
        and the mines left for the interior when every cluster holds its minimum.
        """
        effort, sums = self._effort, [[1]]
        spare, interior = self._mines, len(self._cells)
        for cluster in clusters:
            yield from cluster.count(effort)
            if not cluster.ways:
                return [[]], [], 0
            before = sums[-1]
            together = [0] * (len(before) + len(cluster.ways) - 1)
            for extra, ways in enumerate(cluster.ways):
                for at, earlier in enumerate(before, extra):
                    together[at] += earlier * ways
            sums.append(together)
            spare -= cluster.least
            interior -= len(cluster.cells)
            if effort.spend(10 + len(before) * len(cluster.ways)):
                yield effort.progress
        rest = []
        for mines in range(spare, spare - len(sums[-1]), -1):
            rest.append(self._choose(interior, mines) if mines >= 0 else 0)
            if effort.spend(1 + interior // 100):
                yield effort.progress
        return sums, rest, spare

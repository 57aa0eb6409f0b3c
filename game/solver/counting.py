"""Counts the ways to place mines round a set of clues.

Cells that touch the same clues form a group. The groups are taken one after another, and all that
has to be remembered between them is how many mines each unfinished clue still needs. Those needs
are the nodes of a layered graph, and each path through it is an arrangement of mines.
"""

from collections.abc import Iterable, Iterator
from math import comb
from random import Random
from typing import TypeAlias, TypeVar

from game.geometry import MOST_NEIGHBOURS
from game.solver.effort import Effort
from game.solver.knowledge import MINED, SAFE, UNKNOWN, Knowledge
from game.steps import Steps

T = TypeVar("T")

Edge: TypeAlias = tuple[int, int, int]
"""The needs before a group, the mines put in it, and the needs after it."""
Ways: TypeAlias = dict[int, int]
"""Maps each number of mines to a count of ways. Integers neither overflow nor round to zero."""

# Needs are packed five bits to a clue. The fifth is set when a need leaves the range 0 to 15.
_SLOT_BITS = 5
_OUT_OF_RANGE = 16
_WIDEST = 40
_MOST_EDGES = 6000
_NARROW = 40
_WORTH_COUNTING = 200
"""Asking whether to yield costs as much as a turn of these loops, so work is counted in batches."""
_SIZES = range(MOST_NEIGHBOURS + 1)
_OPTIONS = [tuple(range(size + 1)) for size in _SIZES]
_CHOICES = [[comb(size, mines) for mines in range(size + 1)] for size in _SIZES]


class Group:
    """Cells that touch the same clues.

    This is not a tuple, because lists are searched for a group, and comparing by identity is
    quicker.
    """

    __slots__ = ("cells", "clues")

    def __init__(self, clues: tuple[int, ...], cells: list[int]) -> None:
        self.clues = clues
        self.cells = cells


class Part:
    """Clues that are linked through the cells they share, and independent of all others."""

    def __init__(self, groups: dict[int, list[Group]], needs: dict[int, int], size: int) -> None:
        self.groups = groups
        """The groups round each clue."""
        self.needs = needs
        self.size = size
        """How many cells the clues touch."""
        self.layers: list[tuple[Group, list[Edge]]] = []
        self._ways_to: list[dict[int, Ways]] = []

    def suppose(self, cell: int, mines: int) -> None:
        """Take a cell out of its group, supposing that it holds 0 or 1 mines.

        Call before `trace`.
        """
        for groups in self.groups.values():
            for group in groups:
                if cell in group.cells:
                    group.cells.remove(cell)
                    for clue in group.clues:
                        self.needs[clue] -= mines
                    return

    def trace(self, effort: Effort, cap: int) -> Steps[bool]:
        """Build the graph. Return False if that takes more work than `cap`."""
        limit = effort.spent + cap
        nodes = {0}
        layers = self.layers = []
        for group, entering, unit, slack, unfinished in self._sweep():
            choices, guards = _OPTIONS[len(group.cells)], unit * _OUT_OF_RANGE
            edges, width = [], len(nodes)
            for before in nodes:
                after = before + entering
                for mines in choices:
                    if after & guards:
                        break
                    if not (after + slack) & guards:
                        edges.append((before, mines, after))
                    after -= unit
                if width > _NARROW and effort.spend(5):
                    yield effort.progress
            if effort.spend(30 if width > _NARROW else 30 + 5 * width):
                yield effort.progress
            if effort.spent > limit or len(edges) > _MOST_EDGES or unfinished > _WIDEST:
                yield from self._drop_graph(effort)
                return False
            layers.append((group, edges))
            nodes = {edge[2] for edge in edges}
        yield from self._drop_dead_ends(effort)
        return True

    def _sweep(self) -> Iterator[tuple[Group, int, int, int, int]]:
        """Order the groups so that few clues are unfinished at once, and give each clue a field.

        Each group comes with three integers that have a field for each of its clues. They hold the
        needs of the clues that start here, a 1, and 15 minus the cells that the clue has left. Last
        comes the number of unfinished clues.
        """
        waiting: dict[int, list[Group]] = {}
        slots: dict[int, int] = {}
        free: list[int] = []
        slack = 0
        # The clue found last lies at a far end of the part.
        group = next(reversed(self.groups.values()))[0]
        while True:
            entering = unit = 0
            for clue in group.clues:
                if clue not in waiting:
                    slot = slots[clue] = free.pop() if free else 1 << _SLOT_BITS * len(waiting)
                    left = waiting[clue] = self.groups[clue][:]
                    spare = 15
                    for each in left:
                        spare -= len(each.cells)
                    entering += self.needs[clue] * slot
                    slack += spare * slot
                unit += slots[clue]
            slack += len(group.cells) * unit
            served = 0
            for clue in group.clues:
                if len(left := waiting[clue]) > 1:
                    left.remove(group)
                else:
                    del waiting[clue]
                    free.append(slots[clue])
                    served += slots[clue]
            yield group, entering, unit, slack, len(waiting)
            if not waiting:
                return
            slack -= 15 * served
            group = min(waiting.values(), key=len)[0]

    def _drop_dead_ends(self, effort: Effort) -> Steps[None]:
        alive, work = {0}, 0
        for _group, edges in reversed(self.layers):
            if (work := work + len(edges) + 4) > _WORTH_COUNTING:
                if effort.spend(work):
                    yield effort.progress
                work = 0
            edges[:] = [edge for edge in edges if edge[2] in alive]
            alive = {edge[0] for edge in edges}
        if effort.spend(work):
            yield effort.progress

    @property
    def impossible(self) -> bool:
        return bool(self.layers) and not self.layers[0][1]

    def forced(self, effort: Effort) -> Steps[dict[int, int]]:
        """Find the cells that these clues prove without the total, each with its state."""
        proven: dict[int, int] = {}
        for group, edges in self.layers:
            options = {edge[1] for edge in edges}
            if options in ({0}, {len(group.cells)}):
                proven.update(dict.fromkeys(group.cells, SAFE if 0 in options else MINED))
            if effort.spend(len(edges) // 4 + 6):
                yield effort.progress
        return proven

    def count(self, effort: Effort, cap: int) -> Steps[Ways | None]:
        """Count the arrangements for each number of mines. Return None if that takes over `cap`."""
        limit = effort.spent + cap
        ways_to: dict[int, Ways] = {0: {0: 1}}
        history = self._ways_to = []
        work = 0
        for group, edges in self.layers:
            history.append(ways_to)
            choices = _CHOICES[len(group.cells)]
            onward: dict[int, Ways] = {}
            for before, mines, after in edges:
                source, factor = ways_to[before], choices[mines]
                if after in onward:
                    target = onward[after]
                    for used in source:
                        target[used + mines] = target.get(used + mines, 0) + source[used] * factor
                else:
                    onward[after] = {used + mines: source[used] * factor for used in source}
                if (work := work + len(source) + 3) > _WORTH_COUNTING:
                    if effort.spend(work):
                        yield effort.progress
                    work = 0
            if effort.spent + work > limit:
                effort.spent += work
                yield from self._drop_graph(effort)
                return None
            ways_to = onward
        if effort.spend(work):
            yield effort.progress
        return ways_to.get(0, {})

    def shares(self, weights: Ways, effort: Effort) -> Steps[list[tuple[Group, int, int]]]:
        """Return each group's chance of a mine, as a numerator and a denominator.

        Call `count` first. `weights` says how much an arrangement counts for, by its number of
        mines.
        """
        if len(self.layers) <= _NARROW and all(len(edges) == 1 for _group, edges in self.layers):
            self._ways_to.clear()  # With one path, as many parts have, there is nothing to weigh.
            return [(group, edges[0][1], len(group.cells)) for group, edges in self.layers]
        shares, work = [], 0
        weight_from = {0: weights}
        for group, edges in reversed(self.layers):
            ways_to, size = self._ways_to.pop(), len(group.cells)
            earlier: dict[int, Ways] = {}
            mined = total = 0
            for before, mines, after in edges:
                source, ahead, factor = ways_to[before], weight_from[after], _CHOICES[size][mines]
                if before not in earlier:
                    earlier[before] = {}
                target, through = earlier[before], 0
                for used in source:
                    weight = ahead[used + mines] * factor
                    target[used] = target[used] + weight if used in target else weight
                    through += source[used] * weight
                total += through
                mined += through * mines
                if (work := work + 2 * len(source) + 4) > _WORTH_COUNTING:
                    if effort.spend(work):
                        yield effort.progress
                    work = 0
            shares.append((group, mined, total * size))
            weight_from = earlier
        if effort.spend(work):
            yield effort.progress
        return shares

    def draw(self, count: int, rng: Random, effort: Effort) -> Steps[list[int]]:
        """Draw a random arrangement that has `count` mines. Call the `count` method first."""
        drawn: list[int] = []
        node = 0
        for (group, edges), ways_to in zip(self.layers[::-1], self._ways_to[::-1], strict=True):
            choices = _CHOICES[len(group.cells)]
            ways_in = {
                (before, mines): ways_to[before].get(count - mines, 0) * choices[mines]
                for before, mines, after in edges
                if after == node
            }
            node, mines = pick(ways_in, rng)
            count -= mines
            drawn += rng.sample(group.cells, mines) if mines else ()
            if effort.spend(len(edges) // 3 + 25):
                yield effort.progress
        return drawn

    def discard(self, effort: Effort) -> Steps[None]:
        """Free the memory bit by bit: all at once takes tens of milliseconds on a large board."""
        if len(self.groups) <= _NARROW and not self._ways_to:
            self.groups.clear()
            self.layers.clear()
            if effort.spend(5 * len(self.needs)):
                yield effort.progress
        else:
            yield from self._drop_graph(effort)
        while self.groups:
            self.groups.popitem()
            if effort.spend(3):
                yield effort.progress
        self.needs.clear()

    def _drop_graph(self, effort: Effort) -> Steps[None]:
        while self.layers:
            size = len(self.layers.pop()[1])
            if self._ways_to:
                size += sum(map(len, self._ways_to.pop().values()))
            if effort.spend(2 + size // 3):
                yield effort.progress


def pick(weights: dict[T, int], rng: Random) -> T:
    """Make a weighted random choice. `rng.choices` will not do, as it rounds weights to floats."""
    left = rng.randrange(sum(weights.values())) if len(weights) > 1 else 0
    return next(choice for choice, weight in weights.items() if (left := left - weight) < 0)


def split(knowledge: Knowledge, clues: Iterable[int]) -> Steps[list[Part]]:
    """Split these clues into parts that share no cell."""
    effort, states, steps = knowledge.effort, knowledge.states, knowledge.grid.steps
    touching: dict[int, tuple[int, ...]] = {}
    around: dict[int, list[Group]] = {}
    for clue in clues:
        around[clue], alone = [], (clue,)
        for step in steps[clue]:
            if states[clue + step] == UNKNOWN:
                cell = clue + step
                touching[cell] = touching[cell] + alone if cell in touching else alone
        if effort.spend(12):
            yield effort.progress

    groups: dict[tuple[int, ...], Group] = {}
    for cell, its_clues in touching.items():
        if group := groups.get(its_clues):
            group.cells.append(cell)
        else:
            group = groups[its_clues] = Group(its_clues, [cell])
            for clue in its_clues:
                around[clue].append(group)
        if effort.spend(6):
            yield effort.progress
    return (yield from _connect(knowledge, around))


def _connect(knowledge: Knowledge, around: dict[int, list[Group]]) -> Steps[list[Part]]:
    effort, tallies = knowledge.effort, knowledge.tallies
    parts = []
    while around:
        first, groups = around.popitem()
        linked, queue, needs = {first: groups}, [first], {}
        size = 0
        for clue in queue:
            needs[clue] = tallies[clue] >> 4
            for group in linked[clue]:
                if group.clues[0] == clue:
                    size += len(group.cells)
                for other in group.clues:
                    if other in around:
                        linked[other] = around.pop(other)
                        queue.append(other)
            if effort.spend(10):
                yield effort.progress
        parts.append(Part(linked, needs, size))
    return parts

"""Finds 50/50s that may still form: a pair or a ring whose deciding cells could all be mines.

A ring is the cells round one corner, such as a 2x2, with a mine in every second one.

Where one does form, half of those layouts are lost whatever is played. Guessing there early risks
nothing in them, and may gain something in the others.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.geometry.corners import rings
from game.rules import Grid
from game.solver.guessing.arrangements import Rule
from game.solver.guessing.layout_counter import LayoutCounter
from game.solver.knowledge import MINED, UNKNOWN, Knowledge
from game.steps import Steps

_Offsets = tuple[tuple[int, int], ...]
_Cells = tuple[int, ...]

_MOST_MISSING = 3
# One way for the mines to lie, the other way, and the cells that can tell the two apart.
_SHAPES: tuple[tuple[_Offsets, _Offsets, _Offsets], ...] = (
    (((0, 0),), ((1, 0),), tuple((x, y) for x in (-1, 2) for y in (-1, 0, 1))),
    (((0, 0),), ((0, 1),), tuple((x, y) for x in (-1, 0, 1) for y in (-1, 2))),
    (((0, 0), (1, 1)), ((1, 0), (0, 1)), ((-1, -1), (2, -1), (-1, 2), (2, 2))),
)


class Shape(NamedTuple):
    one: tuple[int, ...]
    other: tuple[int, ...]
    missing: tuple[int, ...]
    """The unknown cells that would all have to be mines for this to be a 50/50."""

    @property
    def cells(self) -> tuple[int, ...]:
        return self.one + self.other

    @property
    def close(self) -> bool:
        """Whether it takes at most two mines, its own included."""
        return len(self.one) + len(self.missing) <= 2


class FormingPockets:
    def __init__(self, known: Knowledge, counter: LayoutCounter) -> None:
        self._known = known
        self._counter = counter
        self._losses: dict[Shape, int] = {}

    def losses(self, shape: Shape) -> Steps[int]:
        """Count the layouts lost to this shape: half of those in which it is a 50/50."""
        if shape not in self._losses:
            mined = frozenset(shape.one + shape.missing)
            supposed = Rule(mined, len(mined)), Rule(frozenset(shape.other), 0)
            self._losses[shape] = yield from self._counter.count(*supposed)
        return self._losses[shape]

    def losses_at(self, cell: int) -> Steps[int]:
        """Add up the losses of the pairs that this cell is in, and of its likeliest ring."""
        pairs = ring = 0
        for shape in shapes_at(self._known, cell):
            losses = yield from self.losses(shape)
            if len(shape.one) == 1:
                pairs += losses
            else:
                ring = max(ring, losses)
        return pairs + ring


def shapes_at(known: Knowledge, cell: int) -> Iterator[Shape]:
    if known.grid.plain:
        yield from _square_shapes_at(known, cell)
        return
    states = known.states
    for one, other, witnesses in _candidates(known.grid, cell):
        missing = tuple(at for at in witnesses if states[at] != MINED)
        if len(missing) <= _MOST_MISSING and all(
            states[at] == UNKNOWN for at in one + other + missing
        ):
            yield Shape(one, other, missing)


@lru_cache(maxsize=1024)
def _candidates(grid: Grid, cell: int) -> list[tuple[_Cells, _Cells, _Cells]]:
    """List the pairs and rings that this cell is in, as `_SHAPES` does for squares."""
    halves: list[tuple[list[int], list[int]]] = [([cell], [at]) for at in grid.neighbours(cell)]
    for ring in rings(grid.tiling, *grid.xy(cell)):
        if len(ring) % 2 == 0 and (grid.tiling.wraps or all(grid.contains(*at) for at in ring)):
            cells = [grid.cell(x % grid.width, y % grid.height) for x, y in ring]
            halves.append((cells[::2], cells[1::2]))
    found = []
    for both in halves:
        one, other = sorted(tuple(sorted(half)) for half in both)
        around = [near for at in one for near in grid.neighbours(at)]
        opposite = [near for at in other for near in grid.neighbours(at)]
        outside = sorted({*around, *opposite}.difference(one, other))
        witnesses = tuple(at for at in outside if around.count(at) != opposite.count(at))
        found.append((one, other, witnesses))
    return found


def _square_shapes_at(known: Knowledge, cell: int) -> Iterator[Shape]:
    x, y = known.grid.xy(cell)
    for one, other, witnesses in _SHAPES:
        for across, down in one + other:
            left, top = x - across, y - down
            missing = _in_doubt(known, left, top, witnesses)
            if missing is not None and len(missing) <= _MOST_MISSING:
                body = _in_doubt(known, left, top, one + other) or ()
                if len(body) == 2 * len(one):
                    yield Shape(body[: len(one)], body[len(one) :], missing)


def _in_doubt(known: Knowledge, left: int, top: int, offsets: _Offsets) -> tuple[int, ...] | None:
    """Return the unknown cells at these offsets, or None if any cell there is known to be safe."""
    grid, states, cells = known.grid, known.states, []
    for across, down in offsets:
        x, y = left + across, top + down
        if 0 <= x < grid.width and 0 <= y < grid.height:
            cell = y * grid.width + x
            if states[cell] == UNKNOWN:
                cells.append(cell)
            elif states[cell] != MINED:
                return None
    return tuple(cells)

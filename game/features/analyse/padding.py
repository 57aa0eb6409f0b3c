"""Adds covered cells past the cut edges, which stand for whatever lies there.

An unseen cell that is open, or is not there at all, counts as a covered cell without a mine.
"""

from collections.abc import Sequence
from itertools import chain
from typing import TypeVar

from game.rules import Grid, Position
from game.rules.partial import EDGES, PartialPosition
from game.rules.position import HIDDEN

T = TypeVar("T")


class Padded:
    def __init__(self, partial: PartialPosition, depth: int = 1) -> None:
        top, right, bottom, left = (depth * (edge in partial.cut) for edge in EDGES)
        self._seen = seen = partial.grid
        self._left, self._top = left, top
        grid = Grid(left + seen.width + right, top + seen.height + bottom) if partial.cut else seen
        cells = bytearray([HIDDEN]) * grid.size
        self.position = Position(grid, partial.total or 0, cells)
        for start in range(0, seen.size, seen.width):
            at = self.outer(start)
            self.position.cells[at : at + seen.width] = partial.cells[start : start + seen.width]

    @classmethod
    def around(cls, partial: PartialPosition, board: Position) -> "Padded":
        """The padding that turned this position into that board."""
        added = board.grid.width - partial.grid.width + board.grid.height - partial.grid.height
        return cls(partial, added // max(len(partial.cut), 1))

    def xy(self, cell: int) -> tuple[int, int]:
        """Where a padded cell is, counted from the top left of what is seen."""
        y, x = divmod(cell, self.position.grid.width)
        return x - self._left, y - self._top

    def outer(self, cell: int) -> int:
        """The number that a seen cell has on the padded board."""
        y, x = divmod(cell, self._seen.width)
        return (y + self._top) * self.position.grid.width + x + self._left

    def inner(self, cell: int) -> int:
        """The reverse of `outer`."""
        return self._seen.cell(*self.xy(cell))

    def is_seen(self, cell: int) -> bool:
        return self._seen.contains(*self.xy(cell))

    def cropped(self, values: Sequence[T]) -> list[T]:
        """Of a value for each padded cell, those of the seen cells."""
        width = self._seen.width
        starts = map(self.outer, range(0, self._seen.size, width))
        return list(chain.from_iterable(values[start : start + width] for start in starts))

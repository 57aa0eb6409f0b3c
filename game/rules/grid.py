"""A board's cells and their neighbours.

A cell is an `int`, counted row by row from the top left.
"""

from functools import cached_property

from game.geometry import SQUARE, TILINGS

_LEFT, _RIGHT, _TOP, _BOTTOM = 1, 2, 4, 8


class OffBoardError(ValueError, IndexError):
    """There is no such cell. Scripts may catch this as a `ValueError` or as an `IndexError`."""


class Grid:
    """A whole rectangle of squares. `TiledGrid` is any other board."""

    plain = True
    """Whether the fast paths apply, which work on whole rows of squares at once."""
    tiling = TILINGS[SQUARE]
    outline = ""
    holes: frozenset[int] = frozenset()
    """The cells that the outline leaves out."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.size = width * height
        # Cells on the same edges share one tuple of steps, so a large grid costs nothing to make.
        self._steps = [self._steps_within(edges) for edges in range(16)]
        self._edges = self._mark_edges()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Grid) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    @property
    def _key(self) -> tuple[int, int, str, str]:
        return self.width, self.height, self.tiling.id, self.outline

    def __repr__(self) -> str:
        return f"Grid({self.width}, {self.height})"

    def cell(self, x: int, y: int) -> int:
        if not self.contains(x, y):
            raise OffBoardError(f"({x}, {y}) is off a {self.width}x{self.height} board")
        return y * self.width + x

    def xy(self, cell: int) -> tuple[int, int]:
        y, x = divmod(self.checked(cell), self.width)
        return x, y

    def checked(self, cell: int) -> int:
        if not 0 <= cell < self.size:
            raise OffBoardError(f"cell {cell} is off a {self.width}x{self.height} board")
        return cell

    def contains(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def neighbours(self, cell: int) -> list[int]:
        if not 0 <= cell < self.size:  # Spelt out, because this is the hottest call there is.
            self.checked(cell)
        return [cell + step for step in self._steps[self._edges[cell]]]

    @cached_property
    def steps(self) -> list[tuple[int, ...]]:
        """For each cell, the offsets of its neighbours. Inner loops use this, as it is quicker."""
        width, look_up = self.width, self._steps.__getitem__
        if self.height < 3:
            return list(map(look_up, self._edges))
        top, middle = (list(map(look_up, self._edges[at : at + width])) for at in (0, width))
        return top + middle * (self.height - 2) + list(map(look_up, self._edges[-width:]))

    def distance(self, a: int, b: int) -> int:
        """Chebyshev distance: how many king's moves apart two cells are."""
        width = self.width
        return max(abs(a % width - b % width), abs(a // width - b // width))

    def count_around(self, marked: bytes | bytearray) -> bytes:
        """For each cell, how many of its neighbours are marked with a 1.

        Marks of up to 16 are added up in the same way. The board is read as one integer with a byte
        for each cell. Nothing carries, so six shifts and adds count for every cell at once.
        """
        cells = int.from_bytes(marked, "little")
        has_right = self._has_right
        across = cells + ((cells & has_right) << 8) + ((cells >> 8) & has_right)
        row = 8 * self.width
        block = across + (across << row) + (across >> row)
        return (block - cells).to_bytes(self.size + self.width, "little")[: self.size]

    @cached_property
    def _has_right(self) -> int:
        return int.from_bytes((b"\xff" * (self.width - 1) + b"\0") * self.height, "little")

    def _steps_within(self, edges: int) -> tuple[int, ...]:
        across = range(0 if edges & _LEFT else -1, 1 if edges & _RIGHT else 2)
        down = range(0 if edges & _TOP else -1, 1 if edges & _BOTTOM else 2)
        return tuple(dy * self.width + dx for dy in down for dx in across if dx or dy)

    def _mark_edges(self) -> bytes:
        def row(edges: int) -> bytearray:
            cells = bytearray([edges]) * self.width
            cells[0] |= _LEFT
            cells[-1] |= _RIGHT
            return cells

        if self.height == 1:
            return bytes(row(_TOP | _BOTTOM))
        return bytes(row(_TOP) + row(0) * (self.height - 2) + row(_BOTTOM))


def selector(*values: int) -> bytes:
    """A table for `bytes.translate` that turns these values into 1 and all others into 0."""
    table = bytearray(256)
    for value in values:
        table[value] = 1
    return bytes(table)

"""Stores a set of cells as the bits of one integer, so one operation acts on the whole board."""

from collections.abc import Iterator
from random import Random

from game.rules.grid import Grid
from game.rules.layout import Layout

_FEWEST_OFFSETS = 4096


class RandomCells:
    """Picks random cells from a set.

    It draws one long run of random bits and reads it from random offsets, because that is far
    quicker than drawing new bits each time.
    """

    def __init__(self, length: int, rng: Random) -> None:
        self._rng = rng
        self._offsets = max(length, _FEWEST_OFFSETS)
        self._noise = rng.getrandbits(length + self._offsets)

    def thin(self, cells: int, halvings: int) -> int:
        """Drop about half of the cells, `halvings` times over, but never the last cell."""
        for _ in range(halvings):
            cells = self._half(cells) or cells
        return cells

    def sample(self, cells: int, count: int) -> int:
        """Pick exactly `count` of the cells, or all of them if there are fewer."""
        chosen = 0
        while count > 0 and cells:
            half = self._half(cells)
            if (size := half.bit_count()) > count:
                cells = half
            else:
                chosen |= half
                cells ^= half
                count -= size
        return chosen

    def _half(self, cells: int) -> int:
        return cells & self._noise >> int(self._rng.random() * self._offsets)


_TO_DIGITS = bytes.maketrans(b"\0\1", b"01")
_FROM_DIGITS = bytes.maketrans(b"01", b"\0\1")


class Bitboard:
    """Converts between a plain grid and sets of cells.

    The rows lie end to end with a spare bit between them, so a shift never wraps into the next row.
    """

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.stride = grid.width + 1
        self.length = self.stride * grid.height
        self.everything = int(("0" + "1" * grid.width) * grid.height, 2)
        self.cells = grid.size - len(grid.holes)
        self.pace = min(64, 1 + 60_000 // self.length)
        """How many passes over the board make one short step of work."""

    def only(self, cell: int) -> int:
        return 1 << (cell + cell // self.grid.width)

    def pack(self, marked: bytes | bytearray) -> int:
        width = self.grid.width
        rows = [marked[at : at + width] for at in range(0, self.grid.size, width)]
        return int(b"\0".join(rows).translate(_TO_DIGITS)[::-1], 2)

    def unpack(self, cells: int) -> bytearray:
        marked = bytearray(f"{cells:0{self.length}b}"[::-1], "ascii").translate(_FROM_DIGITS)
        del marked[self.grid.width :: self.stride]
        return marked

    def layout(self, mines: int) -> Layout:
        return Layout(self.grid, self.unpack(mines))

    def around(self, cells: int) -> int:
        """Return the cells and their neighbours.

        The result spills off the board, so intersect it with real cells before using it.
        """
        cells |= cells << 1 | cells >> 1
        return cells | cells << self.stride | cells >> self.stride

    block = around
    """The same for a set of just one cell, which other tilings can look up."""

    def vicinity(self, cells: int) -> int:
        """Return everything within three steps of the cells.

        The result spills off the board and wraps round its sides, so it is only approximate.
        """
        for step in 1, self.stride:
            cells |= cells << step
            cells |= cells << 2 * step
            cells |= cells << 3 * step
        return cells >> 3 * (1 + self.stride)


def without(cells: int, others: int) -> int:
    """Remove `others` from `cells`.

    This is quicker than `cells & ~others`, because Python copies a negative integer to work on it.
    """
    return cells ^ (cells & others)


def singly(cells: int) -> Iterator[int]:
    """Yield each cell as a set of its own, in reading order."""
    while cells:
        rest = cells & (cells - 1)
        yield cells ^ rest
        cells = rest

"""A set of cells as one integer, so that a single operation acts on the whole board."""

from collections.abc import Iterator
from random import Random

from game.rules.grid import Grid
from game.rules.layout import Layout

_FEWEST_OFFSETS = 4096


class RandomCells:
    """Reads one long run of random bits from random offsets, far quicker than drawing afresh."""

    def __init__(self, length: int, rng: Random) -> None:
        self._rng = rng
        self._offsets = max(length, _FEWEST_OFFSETS)
        self._noise = rng.getrandbits(length + self._offsets)

    def thin(self, cells: int, halvings: int) -> int:
        """Drop about half of the cells, so many times, but never the last one."""
        for _ in range(halvings):
            cells = self._half(cells) or cells
        return cells

    def sample(self, cells: int, count: int) -> int:
        """Exactly `count` of the cells, or all of them if there are no more."""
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
    """Rows lie end to end with a spare bit between them, which keeps shifts from wrapping."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.stride = grid.width + 1
        self.length = self.stride * grid.height
        self.everything = int(("0" + "1" * grid.width) * grid.height, 2)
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
        """The cells and their neighbours. It spills off the board: intersect it with real cells."""
        cells |= cells << 1 | cells >> 1
        return cells | cells << self.stride | cells >> self.stride

    def vicinity(self, cells: int) -> int:
        """All within three steps of the cells. It spills off the board, and round its sides."""
        for step in 1, self.stride:
            cells |= cells << step
            cells |= cells << 2 * step
            cells |= cells << 3 * step
        return cells >> 3 * (1 + self.stride)


def without(cells: int, others: int) -> int:
    """Quicker than `cells & ~others`, as Python works on negative integers by copying them."""
    return cells ^ (cells & others)


def singly(cells: int) -> Iterator[int]:
    """Each cell as a set of its own, in reading order."""
    while cells:
        rest = cells & (cells - 1)
        yield cells ^ rest
        cells = rest

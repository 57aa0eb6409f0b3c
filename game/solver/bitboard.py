"""A set of cells as one integer, so that a single operation acts on the whole board."""

from collections.abc import Iterator
from random import Random

from game.rules.grid import Grid
from game.rules.layout import Layout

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

    def layout(self, mines: int) -> Layout:
        marked = bytearray(f"{mines:0{self.length}b}"[::-1], "ascii").translate(_FROM_DIGITS)
        del marked[self.grid.width :: self.stride]
        return Layout(self.grid, marked)

    def around(self, cells: int) -> int:
        """The cells and their neighbours. It spills off the board: intersect it with real cells."""
        cells |= cells << 1 | cells >> 1
        return cells | cells << self.stride | cells >> self.stride

    def thin(self, cells: int, halvings: int, rng: Random) -> int:
        """Drop about half of the cells at random, so many times, but never the last one."""
        for _ in range(halvings):
            cells = cells & rng.getrandbits(self.length) or cells
        return cells

    def sample(self, cells: int, count: int, rng: Random) -> int:
        """Exactly `count` of the cells at random, or all of them if there are no more."""
        chosen = 0
        while count > 0 and cells:
            half = cells & rng.getrandbits(self.length)
            if (size := half.bit_count()) > count:
                cells = half
            else:
                chosen |= half
                cells ^= half
                count -= size
        return chosen


def without(cells: int, others: int) -> int:
    """Quicker than `cells & ~others`, as Python works on negative integers by copying them."""
    return cells ^ (cells & others)


def singly(cells: int) -> Iterator[int]:
    """Each cell as a set of its own, in reading order."""
    while cells:
        rest = cells & (cells - 1)
        yield cells ^ rest
        cells = rest

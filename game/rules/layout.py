"""A layout says where the mines are. The player cannot see it."""

from collections.abc import Iterable
from itertools import compress
from random import Random

from game.geometry import MOST_NEIGHBOURS
from game.rules.board import Board
from game.rules.grid import Grid, selector

MINED = MOST_NEIGHBOURS + 1
"""What `Layout.numbers` holds for a mine."""

_RARE = 16
"""A kind of cell counts as rare if fewer than this many in 256 are of that kind."""
_IS_MINED = selector(MINED)
_CAPPED = bytes(min(value, MINED) for value in range(256))


class Layout:
    def __init__(self, grid: Grid, mined: bytes | bytearray) -> None:
        """`mined` has a byte for each cell: 1 for a mine, 0 for none."""
        if len(mined) != grid.size:
            raise ValueError(f"{len(mined)} cells do not fill {grid}")
        if any(mined[hole] for hole in grid.holes):
            raise ValueError(f"a mine lies outside the outline of {grid}")
        self.grid = grid
        self.mined = bytes(mined)
        self.board = Board.on(grid, self.mined.count(1))
        counts = int.from_bytes(grid.count_around(mined)) + (int.from_bytes(mined) << 4)
        self.numbers = counts.to_bytes(grid.size).translate(_CAPPED)

    @classmethod
    def from_mines(cls, grid: Grid, mines: Iterable[int]) -> "Layout":
        mined = bytearray(grid.size)
        for cell in mines:
            mined[grid.checked(cell)] = 1
        return cls(grid, mined)

    @classmethod
    def from_numbers(cls, grid: Grid, numbers: bytes | bytearray, board: Board) -> "Layout":
        """Make a layout from numbers that are known to be right, without counting them again."""
        layout = cls.__new__(cls)
        layout.grid, layout.board, layout.numbers = grid, board, bytes(numbers)
        layout.mined = layout.numbers.translate(_IS_MINED)
        return layout

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Layout) and (self.grid, self.mined) == (other.grid, other.mined)

    def __hash__(self) -> int:
        return hash((self.grid, self.mined))

    @property
    def mines(self) -> list[int]:
        return list(compress(range(self.grid.size), self.mined))


def kept_clear(grid: Grid, mines: int, start: int) -> list[int]:
    """Return the cells that must be safe: the first tap, and its neighbours if there is room."""
    block = sorted([start, *grid.neighbours(start)])
    return block if mines <= grid.size - len(grid.holes) - len(block) else [start]


def random_layout(board: Board, start: int, rng: Random) -> Layout:
    """Lay the mines uniformly, away from `start`."""
    grid = board.checked().grid()
    clear = sorted(grid.holes.union(kept_clear(grid, board.mines, start)))
    mined = scatter(board.mines, grid.size - len(clear), rng)
    for cell in clear:
        mined.insert(cell, 0)
    return Layout(grid, mined)


def scatter(mines: int, cells: int, rng: Random) -> bytearray:
    """Exactly `mines` ones among `cells` bytes, every arrangement equally likely.

    Toss a coin for all cells at once, then flip cells at random until the count is right. No step
    favours any cell, so the result is uniform, and Python loops only over the few corrections.
    """
    odds = round(256 * mines / cells)
    # A rare kind of cell takes many tries to hit, so err on the side that leaves too few of it.
    if odds < _RARE:
        odds = max(odds - 2, 0)
    elif odds > 256 - _RARE:
        odds = min(odds + 2, 256)
    mined = bytearray(rng.randbytes(cells).translate(b"\1" * odds + b"\0" * (256 - odds)))
    surplus = mined.count(1) - mines
    unwanted = 1 if surplus > 0 else 0
    for _ in range(abs(surplus)):
        while mined[cell := int(rng.random() * cells)] != unwanted:
            pass
        mined[cell] ^= 1
    return mined

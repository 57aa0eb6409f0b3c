"""Generates the daily board. Never change what it returns.

A date must give the same board on every device and in every release. So this module uses neither
`random`, whose algorithms may change, nor the solver, which will.
"""

from collections.abc import Iterator
from datetime import date

from game.rules import Board, Layout
from game.solver.dealing.daily_week import WEEK, Recipe, deal

FIRST_GRADED = "2027-01-11"
"""From this Monday on, the boards follow the week. Every board before it is a `SQUARE`."""
SQUARE = Board(16, 16, 40)

_SIDE = 16
_CELLS = 256
_WORD = 2**64 - 1
_NEAR = [
    [
        v * _SIDE + u
        for v in range(max(y - 1, 0), min(y + 2, _SIDE))
        for u in range(max(x - 1, 0), min(x + 2, _SIDE))
    ]
    for y in range(_SIDE)
    for x in range(_SIDE)
]
"""For each cell, itself and its neighbours."""
_BLOCKS = [sum(1 << cell for cell in near) for near in _NEAR]
"""The same neighbourhoods as `_NEAR`, each as an integer with one bit per cell."""


def recipe_for(iso_date: str) -> Recipe | None:
    """The recipe for a date's board, or None if it is a `SQUARE`, which has no grade."""
    return WEEK[date.fromisoformat(iso_date).weekday()] if iso_date >= FIRST_GRADED else None


def daily_board(iso_date: str) -> tuple[Layout, int]:
    """The layout for a date given as YYYY-MM-DD, and the cell from which logic clears it."""
    recipe = recipe_for(iso_date)
    return deal(recipe, _numbers_for(iso_date)) if recipe else square_board(iso_date)


def square_board(iso_date: str) -> tuple[Layout, int]:
    """The board of a date before `FIRST_GRADED`. Older releases deal it for every date."""
    numbers = _numbers_for(iso_date)
    while True:  # More than half of all layouts pass.
        start = (2 + next(numbers) % 12) * _SIDE + 2 + next(numbers) % 12
        mines = 0
        while mines.bit_count() < SQUARE.mines:
            mines |= (1 << next(numbers) % _CELLS) & ~_BLOCKS[start]
        if _can_be_cleared(mines, start):
            return Layout.from_mines(SQUARE.grid(), _members(mines)), start


def _numbers_for(iso_date: str) -> Iterator[int]:
    return _splitmix64(int(iso_date.replace("-", "")))


def _splitmix64(state: int) -> Iterator[int]:
    while True:
        state = (state + 0x9E3779B97F4A7C15) & _WORD
        mixed = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 & _WORD
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _WORD
        yield mixed ^ mixed >> 31


def _can_be_cleared(mines: int, start: int) -> bool:
    unknown, settled = (1 << _CELLS) - 1, 1 << start
    opened: list[int] = []
    while settled:
        unknown &= ~settled
        opened = [
            cell for cell in (*opened, *_members(settled & ~mines)) if _BLOCKS[cell] & unknown
        ]
        covered = [_BLOCKS[cell] & unknown for cell in opened]
        clues = [(cells, (cells & mines).bit_count()) for cells in covered]
        settled = _settled_by_one(clues) or _settled_by_two(clues)
    return not unknown & ~mines


def _settled_by_one(clues: list[tuple[int, int]]) -> int:
    """Find the cells that one number settles, because it needs none of them or all of them."""
    settled = 0
    for cells, count in clues:
        if count in (0, cells.bit_count()):
            settled |= cells
    return settled


def _settled_by_two(clues: list[tuple[int, int]]) -> int:
    """Find the cells that two overlapping numbers settle.

    If one number's extra mines fill the cells that only it touches, then the cells that only the
    other touches are safe.
    """
    settled = 0
    for cells, count in clues:
        for others, fewer in clues:
            if cells & others and count - fewer == (cells & ~others).bit_count():
                settled |= cells ^ others
    return settled


def _members(cells: int) -> Iterator[int]:
    while cells:
        lowest = cells & -cells
        yield lowest.bit_length() - 1
        cells ^= lowest

"""Generates the daily boards that grow harder through the week. Never change what it returns.

As in `daily.py`, it uses neither `random` nor the solver. A set of cells is one integer, with a
spare bit between rows so that a shift never wraps.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from game.rules import Board, Layout
from game.rules.daily_sizes import DAILY_GRADES


class Recipe(NamedTuple):
    board: Board
    lone: range
    """How many safe cells no opening reveals. It keeps a weekday's boards about equally long."""
    pairs: range
    """How often single numbers get stuck, and two together go on."""
    triples: range
    """How often pairs get stuck too, and three numbers together go on."""


_MON, _TUE, _WED, _THU, _FRI, _SAT, _SUN = DAILY_GRADES
_NEVER = range(1)
WEEK = (
    Recipe(_MON, range(12, 19), _NEVER, _NEVER),
    Recipe(_TUE, range(19, 25), _NEVER, _NEVER),
    Recipe(_WED, range(23, 30), range(1, 3), _NEVER),
    Recipe(_THU, range(29, 36), range(2, 4), _NEVER),
    Recipe(_FRI, range(35, 43), range(4, 99), _NEVER),
    Recipe(_SAT, range(35, 45), range(1, 99), range(1, 2)),
    Recipe(_SUN, range(44, 57), range(3, 99), range(1, 99)),
)
"""From Monday to Sunday."""


class _Play(NamedTuple):
    pairs: int
    triples: int
    stuck_at: int
    """The covered cells beside numbers where logic gave out, or 0 if it cleared the board."""
    earned: bool
    """False if pairs first got stuck in the last tenth of the board, which earns no grade."""


class _Cells:
    def __init__(self, board: Board) -> None:
        self.stride = stride = board.width + 1
        self.each = [1 << y * stride + x for y in range(board.height) for x in range(board.width)]
        self.all = sum(self.each)
        self.blocks = {cell: self.around(cell) for cell in self.each}

    def around(self, cells: int) -> int:
        cells |= cells << 1 | cells >> 1
        return (cells | cells << self.stride | cells >> self.stride) & self.all


def deal(recipe: Recipe, numbers: Iterator[int]) -> tuple[Layout, int]:
    """A layout that follows the recipe, and the cell from which logic clears it."""
    board = recipe.board
    cells = _Cells(board)
    x, y = 2 + next(numbers) % (board.width - 4), 2 + next(numbers) % (board.height - 4)
    start = y * board.width + x
    first, mines = cells.each[start], 0
    while True:
        while mines.bit_count() < board.mines:
            mines |= cells.each[next(numbers) % board.cells] & ~cells.blocks[first]
        # Moving a few mines of a board that nearly fits is far quicker than starting again.
        movable, moves = mines, 2
        lone = cells.all & ~mines & ~cells.around(cells.all & ~cells.around(mines))
        if lone.bit_count() in recipe.lone:
            play = _play(cells, mines, first, recipe)
            if play.stuck_at:
                movable, moves = play.stuck_at & mines or mines, 1
            elif play.earned and play.pairs in recipe.pairs and play.triples in recipe.triples:
                mined = (at for at, cell in enumerate(cells.each) if cell & mines)
                return Layout.from_mines(board.grid(), mined), start
        choices = list(_singly(movable))
        for _ in range(moves):
            mines &= ~choices[next(numbers) % len(choices)]


def _play(cells: _Cells, mines: int, first: int, recipe: Recipe) -> _Play:
    """Play from the first cell, always with the simplest step that the recipe allows."""
    around, safe = cells.around, cells.all & ~mines
    covered, pairs, triples, earned = cells.all ^ first, 0, 0, True
    while covered & mines and covered & safe:  # After that, the count of mines settles the rest.
        opened = safe & ~covered
        mixed = around(covered & mines) & around(covered & safe)
        settled = around(opened & ~mixed) & covered
        if not settled and recipe.pairs != _NEVER:
            clues = list({cells.blocks[cell] & covered for cell in _singly(opened & mixed)})
            if settled := _settled_by_two(clues, mines):
                pairs += 1
            elif recipe.triples != _NEVER:
                earned = earned and (triples > 0 or 10 * covered.bit_count() >= len(cells.each))
                settled = _settled_by_three(clues, mines)
                triples += 1
        if not settled:
            return _Play(pairs, triples, around(opened) & covered or covered, earned)
        covered ^= settled
    return _Play(pairs, triples, 0, earned)


def _settled_by_two(clues: list[int], mines: int) -> int:
    """Two numbers settle the cells that they do not share if their difference is at its limit."""
    settled = 0
    for one, other in combinations(clues, 2):
        if one & other and (one ^ other) & mines in (one & ~other, other & ~one):
            settled |= one ^ other
    return settled


def _settled_by_three(clues: list[int], mines: int) -> int:
    """The same, with the sum of two numbers taken from a third that overlaps them both."""
    settled = 0
    for middle in clues:
        beside = [clue for clue in clues if clue & middle and clue != middle]
        for one, other in combinations(beside, 2):
            plus, minus = middle & ~(one | other), (one | other) & ~middle | one & other
            if (plus | minus) & mines in (plus, minus):
                settled |= plus | minus
    return settled


def _singly(cells: int) -> Iterator[int]:
    while cells:
        yield (lowest := cells & -cells)
        cells ^= lowest

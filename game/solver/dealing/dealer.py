"""Finds a layout that logic alone clears, by whichever method suits the board."""

from collections.abc import Callable
from random import Random

from game.errors import InputError
from game.rules.board import Board
from game.rules.grid import OffBoardError
from game.rules.layout import kept_clear, scatter
from game.rules.levels import levels_of
from game.solver.dealing.bitboard import Bitboard, RandomCells, without
from game.solver.dealing.dense_repair import DenseRepairer
from game.solver.dealing.playthrough import Playthrough
from game.solver.dealing.repair import Repairer
from game.solver.dealing.solvability import is_solvable
from game.solver.dealing.tiled_bitboard import bitboard_for
from game.steps import Steps

_TINY = 36
"""A board this small has no room for repairs, so random layouts are tried at any density."""
_HANDFUL = 8
"""With at most this many safe cells beyond the first opening, they are placed next to it."""

_ROOMY = 32
"""When both sides are this long, play can be stuck in one place while it goes on in another."""

_LEAST_CLICKS = 0.73
"""The share of a random board's lone numbers that a repaired board must keep.

Together with the openings, that keeps its 3BV above three quarters of a random board's.
"""
_MOST_WALLED_IN = 0.05
"""The largest share of the mines that may touch no safe cell."""

_CELLS_TO_SAMPLE = 10_000


class NoBoardError(InputError):
    """No layout of the kind asked for turned up within the work allowed."""


def within(steps: int, work: Steps[int]) -> Steps[int]:
    """Run the work for at most `steps` steps. Return its answer, or 0 if it does not finish.

    The progress that this yields never goes down, even when the work starts another attempt.
    """
    furthest = 0.0
    try:
        for step in range(steps):
            # Any attempt may fail at its very end, so the last stretch shows the steps used up.
            furthest = max(furthest, next(work))
            yield 0.9 * furthest + (1 - 0.9 * furthest) * step / steps
    except StopIteration as finished:
        answer: int = finished.value
        return answer
    return 0


class Dealer:
    """Its methods return a layout as a bitboard of mines, or 0 if the attempt failed."""

    def __init__(self, board: Board, start: int, rng: Random) -> None:
        grid = board.grid()
        if grid.checked(start) in grid.holes:
            raise OffBoardError(f"cell {start} is outside the outline of {grid}")
        self.board = board
        self.start = start
        self.rng = rng
        self.bits = bitboard_for(grid)
        self.levels = [level.kind for level in levels_of(board.shape, board.outline).values()]
        self.clear = kept_clear(grid, board.mines, start)
        self.safe_cells = board.cells - board.mines
        self.runner_up = 0
        """A solvable layout that was set aside in the hope of finding a more natural one."""

    def is_hopeless(self) -> bool:
        """Check whether every layout needs a guess, in which case searching is pointless."""
        board, grid = self.board, self.bits.grid
        if len(self.clear) > 1:
            # On a board two cells wide, no clue can tell two cells side by side apart, so the mines
            # must come in pairs.
            return self.is_two_squares_wide() and board.mines % 2 == 1
        # The first number frees other cells only by accounting for every mine on the board.
        neighbours = len(grid.neighbours(self.start))
        return self.safe_cells > 1 and (board.mines > neighbours or neighbours == board.cells - 1)

    def is_two_squares_wide(self) -> bool:
        return self.board.plain and min(self.board.width, self.board.height) == 2

    def is_within(self, other: Board) -> bool:
        """Whether the board is no larger than the other one, and no denser."""
        cells, mines = self.board.cells, self.board.mines
        return cells <= other.cells and mines * other.cells <= other.mines * cells

    def ordinary(self) -> Steps[int]:
        """Try each suitable method in turn, for as long as it takes."""
        methods = self.methods()
        while True:
            for method in methods:
                yield 0.0
                if mines := (yield from method()):
                    return mines

    def methods(self) -> list[Callable[[], Steps[int]]]:
        board = self.board
        if board.kind in self.levels:
            return [self.drawn]
        if board.cells <= _TINY:
            return [self.drawn] * 8 + [self.repaired]
        if self.safe_cells - len(self.clear) <= _HANDFUL:
            return [self._clustered, self.repaired]
        if self.is_within(self.levels[-1]):
            return [self.drawn] * 30 + [self.repaired]
        if 0.3 <= board.mines / board.cells <= 0.65:
            return [self._natural]
        return [self.repaired]

    def drawn(self) -> Steps[int]:
        """Try one random layout. Repeating this makes every solvable layout equally likely."""
        return (yield from self.if_solvable((yield from self.scattered())))

    def _clustered(self) -> Steps[int]:
        """Try one layout that has its few safe cells all near the start."""
        bits, random_cells = self.bits, RandomCells(self.bits.length, self.rng)
        safe = sum(map(bits.only, self.clear))
        for _cell in range(self.safe_cells - len(self.clear)):
            safe |= random_cells.sample(without(bits.around(safe) & bits.everything, safe), 1)
            yield 0.0
        return (yield from self.if_solvable(bits.everything ^ safe))

    def repaired(self, kind: type[Repairer] = Repairer) -> Steps[int]:
        repairer = kind(self.bits, (yield from self.scattered()), self.start, self.rng)
        if (yield from repairer.repair()):
            return repairer.mines
        return 0

    def _natural(self) -> Steps[int]:
        """Repair a few layouts, and return the one that looks most like a random board."""
        bits, board = self.bits, self.board
        usual = max(1, _lone_numbers(bits, (yield from self.scattered())))
        # The quick repairer is for dense boards only. On others it removes too many deductions.
        hasty = min(board.width, board.height) >= _ROOMY and 5 * board.mines >= 2 * board.cells
        self.runner_up, nearest = 0, -1.0
        for _attempt in range(max(1, min(40, _CELLS_TO_SAMPLE // board.cells))):
            if not (mines := (yield from self.repaired(DenseRepairer if hasty else Repairer))):
                continue
            merit = _lone_numbers(bits, mines) / usual / _LEAST_CLICKS
            walled_in = without(mines, bits.around(bits.everything ^ mines)).bit_count()
            # When over half of the cells are mines, even a random board walls in many of them.
            if walled_in and 2 * board.mines < board.cells:
                merit = min(merit, _MOST_WALLED_IN * board.mines / walled_in)
            if merit >= 1:
                return mines
            if merit > nearest:
                self.runner_up, nearest = mines, merit
        return self.runner_up

    def if_solvable(self, mines: int) -> Steps[int]:
        return mines if (yield from is_solvable(Playthrough(self.bits, mines, self.start))) else 0

    def scattered(self) -> Steps[int]:
        mined = scatter(self.board.mines, self.board.cells - len(self.clear), self.rng)
        for cell in sorted(self.bits.grid.holes.union(self.clear)):
            mined.insert(cell, 0)
        yield 0.0
        mines = self.bits.pack(mined)
        yield 0.0
        return mines


def _lone_numbers(bits: Bitboard, mines: int) -> int:
    """Count the safe cells that no opening uncovers.

    On a dense board that is nearly all its 3BV.
    """
    blanks = without(bits.everything, bits.around(mines))
    return without(bits.everything ^ mines, bits.around(blanks)).bit_count()

"""Finds a layout that logic alone clears, by whichever method suits the board."""

from collections.abc import Callable
from random import Random

from game.errors import InputError
from game.rules.board import EXPERT, LEVELS, Board
from game.rules.layout import kept_clear, scatter
from game.solver.dealing.bitboard import Bitboard, RandomCells, without
from game.solver.dealing.dense_repair import DenseRepairer
from game.solver.dealing.playthrough import Playthrough
from game.solver.dealing.repair import Repairer
from game.solver.dealing.solvability import is_solvable
from game.steps import Steps

_TINY = 36
"""Up to this many cells there is no room to repair, so layouts are also drawn at any density."""
_HANDFUL = 8
"""Up to this many safe cells beyond the first opening are simply tried out next to it."""

_ROOMY = 32
"""With both sides this long, a frontier has room to be stuck in one place and move in another."""

_LEAST_CLICKS = 0.73
"""Of a random board’s, counting lone numbers only. Openings bring 3BV above three quarters."""
_MOST_WALLED_IN = 0.05

CELLS_TO_SAMPLE = 10_000


class NoBoardError(InputError):
    """No layout of the kind asked for turned up within the work allowed."""


def within(steps: int, work: Steps[int]) -> Steps[int]:
    """The work's answer, or 0 if it is late, with progress that never runs backwards."""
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
    """Layouts are bitboards of mines here. An attempt that fails returns 0."""

    def __init__(self, board: Board, start: int, rng: Random) -> None:
        grid = board.grid()
        if not 0 <= start < grid.size:
            raise IndexError(f"cell {start} is off the board")
        self.board = board
        self.start = start
        self.rng = rng
        self.bits = Bitboard(grid)
        self.clear = kept_clear(grid, board.mines, start)
        self.safe_cells = board.cells - board.mines
        self.runner_up = 0
        """A sound layout that was passed over in the hope of a more lifelike one."""

    def is_hopeless(self) -> bool:
        """Whether every layout is known to need a guess, so that searching would only delay."""
        board, grid = self.board, self.bits.grid
        if len(self.clear) > 1:
            # Two cells wide, no clue tells the halves of a rung apart: mines must come in pairs.
            return min(board.width, board.height) == 2 and board.mines % 2 == 1
        # The first number frees other cells only by accounting for every mine on the board.
        neighbours = len(grid.neighbours(self.start))
        return self.safe_cells > 1 and (board.mines > neighbours or neighbours == board.cells - 1)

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
        if board.kind in LEVELS.values():
            return [self.drawn]
        if board.cells <= _TINY:
            return [self.drawn] * 8 + [self.repaired]
        if self.safe_cells - len(self.clear) <= _HANDFUL:
            return [self._huddled, self.repaired]
        if board.cells <= EXPERT.cells and board.mines * EXPERT.cells <= EXPERT.mines * board.cells:
            return [self.drawn] * 30 + [self.repaired]
        if 0.3 <= board.mines / board.cells <= 0.65:
            return [self._lifelike]
        return [self.repaired]

    def drawn(self) -> Steps[int]:
        """A random layout, if it happens to be solvable: this favours none over another."""
        return (yield from self.if_solvable((yield from self.scattered())))

    def _huddled(self) -> Steps[int]:
        """A layout with its few safe cells all near the start, if it happens to be solvable."""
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

    def _lifelike(self) -> Steps[int]:
        """A repaired layout that is still a puzzle, or the nearest to one of a few."""
        bits, board = self.bits, self.board
        usual = max(1, _lone_numbers(bits, (yield from self.scattered())))
        # On a sparser board, haste would repair away many deductions that patience finds.
        hasty = min(board.width, board.height) >= _ROOMY and 5 * board.mines >= 2 * board.cells
        self.runner_up, nearest = 0, -1.0
        for _attempt in range(max(1, min(40, CELLS_TO_SAMPLE // board.cells))):
            if not (mines := (yield from self.repaired(DenseRepairer if hasty else Repairer))):
                continue
            merit = _lone_numbers(bits, mines) / usual / _LEAST_CLICKS
            walled_in = without(mines, bits.around(bits.everything ^ mines)).bit_count()
            # Over half full, even a random board walls in many mines.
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
        for cell in self.clear:
            mined.insert(cell, 0)
        yield 0.0
        mines = self.bits.pack(mined)
        yield 0.0
        return mines


def _lone_numbers(bits: Bitboard, mines: int) -> int:
    """The safe cells that no opening uncovers: on a dense board, nearly all of its 3BV."""
    blanks = without(bits.everything, bits.around(mines))
    return without(bits.everything ^ mines, bits.around(blanks)).bit_count()


def scaled(work: Steps[int], part: float, parts: int) -> Steps[int]:
    """Report the work's progress as one of several equal parts, with `part` of them done."""
    try:
        while True:
            yield (part + next(work)) / parts
    except StopIteration as finished:
        answer: int = finished.value
        return answer

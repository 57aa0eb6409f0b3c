"""Deals layouts that logic alone can clear. docs/no-guess.md gives the method and its limits."""

from collections.abc import Callable
from random import Random

from game.errors import InputError
from game.rules.board import EXPERT, LEVELS, Board
from game.rules.layout import Layout, kept_clear, scatter
from game.solver.bitboard import Bitboard, without
from game.solver.mending import Mender, ToughMender
from game.solver.playthrough import Playthrough
from game.solver.solvability import is_solvable
from game.solver.steps import Steps
from game.solver.toughness import multi_clue_deductions
from game.text import _

# The work allowed before giving up, in steps.
_STEPS_FOR_ANY_BOARD = 20_000
_STEPS_FOR_EACH_CELL = 10
_TOUGH_ALLOWANCE = 3

_TINY = 36
"""Up to this many cells there is hardly room to mend, so layouts are also drawn at any density."""
_HANDFUL = 8
"""Up to this many safe cells beyond the first opening are simply tried out next to it."""

_TOUGH_FACTOR = 2.5
"""Twice the usual, and a margin, since the usual is estimated from a sample."""
_FEWEST_TOUGH_DEDUCTIONS = 2


class NoBoardError(InputError):
    """No layout of the kind asked for turned up within the work allowed."""


def deal_no_guess(board: Board, start: int, rng: Random, *, tough: bool = False) -> Steps[Layout]:
    """A layout that can be cleared from `start` without a guess, or else a `NoBoardError`."""
    dealer = _Dealer(board.checked(), start, rng)
    allowed = _STEPS_FOR_ANY_BOARD + _STEPS_FOR_EACH_CELL * dealer.safe_cells
    if tough:
        mines = yield from _within(allowed * _TOUGH_ALLOWANCE, dealer.tough())
    else:
        mines = yield from _within(allowed, dealer.ordinary())
    if mines is None:
        raise _no_board(board, tough=tough)
    return dealer.bits.layout(mines)


def _within(steps: int, work: Steps[int]) -> Steps[int | None]:
    """The work's answer if it comes in time, with progress that never runs backwards."""
    furthest = 0.0
    try:
        for step in range(steps):
            # Any attempt may fail at its very end, so the last stretch shows the steps used up.
            furthest = max(furthest, next(work))
            yield 0.9 * furthest + (1 - 0.9 * furthest) * step / steps
    except StopIteration as finished:
        answer: int = finished.value
        return answer
    return None


def _no_board(board: Board, *, tough: bool) -> NoBoardError:
    if tough:
        message = _("No tough {width}×{height} board with this many mines was found from there.")
    else:
        message = _("No {width}×{height} board with this many mines was found that needs no guess.")
    return NoBoardError(message.format(width=board.width, height=board.height))


class _Dealer:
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

    def ordinary(self) -> Steps[int]:
        """Try each suitable method in turn, for as long as it takes."""
        methods = self._methods()
        while True:
            for method in methods:
                yield 0.0
                if mines := (yield from method()):
                    return mines

    def tough(self) -> Steps[int]:
        samples = max(1, min(32, 10_000 // self.board.cells))
        total = 0
        for sample in range(samples):
            total += yield from _scaled(self._usual_deductions(), sample, 2 * samples)
        wanted = max(_FEWEST_TOUGH_DEDUCTIONS, _TOUGH_FACTOR * total / samples)
        while True:
            yield 0.5
            mines = yield from _scaled(self._mended(ToughMender), 2, 4)
            if mines and (yield from _scaled(self._deductions(mines), 3, 4)) >= wanted:
                return mines

    def _usual_deductions(self) -> Steps[int]:
        mines = yield from _scaled(self.ordinary(), 0, 2)
        return (yield from _scaled(self._deductions(mines), 1, 2))

    def _deductions(self, mines: int) -> Steps[int]:
        return multi_clue_deductions(Playthrough(self.bits, mines, self.start))

    def _methods(self) -> list[Callable[[], Steps[int]]]:
        board = self.board
        if board.kind in LEVELS.values():
            return [self._drawn]
        if board.cells <= _TINY:
            return [self._drawn] * 8 + [self._mended]
        if self.safe_cells - len(self.clear) <= _HANDFUL:
            return [self._huddled, self._mended]
        if board.cells <= EXPERT.cells and board.mines * EXPERT.cells <= EXPERT.mines * board.cells:
            return [self._drawn] * 30 + [self._mended]
        return [self._mended]

    def _drawn(self) -> Steps[int]:
        """A random layout, if it happens to be solvable: this favours none over another."""
        return self._if_solvable(self._scattered())

    def _huddled(self) -> Steps[int]:
        """A layout with its few safe cells all near the start, if it happens to be solvable."""
        bits = self.bits
        safe = sum(map(bits.only, self.clear))
        for _cell in range(self.safe_cells - len(self.clear)):
            safe |= bits.sample(without(bits.around(safe) & bits.everything, safe), 1, self.rng)
            yield 0.0
        return (yield from self._if_solvable(bits.everything ^ safe))

    def _mended(self, kind: type[Mender] = Mender) -> Steps[int]:
        mender = kind(self.bits, self._scattered(), self.start, self.rng)
        yield 0.0
        if (yield from mender.mend()):
            return mender.mines
        return 0

    def _if_solvable(self, mines: int) -> Steps[int]:
        return mines if (yield from is_solvable(Playthrough(self.bits, mines, self.start))) else 0

    def _scattered(self) -> int:
        mined = scatter(self.board.mines, self.board.cells - len(self.clear), self.rng)
        for cell in self.clear:
            mined.insert(cell, 0)
        return self.bits.pack(mined)


def _scaled(work: Steps[int], part: int, parts: int) -> Steps[int]:
    """Report the work's progress as one of several equal parts."""
    try:
        while True:
            yield (part + next(work)) / parts
    except StopIteration as finished:
        answer: int = finished.value
        return answer

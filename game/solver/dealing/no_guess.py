"""Deals layouts that logic alone can clear."""

from random import Random

from game.rules.board import Board
from game.rules.layout import Layout
from game.solver.dealing.bitboard import RandomCells
from game.solver.dealing.dealer import CELLS_TO_SAMPLE, Dealer, NoBoardError, scaled, within
from game.solver.dealing.playthrough import Playthrough
from game.solver.dealing.tough_repair import ToughRepairer
from game.solver.dealing.toughness import multi_clue_deductions
from game.steps import Steps
from game.text import _

__all__ = ["NoBoardError", "deal_no_guess"]

# The work allowed before giving up, in steps.
_STEPS_FOR_ANY_BOARD = 30_000
_STEPS_FOR_EACH_CELL = 10
_TOUGH_ALLOWANCE = 10

_TOUGH_FACTOR = 2
_VARIED_TOUGH_FACTOR = 2.3
"""A layout chosen from hundreds for its count seems less tough to anyone who counts otherwise."""
_FEWEST_TOUGH_DEDUCTIONS = 2
_SMALL = 1000
"""Up to this many cells a layout is quick to judge, so the best so far is also varied."""
_VARIATIONS = 10
_CELLS_TO_TOUGHEN = 500_000
"""Attempts at a tough layout stop when they add up to this, as sparse boards may have none."""


def deal_no_guess(board: Board, start: int, rng: Random, *, tough: bool = False) -> Steps[Layout]:
    """A layout that can be cleared from `start` without a guess, or else a `NoBoardError`."""
    dealer = _ToughDealer(board.checked(), start, rng)
    allowed = _STEPS_FOR_ANY_BOARD + _STEPS_FOR_EACH_CELL * dealer.safe_cells
    if dealer.is_hopeless():
        raise _no_board(board, tough=False)
    # Two cells wide, each rung is all safe or all mines, so a single clue always decides.
    if tough and min(board.width, board.height) == 2:
        raise _no_board(board, tough=True)
    yield 0.0
    if tough:
        mines = yield from within(allowed * _TOUGH_ALLOWANCE, dealer.tough())
    else:
        mines = yield from within(allowed, dealer.ordinary())
    if not mines:
        raise _no_board(board, tough=tough)
    yield 1.0
    return dealer.bits.layout(mines)


def _no_board(board: Board, *, tough: bool) -> NoBoardError:
    if tough:
        message = _("No tough {width}×{height} board with this many mines was found from there.")
    else:
        message = _("No {width}×{height} board with this many mines was found that needs no guess.")
    return NoBoardError(message.format(width=board.width, height=board.height))


class _ToughDealer(Dealer):
    def tough(self) -> Steps[int]:
        """Measure ordinary layouts, then toughen one after another until one is well beyond."""
        samples = max(1, min(32, CELLS_TO_SAMPLE // self.board.cells))
        total = 0
        for sample in range(samples):
            total += yield from scaled(self._usual_deductions(), sample, 4 * samples)
        # The margin is for a sample that happened to be easy.
        usual = (total + 2 * total**0.5 + 1) / samples
        small = self.board.cells <= _SMALL
        factor = _VARIED_TOUGH_FACTOR if small else _TOUGH_FACTOR
        wanted = max(_FEWEST_TOUGH_DEDUCTIONS, factor * usual)
        best = most = 0
        for attempt in range(max(4, min(2000, _CELLS_TO_TOUGHEN // self.board.cells))):
            yield 0.25
            varying = small and best and attempt % _VARIATIONS
            work = self._varied(best) if varying else self.repaired(ToughRepairer)
            if mines := (yield from scaled(work, 0.5, 2)):
                count = yield from scaled(self._deductions(mines), 3, 4)
                if small and count >= most:
                    # Otherwise the variations would only learn to trip up one order of play.
                    play = Playthrough(self.bits, mines, self.start)
                    other = yield from scaled(multi_clue_deductions(play, backwards=True), 3, 4)
                    count = min(count, other)
                if count >= wanted:
                    return mines
                if count >= most:
                    best, most = mines, count
        return 0

    def _varied(self, mines: int) -> Steps[int]:
        """The layout with two mines moved, if it is still solvable."""
        bits, random_cells = self.bits, RandomCells(self.bits.length, self.rng)
        free = bits.everything ^ mines ^ sum(map(bits.only, self.clear))
        count = min(2, mines.bit_count(), free.bit_count())
        moved = random_cells.sample(mines, count) | random_cells.sample(free, count)
        return self.if_solvable(mines ^ moved)

    def _usual_deductions(self) -> Steps[int]:
        mines = yield from scaled(self.ordinary(), 0, 2)
        return (yield from scaled(self._deductions(mines), 1, 2))

    def _deductions(self, mines: int) -> Steps[int]:
        return multi_clue_deductions(Playthrough(self.bits, mines, self.start))

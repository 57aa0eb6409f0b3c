"""Deals layouts that logic alone can clear."""

from random import Random

from game.rules.board import Board
from game.rules.layout import Layout
from game.solver.dealing.dealer import Dealer, NoBoardError, within
from game.steps import Steps
from game.text import _

__all__ = ["NoBoardError", "deal_no_guess"]

# The work allowed before giving up, in steps.
_STEPS_FOR_ANY_BOARD = 30_000
_STEPS_FOR_EACH_CELL = 10


def deal_no_guess(board: Board, start: int, rng: Random) -> Steps[Layout]:
    """Return a layout that can be cleared from `start` with no guess, or raise `NoBoardError`."""
    dealer = Dealer(board.checked(), start, rng)
    if not dealer.is_hopeless():
        yield 0.0
        allowed = _STEPS_FOR_ANY_BOARD + _STEPS_FOR_EACH_CELL * dealer.safe_cells
        if mines := (yield from within(allowed, dealer.ordinary())):
            yield 1.0
            return dealer.bits.layout(mines)
    message = _(
        "The game couldn’t make a no-guess {width}×{height} board with this many mines. "
        "Try fewer mines."
    )
    raise NoBoardError(message.format(width=board.width, height=board.height))

"""Dealing and solving from a script. The names below are public; the modules behind them are not.

Each function runs to its end. The page runs the same work in slices, and loads only the modules
that it needs, which is why these import theirs when called.
"""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from game.rules import Board, Layout, Position
from game.steps import finish

if TYPE_CHECKING:
    from game.solver.hints import Hint

__all__ = ["deal", "hint", "probabilities", "sample"]


def deal(board: Board, start: int, rng: Random | None = None, *, tough: bool = False) -> Layout:
    """A layout that logic alone clears from `start`. A `ValueError` says if none was found."""
    from game.solver.dealing.no_guess import deal_no_guess

    return finish(
        deal_no_guess(board, board.checked().grid().checked(start), rng or Random(), tough=tough)
    )


def hint(position: Position, near: int = 0) -> "Hint":
    """The easiest deduction close to the cell `near`, or else the best guess."""
    from game.solver.hints import find_hint

    return finish(find_hint(position, position.grid.checked(near)))


def probabilities(position: Position) -> tuple[Sequence[float | None], bool]:
    """Each cell's chance of being a mine, None if it is open; and whether these are exact."""
    from game.solver import probability

    return finish(probability.probabilities(position))


def sample(position: Position, rng: Random | None = None) -> Layout:
    """A layout, uniform among those that fit the numbers and the total. Flags bind nothing.

    A `ValueError` says if none fits, or if the position is too tangled to count them.
    """
    from game.solver import sampling
    from game.solver.effort import Effort
    from game.solver.knowledge import Knowledge

    return finish(sampling.sample(Knowledge(position, Effort()), rng or Random()))

"""Dealing and solving for scripts. The names below are public; the modules behind them are not.

Each function here runs to its end. The page runs the same work in slices, and loads only the
modules that it needs, so these functions import theirs when they are called.

These words are used throughout the solver. A *clue* is an open number. The *frontier* is the
covered cells that touch a clue, and the *interior* is all the other covered cells. The *total* is
the number of mines on the board. The *work cap* is the point at which a search gives up, so that no
position can take minutes.
"""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from game.rules import Board, Layout, Position
from game.steps import finish

if TYPE_CHECKING:
    from game.solver.hints import Hint

__all__ = ["deal", "hint", "probabilities", "sample"]


def deal(
    board: Board, start: int, rng: Random | None = None, *, grade: str | None = None
) -> Layout:
    """Return a layout that logic alone clears from `start`.

    `grade` is "easy", "medium", "hard" or "evil", or None for any. A `ValueError` says if the
    grade is unknown, or if no such layout was found.
    """
    from game.solver.dealing.graded import deal_graded
    from game.solver.dealing.grading import GRADES
    from game.solver.dealing.no_guess import deal_no_guess

    start, rng = board.checked().grid().checked(start), rng or Random()
    if grade is None:
        return finish(deal_no_guess(board, start, rng))
    if grade not in GRADES:
        raise ValueError(f"the grade must be one of {', '.join(GRADES)}, not {grade!r}")
    return finish(deal_graded(board, start, rng, grade))


def hint(position: Position, near: int = 0) -> "Hint":
    """Return the easiest deduction close to the cell `near`, or else the best guess."""
    from game.solver.hints import find_hint

    return finish(find_hint(position, position.grid.checked(near)))


def probabilities(position: Position) -> tuple[Sequence[float | None], bool]:
    """Return each cell's chance of a mine (None if it is open), and whether these are exact."""
    from game.solver import probability

    return finish(probability.probabilities(position))


def sample(position: Position, rng: Random | None = None) -> Layout:
    """Draw a random layout that fits the numbers and the total. Flags are ignored.

    Every such layout is equally likely. A `ValueError` says if none fits, or if the position is too
    tangled to count them.
    """
    from game.solver import sampling
    from game.solver.effort import Effort
    from game.solver.knowledge import Knowledge

    return finish(sampling.sample(Knowledge(position, Effort()), rng or Random()))

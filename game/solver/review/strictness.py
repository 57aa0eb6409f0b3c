"""For Strict: decides whether the numbers proved a dig safe. Flags prove nothing."""

from collections.abc import Sequence

from game.rules import Move, Position
from game.solver.effort import Effort, TooTangledError
from game.solver.knowledge import SAFE, Knowledge
from game.solver.probability import odds_from
from game.steps import Steps


def is_plainly_safe(position: Position, cell: int) -> bool:
    """Check for a number beside the cell whose mines are each shown by a single number.

    That proves most digs, and takes no longer on a huge board than on a small one.
    """
    cells, neighbours, is_open = position.cells, position.grid.neighbours, position.is_open

    def covered_around(clue: int) -> list[int]:
        return [near for near in neighbours(clue) if not is_open(near)]

    def is_plain_mine(at: int) -> bool:
        return any(len(covered_around(it)) == cells[it] for it in filter(is_open, neighbours(at)))

    return any(
        sum(near != cell and is_plain_mine(near) for near in covered_around(clue)) == cells[clue]
        for clue in filter(is_open, neighbours(cell))
    )


def vetted(position: Position, move: Move) -> Steps[Move]:
    """Return the move itself if it may stand, or else the guess that loses in its place."""
    return (
        move.as_guess() if (yield from _could_be_mined(position, position.dug_by(move))) else move
    )


def _could_be_mined(position: Position, dug: Sequence[int]) -> Steps[bool]:
    """Past the work cap a proof may have been missed, so the answer is then False."""
    known = Knowledge(position, Effort())
    for deduce in known.start, known.follow_overlaps:
        yield from deduce()
        if all(known.states[cell] == SAFE for cell in dug):
            return False
    try:
        odds = yield from odds_from(known)
    except TooTangledError:
        return False
    return odds.exact and any(odds.chances[cell] for cell in dug)

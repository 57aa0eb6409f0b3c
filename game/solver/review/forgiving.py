"""For Fair mode: decides whether a losing dig was a forced guess, and if so moves the mines."""

from collections.abc import Sequence
from random import Random

from game.rules import Layout, Position
from game.rules.grid import selector
from game.solver.effort import TooTangledError
from game.solver.knowledge import MINED, UNKNOWN, ContradictionError
from game.solver.probability import WORK_CAP
from game.solver.review.verdict import VerdictKind, kind_of_dig
from game.solver.sampling import fill, sample
from game.solver.search import search, sparing
from game.steps import Steps

_LAID_AFRESH = 1024
"""A board with more cells keeps what it can of its layout, so the change is small to store."""
_IS_UNKNOWN, _IS_MINED = selector(UNKNOWN), selector(MINED)


def forgive(
    position: Position, layout: Layout, dug: Sequence[int], rng: Random
) -> Steps[Layout | None]:
    """Return a layout that fits the position and leaves all of `dug` safe.

    Return None only if it is proven that no such layout exists, or that another cell was safe.
    `TooTangledError` says that neither a layout nor a proof was found.
    """
    kind = yield from kind_of_dig(position, [cell for cell in dug if layout.mined[cell]])
    if kind not in (VerdictKind.FORCED, None):  # In doubt, side with the player.
        return None
    if kind:
        like = layout if position.grid.size > _LAID_AFRESH else None
        try:
            return (yield from sample(sparing(position, dug), rng, like, WORK_CAP))
        except TooTangledError:
            pass
        except ContradictionError:  # A chord that was bound to hit one mine or another.
            return None
    return (yield from _any_layout(position, layout, dug, rng))


def _any_layout(
    position: Position, layout: Layout, dug: Sequence[int], rng: Random
) -> Steps[Layout | None]:
    known = sparing(position, dug)
    frontier = yield from search(known, layout.mined)
    if frontier is None:
        return None
    mined, interior = known.states.translate(_IS_MINED), known.states.translate(_IS_UNKNOWN)
    for cell, mines in frontier.items():
        mined[cell], interior[cell] = mines, 0
        if known.effort.spend(1):
            yield known.effort.progress
    fill(mined, interior, position.mines, rng, layout)
    yield known.effort.progress
    return Layout(position.grid, mined)

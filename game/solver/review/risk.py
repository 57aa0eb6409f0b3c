"""The chance that a move hits any mine. The cells of a chord are not independent."""

from collections.abc import Sequence
from math import nextafter
from typing import NamedTuple

from game.rules import Position
from game.solver.knowledge import ContradictionError
from game.solver.probability import Odds, odds_from
from game.solver.search import sparing
from game.steps import Steps


class Risk(NamedTuple):
    chance: float
    """Exactly 1 only if that is proven."""
    exact: bool


def joint_risk(position: Position, odds: Odds, cells: Sequence[int]) -> Steps[Risk]:
    """Each cell in turn adds its chance of a mine, given that those before it are safe."""
    risk, exact = 0.0, odds.exact
    for taken, cell in enumerate(cells):
        if taken and odds.chances[cells[taken - 1]]:
            known = sparing(position, cells[:taken])
            try:
                yield from known.start()
                odds = yield from odds_from(known)
            except ContradictionError:
                return Risk(1.0, exact=True)
        if odds.chances[cell] == 1:
            return Risk(1.0, exact=True)
        risk += (1 - risk) * (odds.chances[cell] or 0.0)
        exact &= odds.exact
    return Risk(min(risk, nextafter(1, 0)), exact)

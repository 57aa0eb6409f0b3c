"""Approximates the chances of a mine where there are too many layouts to count."""

from game.solver.counting import Part
from game.solver.effort import Effort
from game.steps import Steps

_ROUNDS = 12
_MARGIN = 0.005


def estimate(part: Part, density: float, effort: Effort) -> Steps[dict[int, float]]:
    """Estimate the chances in a part that is too tangled to count.

    Every cell starts at `density`. Then each clue in turn scales its cells' odds to fit its number.
    """
    chances: dict[int, float] = {}
    for _round in range(_ROUNDS):
        for clue, groups in part.groups.items():
            cells = [cell for group in groups for cell in group.cells]
            current = [chances.get(cell, density) for cell in cells]
            need, expected = part.needs[clue], sum(current)
            up, down = need / expected, (len(cells) - need) / (len(cells) - expected)
            for cell, chance in zip(cells, current, strict=True):
                chances[cell] = hedged(chance * up / (chance * up + (1 - chance) * down))
            if effort.spend(10 + 4 * len(cells)):
                yield effort.progress
    return chances


def hedged(chance: float) -> float:
    """Keep an estimate away from 0 and 1, so that it is never mistaken for a proof."""
    return min(max(chance, _MARGIN), 1 - _MARGIN)

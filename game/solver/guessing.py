"""Which cell to try when none is provably safe."""

from game.rules import Position
from game.solver.effort import Effort, batches
from game.solver.probability import Odds
from game.solver.steps import Steps

_TIE = 1e-9


def safest_cell(position: Position, odds: Odds, near: int, effort: Effort) -> Steps[int]:
    """The lowest chance of a mine; among equals the likeliest to help, then the nearest."""
    grid, chances = position.grid, odds.chances
    lowest = 1.0
    for batch in batches(chances, 4096):
        lowest = min(lowest, min([each for each in batch if each is not None], default=1.0))
        if effort.tires(len(batch) // 3):
            yield effort.progress

    # A cell that is proven safe does not tie with one that is merely very nearly so.
    limit = lowest * (1 + _TIE)
    best, best_rank = near, (-1.0, 0)
    for cell, chance in enumerate(chances):
        tied = chance is not None and chance <= limit
        if tied:
            promise = _promise(odds, grid.neighbours(cell)) if lowest else 0.0
            if promise >= best_rank[0]:
                rank = (promise, -grid.distance(cell, near))
                if rank > best_rank:
                    best, best_rank = cell, rank
        if effort.tires(16 if tied else 1):
            yield effort.progress
    return best


def _promise(odds: Odds, neighbours: list[int]) -> float:
    """Roughly the chance that the number shown clears its other neighbours; 0 if it has none."""
    clear, informative = 1.0, False
    for cell in neighbours:
        chance = odds.chances[cell]
        if chance is not None and chance < 1:
            clear *= 1 - chance
            informative = True
    return round(clear, 9) if informative else 0.0

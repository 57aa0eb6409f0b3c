"""A second opinion for skins whose shapes mislead, such as outlined digits or a bomb for a flag.

It goes by the ground that each mark lies on, and leaves the numbers to the rules.
"""

from math import dist

from game.features.analyse.picture.clusters import Cluster
from game.features.analyse.picture.evidence import DIGITS, Group, by_shape
from game.rules.grid import Grid
from game.rules.position import FLAG, HIDDEN, MINE, QUESTION, WRONG_FLAG

_FEWEST_NUMBERS = 15
"""Fewer numbers than this could fit the rules by chance."""
_APART = 20
_CLEAR = 0.2
"""A small digit whose shape costs less than this is not overruled."""
_RULED_OUT = 12.0
_OTHER_NUMBER = 1.0


def deduce(clusters: list[Cluster], grid: Grid) -> list[Group] | None:
    """Weigh the groups anew, or return None if the grounds do not tell cover from open."""
    groups = by_shape(clusters, grid)
    plain = [group for group in groups if not group.clusters[0].ink]
    inked = [group for group in groups if group.clusters[0].ink]
    if not plain or not inked:
        return None
    clear = [group for group in inked if min(map(group.costs.__getitem__, DIGITS[:3])) < _CLEAR]
    commonest = (clear or inked)[0]
    cover = max(plain[:3], key=lambda group: _apart(group, commonest) * len(group.cells) ** 0.25)
    if _apart(cover, commonest) < _APART:
        return None
    opened = [group for group in groups if _apart(group, commonest) < _apart(group, cover)]
    open_cells = {cell for group in opened for cell in group.cells}
    numbers = 0
    for group in groups:
        costs, is_inked = group.costs, bool(group.clusters[0].ink)
        if group.cells[0] not in open_cells:
            best = min(costs.values())
            costs.update({value: best + _RULED_OUT for value in costs if value < HIDDEN})
            if is_inked:
                costs[FLAG] = min(costs[FLAG], best - 1)
        elif not is_inked:
            costs[HIDDEN] += _RULED_OUT
        else:
            room = min(len(set(grid.neighbours(cell)) - open_cells) for cell in group.cells)
            _weigh_number(group, room)
            numbers += len(group.cells) * (group.likeliest in DIGITS)
    if any(group.likeliest != group.clusters[0].shape for group in clear):
        return None
    return groups if numbers >= _FEWEST_NUMBERS else None


def _weigh_number(group: Group, room: int) -> None:
    """Of many like numbers, one usually has only mines round it. So the least room is the value."""
    costs = group.costs
    for value in range(room + 1):
        costs[value] = min(costs[value] / 2, _OTHER_NUMBER + (value < room))
    for value in (*range(room + 1, 9), HIDDEN, FLAG, QUESTION, MINE, WRONG_FLAG):
        costs[value] += min(_RULED_OUT, 3 * len(group.cells))


def _apart(one: Group, other: Group) -> float:
    return dist(one.clusters[0].ground, other.clusters[0].ground)

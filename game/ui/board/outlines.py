"""The geometry of outlining groups of cells and labelling them. Lengths are in cells."""

from collections.abc import Callable, Collection, Iterator, Sequence
from math import dist, inf
from typing import NamedTuple

Spot = tuple[int, int]
"""A column and a row."""

_SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))


class Region(NamedTuple):
    """Cells to outline together."""

    cells: tuple[int, ...]
    kind: str
    """The value of its `data-region` attribute, which the styles use."""
    label: str = ""
    faded: bool = False


def outline(spots: Collection[Spot], inset: float) -> str:
    """An SVG path round these cells, drawn `inset` inside their edge."""
    lines = []
    for x, y in spots:
        for out_x, out_y in _SIDES:
            if (x + out_x, y + out_y) in spots:
                continue
            ends = []
            for along_x, along_y in ((out_y, out_x), (-out_y, -out_x)):
                reach = 0.5
                if (x + along_x, y + along_y) not in spots:
                    reach -= inset
                elif (x + along_x + out_x, y + along_y + out_y) in spots:
                    reach += inset
                end_x = x + 0.5 + out_x * (0.5 - inset) + along_x * reach
                end_y = y + 0.5 + out_y * (0.5 - inset) + along_y * reach
                ends.append(f"{end_x:.2f} {end_y:.2f}")
            lines.append("M" + "L".join(ends))
    return "".join(lines)


def depths(groups: Sequence[set[Spot]]) -> list[int]:
    """How far in to draw each outline, so that groups which overlap never share a line."""
    chosen: list[int] = []
    for group in groups:
        taken = {depth for other, depth in zip(groups, chosen, strict=False) if other & group}
        chosen.append(min(set(range(len(groups))) - taken))
    return chosen


def pieces(spots: Collection[Spot]) -> list[list[Spot]]:
    """Split the cells into the parts that are joined by their sides."""
    found: list[list[Spot]] = []
    left = set(spots)
    while left:
        found.append(reached := [min(left)])
        for x, y in reached:
            left.discard((x, y))
            beside = [(x + across, y + down) for across, down in _SIDES]
            reached.extend([spot for spot in beside if spot in left and spot not in reached])
    return found


def bridges(spots: Collection[Spot]) -> str:
    """An SVG path that ties the pieces of a group together. It keeps clear of the digits."""
    (joined, *others), lines = pieces(spots), []
    while others:
        _length, (x, y), (to_x, to_y), piece = min(
            (dist(a, b), a, b, piece) for piece in others for a in joined for b in piece
        )
        across, down = (to_x > x) - (to_x < x), (to_y > y) - (to_y < y)
        aside_x, aside_y = (0 if across else 0.4), (0 if down else 0.4)
        start = x + 0.5 + 0.4 * across + aside_x, y + 0.5 + 0.4 * down + aside_y
        end = to_x + 0.5 - 0.4 * across + aside_x, to_y + 0.5 - 0.4 * down + aside_y
        lines.append("M{:.2f} {:.2f}L{:.2f} {:.2f}".format(*start, *end))
        joined += piece
        others.remove(piece)
    return "".join(lines)


class LabelPlace(NamedTuple):
    """The middle of a label, and how many cells wide it may be."""

    x: float
    y: float
    width: float
    at_foot: bool = False
    """Whether it lies at the foot of a cell, to keep clear of what the cell shows."""


def label_places(groups: Sequence[set[Spot]], busy: Collection[Spot]) -> list[LabelPlace]:
    """Put each group's label inside it, if possible on cells that are in no inner group.

    On a `busy` cell, or one that has a label already, it moves to the foot of the cell.
    """
    chosen: dict[int, LabelPlace] = {}
    taken = set(busy)
    for at in sorted(range(len(groups)), key=lambda at: len(groups[at])):
        group = groups[at]
        inner = set[Spot]().union(*(other for other in groups if other < group))
        middle_x, middle_y = (sum(each) / len(group) for each in zip(*group, strict=True))
        options = []
        for spots in _runs(group):
            x, y = (sum(each) / len(spots) for each in zip(*spots, strict=True))
            width, crowded = len({column for column, _row in spots}), not taken.isdisjoint(spots)
            if crowded:
                y = spots[-1][1] + 0.4
            off_centre = abs(x - middle_x) + abs(y - middle_y)
            cost = not inner.isdisjoint(spots), crowded, -width, -len(spots), off_centre
            options.append((cost, LabelPlace(x + 0.5, y + 0.5, width, crowded), spots))
        _cost, chosen[at], spots = min(options)
        taken.update(spots)
    return [chosen[at] for at in range(len(groups))]


def tab_place(group: set[Spot], clutter: Callable[[Spot], float]) -> LabelPlace | None:
    """A place just outside the group, halfway along its longest free side.

    Inside a group that holds another, a label would seem to be about the leftover cells.
    `clutter` says how bad it is to cover a cell, and is infinite where that must not happen.
    """
    options = []
    for out_x, out_y in _SIDES:
        edge = max(x * out_x + y * out_y for x, y in group)
        side = [(x + out_x, y + out_y) for x, y in group if x * out_x + y * out_y == edge]
        x, y = (sum(each) / len(side) + 0.5 for each in zip(*side, strict=True))
        covered = [spot for spot in side if dist((spot[0] + 0.5, spot[1] + 0.5), (x, y)) <= 1]
        width = max(len(side), 2) if out_y else 1
        cost = sum(map(clutter, covered or side)) - 4 * len(side)
        options.append((cost, LabelPlace(x, y - 0.33 * out_y, width)))
    cost, place = min(options)
    return place if cost < inf else None


def _runs(group: set[Spot]) -> Iterator[list[Spot]]:
    """Each cell, and each pair of cells that share a side."""
    for x, y in group:
        yield [(x, y)]
        yield from ([(x, y), other] for other in ((x + 1, y), (x, y + 1)) if other in group)

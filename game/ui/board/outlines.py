"""The geometry of outlining groups of cells and labelling them. Lengths are in cells."""

from collections.abc import Collection, Iterator, Sequence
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


def in_one_piece(spots: Collection[Spot]) -> bool:
    reached = [next(iter(spots))]
    for x, y in reached:
        beside = [(x + across, y + down) for across, down in _SIDES]
        reached.extend([spot for spot in beside if spot in spots and spot not in reached])
    return len(reached) == len(spots)


class LabelPlace(NamedTuple):
    """The middle of a label, and how many cells wide it may be."""

    x: float
    y: float
    width: int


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
            options.append((cost, LabelPlace(x + 0.5, y + 0.5, width), spots))
        _cost, chosen[at], spots = min(options)
        taken.update(spots)
    return [chosen[at] for at in range(len(groups))]


def _runs(group: set[Spot]) -> Iterator[list[Spot]]:
    """Each cell, and each pair of cells that share a side."""
    for x, y in group:
        yield [(x, y)]
        yield from ([(x, y), other] for other in ((x + 1, y), (x, y + 1)) if other in group)

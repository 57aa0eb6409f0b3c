"""The geometry of outlining groups of cells and labelling them. Lengths are in cells."""

from collections.abc import Collection, Iterator, Mapping, Sequence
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


def label_places(
    groups: Sequence[set[Spot]],
    busy: Collection[Spot],
    before: Mapping[frozenset[Spot], tuple[float, int]] | None = None,
    rows: int = 0,
) -> list[tuple[float, int]]:
    """Choose for each group a point on a top or bottom edge, clear of the other labels.

    An edge is better if it is long, belongs to no other group, and is away from `busy` cells.
    A label stays where it was `before`, unless it would hide another label or a busy cell.
    """
    chosen: dict[int, tuple[float, int]] = {}
    placed = [frozenset(group) in (before or ()) for group in groups]
    for at in sorted(range(len(groups)), key=lambda at: (not placed[at], len(groups[at]))):
        others = set[Spot]().union(*groups[:at], *groups[at + 1 :])
        options = []
        for x, y, inside, outside in _edges(groups[at]):
            clashes = sum(y == row and abs(x - column) < 2 for column, row in chosen.values())
            cost = 20 * clashes + 2 * (len(inside) == 1) + 2 * any(s in others for s in inside)
            cost += 3 * any(spot in busy for spot in (*inside, *outside))
            # At the rim a label moves inwards, where it can cover the cells on either side.
            if y in (0, rows) and len(inside) == 1:
                column, row = inside[0]
                cost += 15 * any((column + side, row) in busy for side in (-1, 1))
            if before and before.get(frozenset(groups[at])) == (x, y):
                cost -= 9
            options.append((cost + any(spot in others for spot in outside), y, x))
        _cost, y, x = min(options)
        chosen[at] = x, y
    return [chosen[at] for at in range(len(groups))]


def _edges(group: set[Spot]) -> Iterator[tuple[float, int, list[Spot], list[Spot]]]:
    """Each top or bottom edge of one or two cells: its middle, and the cells on either side."""
    for x, y in group:
        for down in (-1, 1):
            for width in (1, 2):
                inside = [(x + step, y) for step in range(width)]
                outside = [(column, y + down) for column, _row in inside]
                if group.issuperset(inside) and group.isdisjoint(outside):
                    yield x + width / 2, y + (down > 0), inside, outside

"""How cells meet, worked out from their corners. A seam is not joined, as it is not on screen."""

from collections.abc import Container, Iterable
from functools import lru_cache
from math import atan2
from typing import TypeAlias

from game.geometry.tiling import Point, Tiling

Spot: TypeAlias = tuple[int, int]
"""A cell's x and y."""


def beside(tiling: Tiling, spot: Spot, among: Container[Spot]) -> list[Spot]:
    """Those of these cells that share a side with this one."""
    (x, y), own = spot, _corners(tiling, *spot)
    near = ((x + across, y + down) for across, down in tiling.steps(x, y))
    return [other for other in near if other in among and len(own & _corners(tiling, *other)) > 1]


def pieces(tiling: Tiling, spots: Iterable[Spot]) -> list[list[Spot]]:
    """Split the cells into the parts that are joined by their sides."""
    found, left = [], set(spots)
    while left:
        found.append(reached := [min(left)])
        left.difference_update(reached)
        for spot in reached:
            joined = beside(tiling, spot, left)
            left.difference_update(joined)
            reached.extend(joined)
    return found


def rings(tiling: Tiling, x: int, y: int) -> list[list[Spot]]:
    """For each corner of a cell, the cells that meet there, clockwise. Edges are ignored."""
    near = [(x, y), *((x + across, y + down) for across, down in tiling.steps(x, y))]
    return [
        _clockwise(tiling, [spot for spot in near if corner in _corners(tiling, *spot)], corner)
        for corner in sorted(_corners(tiling, x, y))
    ]


def _clockwise(tiling: Tiling, spots: list[Spot], corner: Point) -> list[Spot]:
    def angle(spot: Spot) -> float:
        across, down = tiling.centre(*spot)
        return atan2(down - corner[1], across - corner[0])

    return sorted(spots, key=angle)


@lru_cache(maxsize=1024)
def _corners(tiling: Tiling, x: int, y: int) -> frozenset[Point]:
    """They are rounded, so that two cells agree on a corner that they share."""
    return frozenset((round(across, 6), round(down, 6)) for across, down in tiling.corners(x, y))

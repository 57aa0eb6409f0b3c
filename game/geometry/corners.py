"""How cells meet, worked out from their corners. A seam is not joined, as it is not on screen."""

from collections.abc import Iterable
from functools import lru_cache
from math import atan2
from typing import TypeAlias

from game.geometry.tiling import Point, Tiling

Spot: TypeAlias = tuple[int, int]
"""A cell's x and y."""


def count_pieces(tiling: Tiling, spots: Iterable[Spot]) -> int:
    """Count the outlines that it takes to draw these cells. A shared side joins two of them."""
    left, pieces = {_corners(tiling, *spot) for spot in spots}, 0
    while left:
        pieces += 1
        piece = [left.pop()]
        for corners in piece:
            beside = [other for other in left if len(corners & other) > 1]
            left.difference_update(beside)
            piece.extend(beside)
    return pieces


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

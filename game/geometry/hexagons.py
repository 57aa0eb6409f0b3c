"""Hexagons with pointed tops. Odd rows sit half a cell to the right."""

from collections.abc import Iterable
from math import sqrt

from game.geometry.tiling import Point, Tiling
from game.text import N_

_SIDE = 1 / sqrt(3)
_CORNERS = (0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)
"""From the centre, in half widths across and half sides down."""


class Hexagons(Tiling):
    id = "hex"
    name = N_("Hexagons")
    meaning = N_("Each cell touches 6 others.")
    levels = (8, 14, 14), (15, 22, 56), (21, 31, 133)
    pitch = 1, 1.5 * _SIDE

    def steps(self, x: int, y: int) -> Iterable[tuple[int, int]]:  # noqa: ARG002
        left = y % 2 - 1
        return (left, -1), (left + 1, -1), (-1, 0), (1, 0), (left, 1), (left + 1, 1)

    def corners(self, x: int, y: int) -> list[Point]:
        middle_x, middle_y = 2 * x + 1 + y % 2, 3 * y + 2
        return [((middle_x + right) / 2, (middle_y + down) * _SIDE / 2) for right, down in _CORNERS]

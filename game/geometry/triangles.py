"""Triangles. One points up where x + y is even, and down elsewhere."""

from collections.abc import Iterable
from math import sqrt

from game.geometry.tiling import Point, Tiling
from game.text import N_

_HALF_SIDE = 0.75
_HEIGHT = _HALF_SIDE * sqrt(3)


class Triangles(Tiling):
    id = "triangle"
    name = N_("Triangles")
    meaning = N_("Each cell touches 12 others, counting its corners.")
    levels = (10, 8, 8), (17, 14, 30), (21, 19, 70)
    pitch = _HALF_SIDE, _HEIGHT

    def steps(self, x: int, y: int) -> Iterable[tuple[int, int]]:
        tip = -1 if _points_up(x, y) else 1
        reach = {tip: 1, 0: 2, -tip: 2}
        return [
            (across, down)
            for down in (-1, 0, 1)
            for across in range(-reach[down], reach[down] + 1)
            if across or down
        ]

    def corners(self, x: int, y: int) -> list[Point]:
        corners = ((1, 0), (2, 1), (0, 1)) if _points_up(x, y) else ((0, 0), (2, 0), (1, 1))
        return [((x + right) * _HALF_SIDE, (y + down) * _HEIGHT) for right, down in corners]


def _points_up(x: int, y: int) -> bool:
    return (x + y) % 2 == 0

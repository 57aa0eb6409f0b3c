"""The usual board."""

from collections.abc import Iterable

from game.geometry.tiling import Point, Tiling
from game.text import N_

AROUND = [(across, down) for down in (-1, 0, 1) for across in (-1, 0, 1) if across or down]


class Squares(Tiling):
    id = "square"
    name = N_("Squares")
    meaning = N_("Each cell touches 8 others.")
    levels = (9, 9, 10), (16, 16, 40), (30, 16, 99)
    turns = True

    def steps(self, x: int, y: int) -> Iterable[tuple[int, int]]:  # noqa: ARG002
        return AROUND

    def corners(self, x: int, y: int) -> list[Point]:
        return [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]

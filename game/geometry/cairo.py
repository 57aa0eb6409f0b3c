"""Cairo pentagons.

Start from squares, and pull every second crossing of their lines apart into a short slanting edge.
Each cell gains that edge at one corner. At the opposite corner, it stops touching one neighbour.
"""

from collections.abc import Iterable
from math import sqrt

from game.geometry.squares import AROUND
from game.geometry.tiling import Point, Tiling
from game.text import N_

_PULL = (1 - 1 / sqrt(3)) / 2
"""How far each end of a short edge moves, across and down, to make angles of 120 degrees."""
_CLOCKWISE = (-1, -1), (1, -1), (1, 1), (-1, 1)


class Cairo(Tiling):
    id = "cairo"
    name = N_("Pentagons")
    meaning = N_("Each cell touches 7 others.")
    levels = (8, 11, 11), (15, 21, 49), (20, 31, 112)

    def steps(self, x: int, y: int) -> Iterable[tuple[int, int]]:
        return [step for step in AROUND if step != _cut_corner(x, y)]

    def corners(self, x: int, y: int) -> list[Point]:
        cut, corners = _cut_corner(x, y), []
        for right, down in _CLOCKWISE:
            # The margin keeps the cells along the top and the left on the board.
            at_x, at_y = x + (right + 1) // 2 + _PULL, y + (down + 1) // 2 + _PULL
            if (right, down) == cut:
                corners.append((at_x - right * _PULL, at_y - down * _PULL))
            elif (-right, -down) == cut:
                corners.append((at_x + down * _PULL, at_y - right * _PULL))
                corners.append((at_x - down * _PULL, at_y + right * _PULL))
            else:
                corners.append((at_x, at_y))
        return corners


def _cut_corner(x: int, y: int) -> tuple[int, int]:
    """The direction of the one diagonal neighbour that this cell does not touch."""
    return 1 if y % 2 == 0 else -1, 1 if x % 2 else -1

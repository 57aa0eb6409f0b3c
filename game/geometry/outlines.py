"""The outlines that a board can have. Links and saves name them, so their holes never change."""

from collections.abc import Callable
from typing import NamedTuple

from game.geometry.tiling import Tiling
from game.text import N_

SHORTEST_SIDE = 7
"""A smaller board would fall apart."""


class Outline(NamedTuple):
    name: str
    contains: Callable[[float, float], bool]
    """Takes a point whose x and y each run from -1 to 1 over the board."""


def _near(x: float, y: float, centre_x: float, centre_y: float, radius: float) -> bool:
    return (x - centre_x) * (x - centre_x) + (y - centre_y) * (y - centre_y) < radius * radius


def _heart(x: float, y: float) -> bool:
    return _near(abs(x), y, 0.51, -0.47, 0.51) or (y > -0.4 and abs(x) < min((1.1 - y) * 0.78, 1))


def _ring(x: float, y: float) -> bool:
    return _near(x, y, 0, 0, 1.02) and not _near(x, y, 0, 0, 0.39)


def _island(x: float, y: float) -> bool:
    north = (-0.42, -0.45, 0.6), (0.5, -0.25, 0.53)
    south = (0, 0, 0.5), (0.4, 0.5, 0.55), (-0.35, 0.5, 0.47)
    return any(_near(x, y, *hill) for hill in (*north, *south))


OUTLINES = {
    "heart": Outline(N_("Heart"), _heart),
    "ring": Outline(N_("Ring"), _ring),
    "island": Outline(N_("Island"), _island),
}


def holes(outline: str, tiling: Tiling, width: int, height: int) -> frozenset[int]:
    """The cells that are not part of the board, counted row by row."""
    centres = [tiling.centre(x, y) for y in range(height) for x in range(width)]
    across, down = zip(*centres, strict=True)
    xs, ys = _from_middle(across, width), _from_middle(down, height)
    inside = map(OUTLINES[outline].contains, xs, ys)
    return frozenset(cell for cell, kept in enumerate(inside) if not kept)


def _from_middle(places: tuple[float, ...], cells: int) -> list[float]:
    """Scale the centres of the cells so that the board's edges are at -1 and 1.

    They are rounded, because versions of Python add up floats in slightly different ways.
    """
    least, most = min(places), max(places)
    half = (most - least) / 2 * cells / (cells - 1)
    return [round((place - (least + most) / 2) / half, 6) for place in places]

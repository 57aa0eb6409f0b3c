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
    if y < -0.55 - 1.15 * abs(x):  # The dip is wide, so that large cells show it too.
        return False
    if y < -0.35:
        return abs(x) < 0.4 or _near(abs(x), y, 0.44, -0.4, 0.6)
    return abs(x) < (1.09 - y) * 0.92 and _near(abs(x), y, -0.6, -0.35, 1.63)


def _ring(x: float, y: float) -> bool:
    return _near(x, y, 0, 0, 1.02) and not _near(x, y, 0, 0, 0.42)


def _island(x: float, y: float) -> bool:
    hills = (-0.3, -0.42, 0.62), (0.5, -0.25, 0.5), (-0.5, 0.15, 0.52), (0, 0.4, 0.55)
    cape, bay = (0.5, 0.72, 0.36), (0.72, 0.24, 0.27)
    return any(_near(x, y, *land) for land in (*hills, cape)) and not _near(x, y, *bay)


OUTLINES = {
    "heart": Outline(N_("Heart"), _heart),
    "ring": Outline(N_("Ring"), _ring),
    "island": Outline(N_("Island"), _island),
}


def holes(outline: str, tiling: Tiling, width: int, height: int) -> frozenset[int]:
    """The cells that are not part of the board, counted row by row."""
    centres = [tiling.centre(x, y) for y in range(height) for x in range(width)]
    across, down = zip(*centres, strict=True)
    # Other rows may be shifted. Measuring by the first one makes the left half mirror the right.
    xs, ys = _from_middle(across, across[:width], width), _from_middle(down, down, height)
    inside = (abs(x) < 1 and OUTLINES[outline].contains(x, y) for x, y in zip(xs, ys, strict=True))
    return frozenset(cell for cell, kept in enumerate(inside) if not kept)


def _from_middle(places: tuple[float, ...], span: tuple[float, ...], cells: int) -> list[float]:
    """Scale the centres of the cells so that the edges of those in `span` are at -1 and 1.

    They are rounded, because versions of Python add up floats in slightly different ways.
    """
    least, most = min(span), max(span)
    half = (most - least) / 2 * cells / (cells - 1)
    return [round((place - (least + most) / 2) / half, 6) for place in places]

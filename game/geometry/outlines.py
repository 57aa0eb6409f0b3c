"""The outlines that a board can have. Links and saves name them, so their holes never change."""

from collections.abc import Callable
from itertools import chain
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
    """Four hills and a cape, less a bay."""
    on_land = (
        _near(x, y, -0.3, -0.42, 0.62)
        or _near(x, y, 0.5, -0.25, 0.5)
        or _near(x, y, -0.5, 0.15, 0.52)
        or _near(x, y, 0, 0.4, 0.55)
        or _near(x, y, 0.5, 0.72, 0.36)
    )
    return on_land and not _near(x, y, 0.72, 0.24, 0.27)


OUTLINES = {
    "heart": Outline(N_("Heart"), _heart),
    "ring": Outline(N_("Ring"), _ring),
    "island": Outline(N_("Island"), _island),
}


def holes(outline: str, tiling: Tiling, width: int, height: int) -> frozenset[int]:
    """The cells that are not part of the board, counted row by row."""
    period, contains = tiling.period, OUTLINES[outline].contains
    # The first few rows tell how far across every cell is, and the first few columns how far down.
    across = [[tiling.centre(x, y)[0] for x in range(width)] for y in range(period)]
    down = [[tiling.centre(x, y)[1] for y in range(height)] for x in range(period)]
    # Other rows may be shifted. Measuring by the first one makes the left half mirror the right.
    xs = [_from_middle(row, across[0]) for row in across]
    ys = [_from_middle(column, [*chain(*down)]) for column in down]
    return frozenset(
        row * width + column
        for row in range(height)
        for column, x in enumerate(xs[row % period])
        if not (abs(x) < 1 and contains(x, ys[column % period][row]))
    )


def _from_middle(places: list[float], span: list[float]) -> list[float]:
    """Scale the centres of a line of cells so that the edges of those in `span` are at -1 and 1.

    They are rounded, because versions of Python add up floats in slightly different ways.
    """
    least, most, cells = min(span), max(span), len(places)
    half = (most - least) / 2 * cells / (cells - 1)
    return [round((place - (least + most) / 2) / half, 6) for place in places]

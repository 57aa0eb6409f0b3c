"""Decide which cells of a lattice belong to the board.

A cell of a board has edges along its sides, or a mark in its middle, and nothing runs across its
sides. Text, counters and window frames pay no heed to the lattice, so they do cross it.
"""

from itertools import pairwise
from math import ceil, floor
from operator import add
from typing import NamedTuple

from game.features.analyse.picture.edges import STRONG, View, count_edges, edges
from game.features.analyse.picture.lattice import Ruler, best_run
from game.steps import Steps

_MARGIN_CELLS = 16
"""How far from where the lattice was seen the board may reach."""
_OVERHANG = 0.12
"""A cell still counts as whole if the picture lacks this share of it."""
_PROBES = (0.26, 0.34, 0.42, 0.5, 0.58, 0.66, 0.74)
_IS_LONG = bytes(count >= 5 for count in range(256))
_LINE_COST = 0.3
"""What a row or a column must earn to be taken in."""


class Box(NamedTuple):
    """A block of a lattice's cells. The right and the bottom are one past its end."""

    left: int
    top: int
    right: int
    bottom: int


class Axis:
    """The lattice's borders along a view's lines, and the stretches of each cell between them."""

    def __init__(self, view: View, ruler: Ruler) -> None:
        self.view = view
        self.pitch = pitch = ruler.pitch
        low = max(-_OVERHANG * pitch, ruler.start - _MARGIN_CELLS * pitch)
        high = min(view.length + _OVERHANG * pitch, ruler.stop + _MARGIN_CELLS * pitch)
        first, last = ceil((low - ruler.offset) / pitch), floor((high - ruler.offset) / pitch)
        self.borders = [ruler.offset + index * pitch for index in range(first, last + 1)]
        self.start, self.stop = max(0, floor(low) - 4), min(view.length, ceil(high) + 4)
        slack = 1 + pitch / 40
        self.near_sides = self._stretches(-slack, 0.18 * pitch)
        self.far_sides = self._stretches(0.82 * pitch, pitch + slack)
        self.middles = self._stretches(0.25 * pitch, 0.75 * pitch)

    def _stretches(self, start: float, stop: float) -> list[slice]:
        places = (border - self.start for border in self.borders[:-1])
        return [slice(max(0, round(at + start)), max(0, round(at + stop))) for at in places]

    def line(self, index: float) -> bytes:
        return self.view.line(index, self.start, self.stop)

    def marks(self, packed: int) -> bytes:
        return packed.to_bytes(self.stop - self.start)


class Signs(NamedTuple):
    """What lines in one direction meet, for each strip of cells and each cell in it."""

    near_side: list[list[bool]]
    far_side: list[list[bool]]
    ink: list[list[bool]]
    crossed: list[list[bool]]
    """This has one more strip: it tells of the borders between strips."""


def read_signs(axis: Axis, other: Axis, progress: float) -> Steps[Signs]:
    signs = Signs([], [], [], [])
    for border in other.borders[:-1]:
        lines = [axis.line(border + share * other.pitch) for share in _PROBES]
        long = count_edges(lines, axis.stop - axis.start).translate(_IS_LONG)
        ink = axis.marks(edges(lines[2], STRONG) | edges(lines[4], STRONG))
        signs.near_side.append([1 in long[part] for part in axis.near_sides])
        signs.far_side.append([1 in long[part] for part in axis.far_sides])
        signs.ink.append([1 in ink[part] for part in axis.middles])
        yield progress
    for border in other.borders:
        before, after = (edges(axis.line(border + step), STRONG) for step in (-1.5, 1.5))
        crossing = axis.marks(before & (after | after << 8 | after >> 8))
        signs.crossed.append([1 in crossing[part] for part in axis.middles])
    return signs


def weigh_cells(across: Signs, down: Signs, progress: float) -> Steps[list[list[float]]]:
    """Return, row by row, how much each cell speaks for a board, from -1 to 1."""
    weights = []
    for y, (lefts, rights, inks) in enumerate(zip(*across[:3], strict=True)):
        row = []
        above, below = across.crossed[y], across.crossed[y + 1]
        for x, (left, right, ink) in enumerate(zip(lefts, rights, inks, strict=True)):
            crossings = above[x] + below[x] + down.crossed[x][y] + down.crossed[x + 1][y]
            sides = left + right + down.near_side[x][y] + down.far_side[x][y]
            if crossings:
                row.append(-1.0 if crossings > 1 or sides < 4 else -0.2)
            elif sides == 4:
                row.append(1.0)
            elif ink and down.ink[x][y]:
                row.append(0.7)
            else:
                row.append(0.25 if sides == 3 else -0.01)
        weights.append(row)
        yield progress
    return weights


def weigh_box(weights: list[list[float]], box: Box) -> float:
    total = sum(sum(row[box.left : box.right]) for row in weights[box.top : box.bottom])
    return total - _LINE_COST * (box.right - box.left + box.bottom - box.top)


def best_box(weights: list[list[float]], progress: float) -> Steps[Box]:
    """Return the block of cells with the most weight."""
    best, most = Box(0, 0, 0, 0), 0.0
    useful = [best_run(row)[0] > 0.5 for row in weights]
    for top in (y for y, flag in enumerate(useful) if flag):
        sums = [-_LINE_COST] * len(weights[0])
        for y in range(top, len(weights)):
            sums = list(map(add, sums, weights[y]))
            if useful[y]:
                total, left, right = best_run(sums)
                total -= _LINE_COST * (y + 1 - top)
                if total > most:
                    best, most = Box(left, top, right, y + 1), total
                elif total < 0:
                    break
        yield progress
    return best


def goes_on(axis: Axis, cells: range, border: float, outward: float) -> bool:
    """Check whether part of a further strip of cells shows past a border of the board.

    `outward` is the pitch away from the board, so it is negative at the top and on the left.
    """
    last = axis.view.lines - 1
    lines = [axis.line(border + share * outward) for share in (0.2, 0.26)]
    marks = axis.marks(edges(lines[0]) & _widened(edges(lines[1])))
    parted = sum(
        1 in marks[axis.far_sides[a]] or 1 in marks[axis.near_sides[b]] for a, b in pairwise(cells)
    )
    busy = sum(1 in marks[axis.middles[cell]] for cell in cells)
    if parted >= 0.7 * (len(cells) - 1) and parted > busy:
        return True
    if 0 <= border + outward <= last:
        return False
    # Open cells may have no sides, but the picture's edge then runs through tiles and digits.
    rim = axis.marks(edges(axis.line(border + outward), STRONG))
    inner = rim[axis.middles[cells[0]].start : axis.middles[cells[-1]].stop]
    return inner.count(b"\0\1") >= 2 and parted >= 2


def _widened(marks: int) -> int:
    return marks | marks << 8 | marks >> 8

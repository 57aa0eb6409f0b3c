"""Decide which cells of a lattice belong to the board.

A cell of a board has edges along its sides, or a mark in its middle, and nothing runs across its
sides. Text, counters and window frames pay no heed to the lattice, so they do cross it.
"""

from collections import Counter
from functools import reduce
from itertools import pairwise, product
from math import ceil, floor
from operator import add, and_
from typing import NamedTuple

from game.features.analyse.picture.edges import FAINT, STRONG, View, edges, widen
from game.features.analyse.picture.lattice import Ruler, best_run
from game.steps import Steps

_MARGIN_CELLS = 30
"""How far from where the lattice was seen the board may reach."""
_OVERHANG = 0.12
"""A cell still counts as whole if the picture lacks this share of it."""
_PROBES = (0.26, 0.34, 0.42, 0.5, 0.58, 0.66, 0.74)
_INSIDE, _OUTSIDE = (-0.4, -0.5), (0.2, 0.3)
_IS_LONG = bytes(count >= 5 for count in range(256))
_TILE, _MARK, _THREE_SIDED, _PLAIN, _CROSSED = 1.0, 0.7, 0.25, -0.01, -1.0
_LINE_COST = 0.3
"""What a row or a column must earn to be taken in."""

Weights = list[list[float]]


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
        """Unpack a line's marks, without any that were widened past its start."""
        return packed.to_bytes(self.stop - self.start + 16)[16:]


class Signs(NamedTuple):
    """What lines in one direction meet, for each strip of cells and each cell in it."""

    near_side: list[list[bool]]
    far_side: list[list[bool]]
    ink: list[list[bool]]
    crossed: list[list[bool]]
    """This has one more strip: it tells of the borders between strips."""


def read_signs(axis: Axis, other: Axis, progress: float) -> Steps[Signs]:
    signs = Signs([], [], [], [])
    # The side of a well-rounded tile bends a little even between the probes.
    bend = min(int(axis.pitch / 26), 4)
    for border in other.borders[:-1]:
        lines = [axis.line(border + share * other.pitch) for share in _PROBES]
        probes = [widen(edges(line), bend) for line in lines]
        # On a glossy tile the sharpest point of a side moves by a pixel from top to bottom.
        steady = reduce(and_, map(widen, probes))
        long = axis.marks(sum(probes) + steady * len(probes)).translate(_IS_LONG)
        ink = axis.marks(edges(lines[2], STRONG) | edges(lines[3], STRONG))
        signs.near_side.append([1 in long[part] for part in axis.near_sides])
        signs.far_side.append([1 in long[part] for part in axis.far_sides])
        signs.ink.append([1 in ink[part] for part in axis.middles])
        yield progress
    for border in other.borders:
        crossing = -1 if 1 < border < axis.view.lines - 1 else 0
        for step in (-1.5, 1.5, -0.5, 0.5):
            if crossing:
                crossing &= widen(edges(axis.line(border + step), STRONG))
        marks = axis.marks(crossing)
        signs.crossed.append([1 in marks[part] for part in axis.middles])
        yield progress
    return signs


def weigh_cells(across: Signs, down: Signs, progress: float) -> Steps[Weights]:
    """Return, row by row, how much each cell speaks for a board, from -1 to 1."""
    weights = []
    for y, (lefts, rights, inks) in enumerate(zip(*across[:3], strict=True)):
        row = []
        above, below = across.crossed[y], across.crossed[y + 1]
        for x, (left, right, ink) in enumerate(zip(lefts, rights, inks, strict=True)):
            crossings = above[x] + below[x] + down.crossed[x][y] + down.crossed[x + 1][y]
            sides = left + right + down.near_side[x][y] + down.far_side[x][y]
            if crossings:
                row.append(_CROSSED if crossings > 1 or sides < 4 else _PLAIN)
            elif sides == 4:
                row.append(_TILE)
            elif ink and down.ink[x][y]:
                row.append(_MARK)
            else:
                row.append(_THREE_SIDED if sides == 3 else _PLAIN)
        weights.append(row)
        yield progress
    _drop_lone_marks(weights)
    return weights


def _drop_lone_marks(weights: Weights) -> None:
    """A board's numbers come in chains, so a mark with nothing beside it is something else."""
    for y, row in enumerate(weights):
        for x in [x for x, weight in enumerate(row) if weight == _MARK]:
            near = (line[max(0, x - 1) : x + 2] for line in weights[max(0, y - 1) : y + 2])
            if sum(weight > 0 for line in near for weight in line) < 3:
                row[x] = _PLAIN


def _share(weights: Weights, box: Box, kind: float) -> float:
    count = sum(row[box.left : box.right].count(kind) for row in weights[box.top : box.bottom])
    return count / max(1, (box.right - box.left) * (box.bottom - box.top))


def tile_share(weights: Weights, box: Box) -> float:
    """Return the share of the block's cells that have all four sides."""
    return _share(weights, box, _TILE)


def is_text(weights: Weights, box: Box) -> bool:
    """Letters fit a lattice here and there, but cross it in and beside the block."""
    wider = box._replace(left=max(0, box.left - 1), right=box.right + 1)
    return tile_share(weights, box) < 0.3 and _share(weights, wider, _CROSSED) > 0.15


def is_texture(x: Axis, y: Axis, box: Box) -> bool:
    """In a photo, a cell's middle is as rough as its sides. On a board, one is mostly smooth."""

    def roughness(column: int, row: int, place: float) -> int:
        spans = []
        for axis, at, other, strip in ((x, column, y, row), (y, row, x, column)):
            middle = axis.borders[at] + place * axis.pitch
            start, stop = (round(middle + share * axis.pitch) for share in (-0.2, 0.2))
            index = other.borders[strip] + other.pitch / 2
            line = axis.view.line(index, max(0, start), min(stop, axis.view.length))
            spans.append(max(line, default=0) - min(line, default=0))
        return max(spans)

    cells = list(product(range(box.left, box.right), range(box.top, box.bottom)))
    pairs = [
        sorted((roughness(*cell, 0), roughness(*cell, 0.5)))
        for cell in cells[:: len(cells) // 150 + 1]
    ]
    rough = [more > 2 * less + 2 for less, more in pairs if more >= FAINT]
    # Cells that all have both lines and a mark are rough all over, but in just the same way.
    alike = Counter((less // 4, more // 4) for less, more in pairs if less >= 2 * STRONG)
    return max([sum(rough), 1.5 * max(alike.values(), default=0)]) < 0.25 * len(rough)


def only_tiles(weights: Weights) -> Weights:
    """Weigh the cells again for a skin in which every cell has sides, even a blank one."""
    stricter = {_MARK: 0.1, _THREE_SIDED: 0.2, _PLAIN: -0.3}
    return [[stricter.get(weight, weight) for weight in row] for row in weights]


def weigh_box(weights: Weights, box: Box) -> float:
    total = sum(sum(row[box.left : box.right]) for row in weights[box.top : box.bottom])
    return total - _LINE_COST * (box.right - box.left + box.bottom - box.top)


def best_box(weights: Weights, progress: float) -> Steps[Box]:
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
                elif total < -3 * _LINE_COST:
                    break
        yield progress
    return best


def take_in_flat_cover(x: Axis, y: Axis, weights: Weights, box: Box) -> Box:
    """Grow the block over covered cells that are drawn as one flat area, with no sides."""

    def shade(column: int, row: int, inset: float = 0.5) -> int:
        at = min(max(int(x.borders[column] + inset * x.pitch), 0), x.view.length - 1)
        return x.view.line(y.borders[row] + inset * y.pitch, at, at + 1)[0]

    cells = [(i, j) for j in range(box.top, box.bottom) for i in range(box.left, box.right)]
    grounds = Counter(shade(i, j, 0.14) for i, j in cells if weights[j][i] == _MARK)
    ground = max(grounds, key=grounds.__getitem__, default=0)
    shades = (shade(i, j) for i, j in cells if weights[j][i] in (_PLAIN, _THREE_SIDED))
    covers = Counter(level for level in shades if abs(level - ground) > 3 * FAINT)
    if not grounds or covers.total() < 3:
        return box
    cover = max(covers, key=covers.__getitem__)
    ends = list(box)
    for side in (0, 1, 2, 3) * 2:
        step, limit = (1 if side > 1 else -1), len((x, y)[side % 2].borders) - 1
        while 0 <= (at := ends[side] - (side < 2)) < limit:
            columns, rows = range(ends[0], ends[2]), range(ends[1], ends[3])
            strip = [(i, at) for i in columns] if side % 2 else [(at, j) for j in rows]
            covered = sum(
                weights[j][i] != _CROSSED
                and all(abs(shade(i, j, inset) - cover) <= FAINT for inset in (0.2, 0.8))
                for i, j in strip
            )
            if covered < 0.2 * len(strip):
                break
            ends[side] += step
    return Box(*ends)


def goes_on(axis: Axis, cells: range, border: float, outward: float) -> bool:
    """Check whether part of a further strip of cells shows past a border of the board.

    `outward` is the pitch away from the board, so it is negative at the top and on the left.
    """

    def parted(shares: tuple[float, float], least: int) -> float:
        """Return the share of neighbouring cells that have an edge between them, this far out."""
        one, other = (edges(axis.line(border + share * outward), least) for share in shares)
        marks = axis.marks(one & widen(other))
        return sum(
            1 in marks[axis.far_sides[a]] or 1 in marks[axis.near_sides[b]]
            for a, b in pairwise(cells)
        ) / max(1, len(cells) - 1)

    # The sides out there must be about as strong as those in the last strip.
    strength = next((at for at in (2 * STRONG, STRONG, 12, FAINT) if parted(_INSIDE, at) > 0.8), 0)
    if parted(_OUTSIDE, max(FAINT, strength // 2) if strength else 12) >= 0.65:
        return True
    if 0 <= border + outward < axis.view.lines:
        return False
    # Open cells may have no sides, so less will do where the picture ends within the next strip.
    if strength:
        return parted(_OUTSIDE, 12) >= 0.4
    rim = axis.marks(edges(axis.line(border + outward), STRONG))
    return rim[axis.middles[cells[0]].start : axis.middles[cells[-1]].stop].count(b"\0\1") >= 3

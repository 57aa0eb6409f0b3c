"""Parts a tile into its ground and the ink on it.

A mask is an integer with a byte for each pixel, so one operation works on the whole tile.
"""

from functools import cache
from itertools import pairwise
from math import dist
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from game.features.analyse.picture.tiles import AREA, SIDE, Tile, blend, taps, transposed

GLYPH_WIDTH, GLYPH_HEIGHT = 12, 14

Vector: TypeAlias = tuple[float, ...]

_FAINTEST, _STRONG = 15, 60
_PLANE_WEIGHTS = (0.3, 0.5, 0.2)
"""Near to brightness, which JPEG keeps sharp, but any change of hue counts too."""
_DEEPEST_BORDER = 6
_RIM_WEIGHT = 1 / 3
_NARROWEST = 0.55
"""A glyph is stretched to fill its box, unless it is narrower than this, as a bare 1 is."""


class Ink(NamedTuple):
    glyph: bytes
    """How strong the ink is at each point of its box, row by row."""
    width: int
    height: int
    contrast: int
    colour: Vector
    variety: float
    """How much the hue varies, from 0 to 1. A digit has one colour, and most flags have two."""


class Look(NamedTuple):
    ground: Vector
    """The face's colour, the brightness round the rim, and the strength of any pattern."""
    ink: Ink | None


def look_at(tile: Tile) -> Look:
    if _is_dithered(tile[1]):
        tile = tuple(map(_blurred, tile))
    face = [sorted(_RING(plane))[_RING_SIZE // 2] for plane in tile]
    rim = [sum(tile[1][line]) / 12 * _RIM_WEIGHT for line in _RIM]
    return Look((*map(float, face), *rim, 0.0), _ink(tile, _differences(tile, face)))


def relief(ground: Vector) -> float:
    """How far the rim stands out from the face, on the side where it does so second most."""
    steps = [abs(level / _RIM_WEIGHT - ground[1]) for level in ground[3:-1]]
    return sorted(max(steps[side::4]) for side in range(4))[-2]


def _is_dithered(plane: bytes) -> bool:
    steps = sorted(abs(a - b) for line in _lines(5, 5) for a, b in pairwise(plane[line]))
    return steps[len(steps) // 3] > _FAINTEST or all(_turns(plane[at]) > 3 for at in _lines(9, 5))


def _turns(line: bytes) -> int:
    """Count how often a line goes from rising to falling, or back."""
    rises = [b > a for a, b in pairwise(line) if abs(a - b) > _FAINTEST]
    return sum(a != b for a, b in pairwise(rises))


def _blurred(plane: bytes) -> bytes:
    plan = [((max(0, at - 1), 64), (at, 128), (min(SIDE - 1, at + 1), 64)) for at in range(SIDE)]
    for _direction in range(2):
        plane = b"".join(blend({x: plane[x::SIDE] for x in range(SIDE)}, plan))
    return plane


def _differences(tile: Tile, face: list[int]) -> bytes:
    return sum(
        int.from_bytes(plane.translate(_distances(level, weight)))
        for plane, level, weight in zip(tile, face, _PLANE_WEIGHTS, strict=True)
    ).to_bytes(AREA)


def _ink(tile: Tile, strengths: bytes) -> Ink | None:
    contrast = max(middle := _MIDDLE(strengths))
    # In a small, blurred tile the rim can tint the ring, so that all of an even middle stands out.
    if contrast - (min(middle) if contrast < _STRONG else 0) < _FAINTEST:
        return None
    marked = strengths.translate(_above(max(10, contrast * 2 // 5)))
    shape = _without_border(marked, int.from_bytes(strengths.translate(_above(contrast * 3 // 5))))
    if shape.bit_count() < 8 * 6:
        return None
    soft = (int.from_bytes(strengths) & _grown(shape)).to_bytes(AREA).translate(_scaled(contrast))
    glyph, width, height = _boxed(soft, shape.to_bytes(AREA))
    solid = [at for at, strength in enumerate(soft) if strength > 165] or [AREA // 2]
    colours = [[plane[at] for plane in tile] for at in solid[:: 1 + len(solid) // 24]]
    colour = tuple(sum(plane) / len(colours) for plane in zip(*colours, strict=True))
    hue = (colour[0] - colour[1], colour[2] - colour[1])
    spread = sum(dist((red - green, blue - green), hue) for red, green, blue in colours)
    return Ink(glyph, width, height, contrast, colour, min(1.0, spread / len(colours) / 100))


def _without_border(marked: bytes, strong: int) -> int:
    """Keep the marks in the middle, and drop bevels, grid lines and the gaps at round corners."""
    top, bottom, left, right = (
        next((depth + 1 for depth, line in side if marked[line].count(0) < 2), 1) for side in _SIDES
    )
    marks = int.from_bytes(marked) & _box(left, top, SIDE - right, SIDE - bottom)
    middle = _flood(_box(7, 7, 17, 17), marks)
    # Strong loose parts count too, such as the dot of a question mark, unless they reach the rim.
    rim = _flood(marks & ~middle & ~_box(5, 3, 19, 22), marks)
    return middle | _flood(strong, marks & ~middle & ~rim)


def _boxed(soft: bytes, shape: bytes) -> tuple[bytes, int, int]:
    """Scale the shape's bounding box to the size of a glyph, and give the box's own size."""
    top, bottom = shape.find(255) // SIDE, shape.rfind(255) // SIDE + 1
    used = [x for x in range(SIDE) if 255 in shape[x::SIDE]]
    height, width = bottom - top, used[-1] + 1 - used[0]
    padded = max(width, round(height * _NARROWEST))
    down = taps(top - 0.5, height + 1, GLYPH_HEIGHT, SIDE)
    across = taps(used[0] - (padded - width + 1) / 2, padded + 1, GLYPH_WIDTH, SIDE)
    rows = b"".join(blend({y: soft[y * SIDE : (y + 1) * SIDE] for y in range(SIDE)}, down))
    return transposed(blend({x: rows[x::SIDE] for x in range(SIDE)}, across)), width, height


def _flood(seeds: int, within: int) -> int:
    reached, before = seeds & within, 0
    while reached != before:
        reached, before = _grown(reached) & within, reached
    return reached


def _grown(mask: int) -> int:
    mask |= mask << 8 | mask >> 8
    return mask | mask << 8 * SIDE | mask >> 8 * SIDE


@cache
def _box(left: int, top: int, right: int, bottom: int) -> int:
    row = bytes(left) + b"\xff" * (right - left) + bytes(SIDE - right)
    return int.from_bytes(row * (bottom - top) + bytes(SIDE * (SIDE - bottom)))


@cache
def _distances(level: int, weight: float) -> bytes:
    return bytes(int(abs(value - level) * weight) for value in range(256))


@cache
def _above(level: int) -> bytes:
    return bytes(level + 1) + b"\xff" * (255 - level)


@cache
def _scaled(full: int) -> bytes:
    return bytes(min(255, value * 255 // full) for value in range(256))


@cache
def _lines(depth: int, margin: int) -> list[slice]:
    """The lines at this depth from the top, bottom, left and right, less their ends."""
    ends = (depth, SIDE - 1 - depth)
    rows = [slice(y * SIDE + margin, (y + 1) * SIDE - margin) for y in ends]
    return rows + [slice(margin * SIDE + x, (SIDE - margin) * SIDE, SIDE) for x in ends]


_RIM = [line for depth in range(3) for line in _lines(depth, 6)]
_SIDES = [
    [(depth, _lines(depth, 3)[side]) for depth in reversed(range(_DEEPEST_BORDER))]
    for side in range(4)
]
_MIDDLE = itemgetter(*(y * SIDE + x for y in range(7, 17) for x in range(6, 18)))
# Between the bevel and the ink. Digits are tall, so there is more room at the sides.
_RING_PIXELS = [
    *(y * SIDE + x for y in range(5, 19) for x in (3, 4, 5, 18, 19, 20)),
    *(y * SIDE + x for y in (3, 20) for x in range(5, 19)),
]
_RING, _RING_SIZE = itemgetter(*_RING_PIXELS), len(_RING_PIXELS)

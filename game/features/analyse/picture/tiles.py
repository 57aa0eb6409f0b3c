"""Cuts a board into tiles of one size, whatever its pitch."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, floor
from typing import TypeAlias

from game.features.analyse.picture.finder import Frame
from game.features.analyse.picture.image import Image
from game.steps import Steps

SIDE = 24
AREA = SIDE * SIDE

Tile: TypeAlias = tuple[bytes, ...]
"""The red, green and blue planes of one cell, each of `SIDE` rows of `SIDE` pixels."""

Taps: TypeAlias = tuple[tuple[int, int], ...]
"""The lines that are blended into one new line, each with its weight out of 256."""


def cut_tiles(image: Image, frame: Frame) -> Steps[list[Tile]]:
    """Return the frame's tiles, row by row."""
    first = min(max(0, floor(frame.left) - 1), image.width - 1)
    right = ceil(frame.left + frame.columns * frame.pitch_x) + 1
    span = max(1, min(image.width, right) - first)

    # The board is scaled down its height first, and then across, a whole line at a time.
    scaled = bytearray()
    for row in range(frame.rows):
        down = taps(frame.top + row * frame.pitch_y, frame.pitch_y, SIDE, image.height)
        starts = {y: 4 * (y * image.width + first) for each in down for y, _weight in each}
        lines = {y: image.rgba[start : start + 4 * span] for y, start in starts.items()}
        scaled += b"".join(blend(lines, down))
        yield row / frame.rows / 2

    columns = []
    for column in range(frame.columns):
        across = taps(frame.left - first + column * frame.pitch_x, frame.pitch_x, SIDE, span)
        used = {x for each in across for x, _weight in each}
        planes = [
            transposed(blend({x: scaled[4 * x + plane :: 4 * span] for x in used}, across))
            for plane in range(3)
        ]
        columns.append(planes)
        yield (1 + column / frame.columns) / 2
    return [
        tuple(plane[row * AREA : (row + 1) * AREA] for plane in planes)
        for row in range(frame.rows)
        for planes in columns
    ]


@lru_cache(maxsize=256)
def taps(start: float, length: float, count: int, limit: int) -> list[Taps]:
    """Plan a linear scaling of this stretch to `count` lines, out of `limit` that exist."""
    step = length / count
    reach = max(1.0, step * 0.75)
    plan = []
    for index in range(count):
        centre = start + (index + 0.5) * step - 0.5
        near = range(floor(centre - reach) + 1, ceil(centre + reach))
        shares = [reach - abs(line - centre) for line in near]
        scale = 256 / sum(shares)
        weights = [int(share * scale) for share in shares]
        weights[len(weights) // 2] += 256 - sum(weights)
        plan.append(tuple(zip((min(max(at, 0), limit - 1) for at in near), weights, strict=True)))
    return plan


def blend(lines: dict[int, bytes] | dict[int, bytearray], plan: Sequence[Taps]) -> list[bytes]:
    """Blend whole lines at once, each as an integer with two bytes for every sample."""
    size = 2 * len(next(iter(lines.values())))
    wide, numbers = bytearray(size), {}
    for at, line in lines.items():
        wide[1::2] = line
        numbers[at] = int.from_bytes(wide)
    return [sum([numbers[at] * weight for at, weight in each]).to_bytes(size)[::2] for each in plan]


def transposed(columns: Sequence[bytes]) -> bytes:
    """Turn columns of pixels into one run of rows."""
    rows = bytearray(len(columns) * len(columns[0]))
    for x, column in enumerate(columns):
        rows[x :: len(columns)] = column
    return bytes(rows)

"""Says what a glyph's shape could be, with a network of one hidden layer of stroke detectors.

`tools.shapes` draws the examples and fits the weights.
"""

from base64 import b85decode
from functools import cache
from math import exp
from operator import mul
from struct import unpack

from game.features.analyse.picture.ink import GLYPH_HEIGHT, GLYPH_WIDTH, Ink
from game.features.analyse.picture.weights import OUTPUT_SCALE, WEIGHTS
from game.rules.position import FLAG, HIDDEN, MINE, QUESTION, WRONG_FLAG

SHAPES = (*range(9), HIDDEN, FLAG, QUESTION, MINE, WRONG_FLAG)
"""`HIDDEN` stands for ink that is none of the others, such as a pattern on a covered cell."""
INPUTS = GLYPH_WIDTH * GLYPH_HEIGHT + 4
STROKES = 112

_OFFSET = 128
"""This is added to each weight, so that it is stored as one byte."""


def features(ink: Ink) -> bytes:
    return ink.glyph + bytes([ink.width * 10, ink.height * 10, int(ink.variety * 255), 255])


def shape_odds(ink: Ink) -> dict[int, float]:
    """Return the probability of each of `SHAPES`."""
    first, second = _layers()
    strokes = [max(0, total) for total in _apply(first, list(features(ink)), STROKES)]
    scores = _apply(second, strokes, len(SHAPES))
    best = max(scores)
    odds = [exp((score - best) * OUTPUT_SCALE) for score in scores]
    total = sum(odds)
    return {shape: each / total for shape, each in zip(SHAPES, odds, strict=True)}


def _apply(layer: list[int], inputs: list[int], outputs: int) -> list[int]:
    """Multiply by a matrix, whose rows are integers with eight bytes for each output."""
    sums = sum(map(mul, layer, inputs)).to_bytes(8 * outputs, "little")
    offset = _OFFSET * sum(inputs)
    return [total - offset for total in unpack(f"<{outputs}Q", sums)]


@cache
def _layers() -> tuple[list[int], list[int]]:
    weights = b85decode("".join(WEIGHTS.split()))
    split = INPUTS * STROKES
    return _rows(weights[:split], STROKES), _rows(weights[split:], len(SHAPES))


def _rows(weights: bytes, outputs: int) -> list[int]:
    wide, size = bytearray(8 * len(weights)), 8 * outputs
    wide[::8] = weights
    return [int.from_bytes(wide[at : at + size], "little") for at in range(0, len(wide), size)]

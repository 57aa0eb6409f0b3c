"""Where a picture's brightness changes.

A loop over pixels would be far too slow in the browser, so whole lines are packed into one big
integer, a byte for each pixel, and worked on at once.
"""

from functools import lru_cache
from typing import NamedTuple

from game.features.analyse.picture.image import Image
from game.steps import Steps

FAINT = 3
"""The least change of brightness that is an edge. Some chequers are hardly stronger."""
STRONG = 24
"""A change that is more than the ripples which JPEG leaves."""

_SHARES = [bytes(round(level * share) for level in range(256)) for share in (0.3, 0.55, 0.148)]
_BYTES_PER_STEP = 400_000


class View(NamedTuple):
    """A picture's brightness as rows, or as columns, so that one code serves both directions."""

    grey: bytes
    length: int
    lines: int
    upright: bool

    def line(self, index: float, start: int = 0, stop: int | None = None) -> bytes:
        """Return part of a line, or of the nearest line that there is."""
        at = min(max(int(index), 0), self.lines - 1)
        stop = self.length if stop is None else stop
        if self.upright:
            return self.grey[at + start * self.lines : stop * self.lines : self.lines]
        return self.grey[at * self.length + start : at * self.length + stop]


def views(image: Image) -> Steps[tuple[View, View]]:
    """Return the picture's rows and its columns."""
    parts = []
    for start in range(0, len(image.rgba), _BYTES_PER_STEP):
        part = image.rgba[start : start + _BYTES_PER_STEP]
        channels = (part[index::4].translate(share) for index, share in enumerate(_SHARES))
        parts.append(sum(map(int.from_bytes, channels)).to_bytes(len(part) // 4))
        yield 0.3 * start / len(image.rgba)
    grey = b"".join(parts)
    width, height = image.width, image.height
    return View(grey, width, height, upright=False), View(grey, height, width, upright=True)


@lru_cache(maxsize=8)
def _ones(length: int) -> int:
    return int.from_bytes(b"\1" * length)


def edges(line: bytes, least: int = FAINT) -> int:
    """Mark with a byte of 1 each pixel where the line changes more sharply than nearby.

    A steady slope, as on a glossy tile or a wallpaper, is no edge.
    """
    if len(line) < 3 or line.count(line[0]) == len(line):
        return 0
    ones = _ones(len(line))
    high, low = ones << 7, ones * 127
    a, b = int.from_bytes(line[1:] + line[-1:]), int.from_bytes(line[:1] + line[:-1])
    unlike = a ^ b
    a_larger = (a & unlike | ((a | high) - (b & low)) & (unlike ^ high)) & high
    swap = unlike & (a_larger >> 7) * 255
    change = (b ^ swap) - (a ^ swap)
    change = (change | (change >> 7 & ones) * 127) & low
    # With the top bit set, a subtraction leaves it set just where the first byte is no smaller.
    raised = change | high
    peak = (raised - (change >> 8)) & (raised - (change << 8 & low))
    left, right = change >> 24, change << 24 & low
    rise = 0
    for side in (left, right):
        over = raised - side
        rise |= over & ((over | high) - ones * least)
    return (peak & rise) >> 7 & ones


def widen(marks: int, pixels: int = 1) -> int:
    """Spread the marks from `edges` to both sides."""
    for _ in range(pixels):
        marks |= marks << 8 | marks >> 8
    return marks

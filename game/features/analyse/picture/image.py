"""A decoded picture, and the size at which pictures are read."""

from math import sqrt
from typing import NamedTuple

MAX_PIXELS = 40_000_000
"""A picture with more pixels than this is refused before it is scaled."""

_WORKING_PIXELS = 4_200_000


class Image(NamedTuple):
    width: int
    height: int
    rgba: bytes
    """Four bytes a pixel, row by row, as a canvas or Pillow gives them."""


def working_size(width: int, height: int) -> tuple[int, int]:
    """Return the size to which a picture is scaled before it is read.

    A desktop of up to 2560 × 1600 stays as it is, since its cells may be only 12 pixels wide.
    Larger screens draw everything larger too, so they can shrink.
    """
    scale = min(1.0, sqrt(_WORKING_PIXELS / max(1, width * height)))
    return max(1, round(width * scale)), max(1, round(height * scale))

"""Tells the second half of a double tap from a press that is meant for what it lands on."""

from math import hypot, inf
from typing import NamedTuple

_SOON_MS = 350
_BOUNCE = 8
"""Pixels between the two halves of a double click."""
_DRIFT, _FURTHEST = 0.12, 24
"""A finger in the air drifts further: pixels a millisecond, and in all."""


class Press(NamedTuple):
    device: str
    x: float
    y: float
    at: float
    """When it went down, or, once it has lifted, when it did that."""

    def repeats(self, earlier: "Press", answered_at: float = -inf) -> bool:
        """A page that is slow to answer the first press makes the second one come later."""
        gap = abs(self.at - earlier.at)
        if min(gap, self.at - answered_at) > _SOON_MS or self.device != earlier.device:
            return False
        reach = _BOUNCE if self.device == "mouse" else min(_BOUNCE + gap * _DRIFT, _FURTHEST)
        return hypot(self.x - earlier.x, self.y - earlier.y) <= reach

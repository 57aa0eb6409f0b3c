"""Decides whether a press is the second half of a double tap."""

from math import hypot, inf
from typing import NamedTuple

_SOON_MS = 350
_BOUNCE = 8
"""The two halves of a double click may be this many pixels apart."""
_DRIFT, _FURTHEST = 0.12, 24
"""A finger drifts further than a mouse: so many pixels a millisecond, up to a limit."""


class Press(NamedTuple):
    device: str
    x: float
    y: float
    at: float
    """When the press began, or when it ended if it has."""

    def repeats(self, earlier: "Press", answered_at: float = -inf) -> bool:
        """Whether this press and `earlier` make a double tap.

        The time also counts from `answered_at`, because a player taps again later if the page was
        slow to respond.
        """
        gap = abs(self.at - earlier.at)
        if min(gap, self.at - answered_at) > _SOON_MS or self.device != earlier.device:
            return False
        reach = _BOUNCE if self.device == "mouse" else min(_BOUNCE + gap * _DRIFT, _FURTHEST)
        return hypot(self.x - earlier.x, self.y - earlier.y) <= reach

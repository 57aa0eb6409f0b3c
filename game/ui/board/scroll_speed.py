"""Notices when the player scrolls faster than the device can build cells."""

from math import hypot

_FAST = 16
"""Scrolling is fast at this many pixels a frame. Nobody can read the numbers at that speed."""
_LATE_MS = 28
_APART_MS = 150
"""Scrolls further apart than this are not one movement."""
_LATE_FRAMES = 3
"""After this many late frames in a row, the device counts as slow from then on."""


class ScrollSpeed:
    def __init__(self) -> None:
        self._last = (0.0, 0.0, float("-inf"))
        self._late_frames = 0

    def outruns_the_device(self, x: float, y: float, at: float) -> bool:
        """Call this with the position and the time of each scroll."""
        (last_x, last_y, then), self._last = self._last, (x, y, at)
        fast = at - then < _APART_MS and hypot(x - last_x, y - last_y) >= _FAST
        if self._late_frames < _LATE_FRAMES:
            self._late_frames = self._late_frames + 1 if fast and at - then > _LATE_MS else 0
        return fast and self._late_frames >= _LATE_FRAMES

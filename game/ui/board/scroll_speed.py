"""Notices when a device cannot build cells as fast as a fling brings them into view."""

from math import hypot

_FAST = 16
"""Pixels from one frame to the next. Nobody reads digits at that speed."""
_LATE_MS = 28
_APART_MS = 150
"""Scrolls further apart than this are not one movement."""
_PATIENCE = 3
"""Late frames in a row, after which the device counts as slow for good."""


class Pace:
    def __init__(self) -> None:
        self._last = (0.0, 0.0, float("-inf"))
        self._late_frames = 0

    def outruns_the_device(self, x: float, y: float, at: float) -> bool:
        """Tell it of each scroll: where to, and when."""
        (last_x, last_y, then), self._last = self._last, (x, y, at)
        fast = at - then < _APART_MS and hypot(x - last_x, y - last_y) >= _FAST
        if self._late_frames < _PATIENCE:
            self._late_frames = self._late_frames + 1 if fast and at - then > _LATE_MS else 0
        return fast and self._late_frames >= _PATIENCE

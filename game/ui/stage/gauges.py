"""The counter and the timer."""

from game.browser.dom import by_id
from game.storage.preferences import Preferences
from game.ui.kit.wording import clock_face

_LONGEST_IN_SECONDS = 999


class Gauges:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._counter, self._timer = by_id("mines-left"), by_id("timer")
        self._counter_text = self._timer_text = ""
        self._mines_left = 0

    def show_counter(self, mines_left: int) -> None:
        self._mines_left = mines_left
        self.preview_flags(0)

    def preview_flags(self, flags: int) -> None:
        """Lower the counter by flags that a hold has drawn but not yet played."""
        if (text := self.padded(self._mines_left - flags)) != self._counter_text:
            self._counter.textContent = self._counter_text = text

    def show_time(self, elapsed_ms: int) -> None:
        if (text := self.time(elapsed_ms)) != self._timer_text:
            self._timer.textContent = self._timer_text = text

    def time(self, elapsed_ms: int) -> str:
        seconds = elapsed_ms // 1000
        return self.padded(seconds) if seconds <= _LONGEST_IN_SECONDS else clock_face(seconds)

    def padded(self, value: int) -> str:
        return f"{value:03}" if self._preferences.values.theme == "classic" else str(value)

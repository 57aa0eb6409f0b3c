"""The clock's interface. `game.browser.clock` implements it, and the tests fake it."""

from collections.abc import Callable
from typing import Protocol

from game.runtime.tasks import Future

MINUTE_MS = 60_000
DAY_MS = 24 * 60 * MINUTE_MS


class Clock(Protocol):
    def now(self) -> float:
        """Milliseconds that only ever run forward, whatever is done to the system's clock."""

    def input_time(self) -> float:
        """When the input being handled happened, in the time of `now`.

        Outside an input, it is `now`.
        """

    def timestamp(self) -> int:
        """Milliseconds since 1970."""

    def today(self) -> str:
        """The local date, as YYYY-MM-DD."""

    def zone(self, timestamp: int) -> int:
        """How many minutes east of UTC this device's time zone is, at that moment."""

    def sleep(self, ms: float) -> Future[None]: ...

    def pause(self) -> Future[None]:
        """Let input and painting have their turn, then go on at once."""


def next_midnight(timestamp: int, zone_here: Callable[[int], int]) -> int:
    """When the local date next changes. It allows for summer time starting or ending by then."""
    zone = zone_here(timestamp)
    in_utc = ((timestamp + zone * MINUTE_MS) // DAY_MS + 1) * DAY_MS
    unchanged = in_utc - zone * MINUTE_MS
    changed = in_utc - zone_here(unchanged) * MINUTE_MS
    return changed if zone_here(changed) != zone else unchanged

"""Enough of the daily record to greet the player on any later day, without reading it all."""

from collections.abc import Mapping
from typing import NamedTuple


class DailyStatus(NamedTuple):
    begun: str
    """The day on which this was worked out, if its board had been begun."""
    played: str
    """The same, if its board had been cleared."""
    streaks: dict[str, int]
    """The streak on each date on which it stands, if nothing more is played."""

    def streak_on(self, day: str) -> int:
        return self.streaks.get(day, 0)


NOTHING_PLAYED = DailyStatus("", "", {})


def read_status(note: Mapping[str, object]) -> DailyStatus | None:
    """A note that is not as it was written counts as none."""
    match note:
        case {"begun": str(begun), "played": str(played), "streaks": dict(streaks)}:
            if all(type(streak) is int for streak in streaks.values()):
                return DailyStatus(begun, played, streaks)
    return None

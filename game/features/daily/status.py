"""The little that the chip needs to show the streak on a later day, without reading the history."""

from collections.abc import Mapping
from typing import NamedTuple


class DailyStatus(NamedTuple):
    begun: str
    """The date when this was worked out, if that day's board had been begun. Otherwise empty."""
    played: str
    """The same date, if that day's board had been won. Otherwise empty."""
    streaks: dict[str, int]
    """What the streak will be on each nearby date, if nothing more is played."""

    def streak_on(self, day: str) -> int:
        return self.streaks.get(day, 0)


NOTHING_PLAYED = DailyStatus("", "", {})


def read_status(note: Mapping[str, object]) -> DailyStatus | None:
    """Read the status from its note. Returns None if the note is missing or damaged."""
    match note:
        case {"begun": str(begun), "played": str(played), "streaks": dict(streaks)}:
            if all(type(streak) is int for streak in streaks.values()):
                return DailyStatus(begun, played, streaks)
    return None

"""When a drill is due. That follows from its attempts alone, so two devices' attempts just add."""

from collections.abc import Iterable
from typing import NamedTuple

from game.features.learn.coach.findings import Cause
from game.features.learn.pictures import orientations
from game.features.learn.puzzles.ids import position_of
from game.rules import Grid, Position
from game.runtime.clock import DAY_MS, MINUTE_MS

RESTS_IN_DAYS = (1, 3, 7)
"""After each solve in a row. One more, and the drill is learnt."""
AFTER_A_MISS_MS = 10 * MINUTE_MS
_EARLY_MS = 4 * 60 * MINUTE_MS
"""Tomorrow's sitting may be a little earlier in the day."""


class Drill(NamedTuple):
    id: str
    """A puzzle's, so it carries the position."""
    cause: Cause
    played_at: int
    """When its game ended."""
    due_at: int = 0
    streak: int = 0
    attempts: int = 0

    @property
    def learnt(self) -> bool:
        return self.streak > len(RESTS_IN_DAYS)

    @property
    def rest_days(self) -> int:
        return (0, *RESTS_IN_DAYS)[min(self.streak, len(RESTS_IN_DAYS))]

    def after(self, at: int, *, solved: bool) -> "Drill":
        """A solve before its time, as on a second device, proves nothing more."""
        tried = self._replace(attempts=self.attempts + 1)
        if not solved:
            return tried._replace(streak=0, due_at=at + AFTER_A_MISS_MS)
        if at < self.due_at:
            return tried
        better = tried._replace(streak=self.streak + 1)
        return better._replace(due_at=at + better.rest_days * DAY_MS - _EARLY_MS)


def due(drills: Iterable[Drill], now: int) -> list[Drill]:
    """Those already begun come first, so that new ones never crowd them out; then the newest."""
    waiting = (drill for drill in drills if not drill.learnt and drill.due_at <= now)
    return sorted(waiting, key=lambda it: (not it.attempts, -it.played_at, it.cause, it.id))


def next_due_at(drills: Iterable[Drill]) -> int | None:
    return min((drill.due_at for drill in drills if not drill.learnt), default=None)


def position_for(drill: Drill) -> Position:
    """First as it was played, then turned another way each time: the place is not the lesson."""
    position = position_of(drill.id)
    if not drill.attempts:
        return position
    picture = "".join(f"{look:x}" for look in position.cells)
    width = position.grid.width
    rows = [picture[start : start + width] for start in range(0, len(picture), width)]
    rows = orientations(" ".join(rows))[(drill.attempts - 1) % 8].split()
    cells = bytes(int(sign, 16) for sign in "".join(rows))
    return Position(Grid(len(rows[0]), len(rows)), position.mines, cells)

"""Works out when a drill is due.

That depends only on its attempts, so merging two devices' data only has to add their attempts.
"""

from collections.abc import Iterable
from typing import NamedTuple

from game.features.learn.coach.findings import Cause, Origin
from game.features.learn.pictures import orientations
from game.features.learn.puzzles.ids import position_of
from game.rules import Grid, Position
from game.runtime.clock import DAY_MS, MINUTE_MS

RESTS_IN_DAYS = (1, 3, 7)
"""The days to wait after each solve in a row. One solve after the last, the drill is learnt."""
AFTER_A_MISS_MS = 10 * MINUTE_MS
_EARLY_MS = 4 * 60 * MINUTE_MS
"""Drills fall due this much early, because the player may come earlier in the day tomorrow."""


class Drill(NamedTuple):
    id: str
    """The id of a puzzle, which encodes the position."""
    origin: Origin
    played_at: int
    """When the game that it came from ended."""
    due_at: int = 0
    streak: int = 0
    attempts: int = 0

    @property
    def cause(self) -> Cause:
        return self.origin.cause

    @property
    def learnt(self) -> bool:
        return self.streak > len(RESTS_IN_DAYS)

    @property
    def rest_days(self) -> int:
        return (0, *RESTS_IN_DAYS)[min(self.streak, len(RESTS_IN_DAYS))]

    def after(self, at: int, *, solved: bool) -> "Drill":
        """Return the drill after this attempt.

        A solve before the drill was due, such as on a second device, does not lengthen the streak.
        """
        tried = self._replace(attempts=self.attempts + 1)
        if not solved:
            return tried._replace(streak=0, due_at=at + AFTER_A_MISS_MS)
        if at < self.due_at:
            return tried
        better = tried._replace(streak=self.streak + 1)
        return better._replace(due_at=at + better.rest_days * DAY_MS - _EARLY_MS)


def due(drills: Iterable[Drill], now: int) -> list[Drill]:
    """List the due drills, newest first. Those already tried lead, so new ones cannot bury them."""
    waiting = (drill for drill in drills if not drill.learnt and drill.due_at <= now)
    return sorted(waiting, key=lambda it: (not it.attempts, -it.played_at, it.cause, it.id))


def next_due_at(drills: Iterable[Drill]) -> int | None:
    return min((drill.due_at for drill in drills if not drill.learnt), default=None)


def position_for(drill: Drill) -> Position:
    """Return the position as it was played at first, and turned another way on each later try.

    That way the player has to learn the pattern, and cannot just remember where to tap.
    """
    position = position_of(drill.id)
    if not drill.attempts:
        return position
    picture = "".join(f"{look:x}" for look in position.cells)
    width = position.grid.width
    rows = [picture[start : start + width] for start in range(0, len(picture), width)]
    rows = orientations(" ".join(rows))[(drill.attempts - 1) % 8].split()
    cells = bytes(int(sign, 16) for sign in "".join(rows))
    return Position(Grid(len(rows[0]), len(rows)), position.mines, cells)

"""A game as another program recorded it, with the path that the mouse pointer took."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import NamedTuple

from game.rules import Grid, Layout, Move, Status
from game.rules.clicks import Clicks

FINENESS = 16
"""A `Spot` is measured in these fractions of a cell."""
_GLIDE_MS = 350


class Spot(NamedTuple):
    time_ms: int
    x: int
    """Both `x` and `y` count from the top left of the board as it was dealt."""
    y: int


def gliding(moves: Iterable[Move], grid: Grid) -> list[Spot]:
    """Make up a pointer path for a game that has none. It rests on each move, then glides on."""
    path: list[Spot] = []
    for move in moves:
        if path and move.time_ms - _GLIDE_MS > path[-1].time_ms:
            path.append(path[-1]._replace(time_ms=move.time_ms - _GLIDE_MS))
        path.append(middle_of(move, grid))
    return path


def middle_of(move: Move, grid: Grid) -> Spot:
    x, y = grid.xy(move.cell)
    return Spot(move.time_ms, x * FINENESS + FINENESS // 2, y * FINENESS + FINENESS // 2)


def spot_at(path: Sequence[Spot], time_ms: float) -> tuple[float, float]:
    """Where the pointer is at this time, in cells. The path must not be empty."""
    passed = bisect_right(path, time_ms, key=attrgetter("time_ms"))
    start, end = path[max(passed - 1, 0)], path[min(passed, len(path) - 1)]
    span = end.time_ms - start.time_ms
    share = (time_ms - start.time_ms) / span if span else 0
    x, y = start.x + share * (end.x - start.x), start.y + share * (end.y - start.y)
    return x / FINENESS, y / FINENESS


class Recording(NamedTuple):
    layout: Layout
    moves: Sequence[Move]
    """Timed from the first opening. Moves before it have the time 0."""
    time_ms: int
    player: str = ""
    clicks: Clicks = Clicks()
    """All the clicks, including those off the board, which make no move."""
    status: Status = Status.READY
    """Where the moves lead. A recording may stop before the end, or even before the start."""
    path: Sequence[Spot] = ()
    """The pointer's path, from the first opening on."""

"""A game as another program recorded it, with the path that the mouse pointer took."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import NamedTuple

from game.rules import Grid, Layout, Move, Status
from game.rules.clicks import Clicks

FINENESS = 16
"""Units to the side of a cell."""
_GLIDE_MS = 350


class Spot(NamedTuple):
    time_ms: int
    x: int
    """From the board's top left as it was dealt, as is `y`."""
    y: int


def gliding(moves: Iterable[Move], grid: Grid) -> list[Spot]:
    """For a game with no recorded path: it rests on each move, and sets off just in time."""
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
    """In cells, on a path that is not empty."""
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
    """Even those off the board, where there is no move."""
    status: Status = Status.READY
    """Where the moves lead. A recording may stop before the end, or even before the start."""
    path: Sequence[Spot] = ()
    """The pointer's, from the first opening on."""

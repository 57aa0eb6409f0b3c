"""Tracks how much of a board was cleared over time.

It names no cell, so sharing it cannot reveal where anything is.
"""

from bisect import bisect_right
from collections.abc import Generator, Sequence
from typing import NamedTuple

from game.rules import Move, Status
from game.rules.record import GameRecord


class Point(NamedTuple):
    time_ms: int
    cleared: float
    """The share of the safe cells that is open, from 0 to 1."""


def progress(record: GameRecord) -> Generator[float, None, list[Point]]:
    """Return a point for each move that opened something and did not lose."""
    game, turns = record.play()
    points, cleared = [], game.cleared
    for number, event, _changed in turns:
        if isinstance(event, Move) and game.cleared > cleared and game.status is not Status.LOST:
            cleared = game.cleared
            points.append(Point(event.time_ms, cleared))
        yield number / len(record.events)
    return points


def cleared_at(points: Sequence[Point], time_ms: float) -> float:
    passed = bisect_right(points, time_ms, key=lambda point: point.time_ms)
    return points[passed - 1].cleared if passed else 0.0


def splits(points: Sequence[Point], parts: int = 4) -> list[int]:
    """The times at which a won game had done each equal part of what its first move left."""
    if len(points) < 2:
        return []
    given = points[0].cleared
    marks = (1 - (1 - given) * left / parts for left in reversed(range(parts)))
    return [next(point.time_ms for point in points if point.cleared >= mark) for mark in marks]

"""Any number of results, boiled down to the few points that a chart can show."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from itertools import accumulate, count, pairwise
from math import ceil
from typing import NamedTuple

MOST_POINTS = 160
MOST_BINS = 12
MOST_STRETCHES = 10
WEEKS = 26


def round_step(span: float, steps: int, least: float) -> float:
    """The smallest of `least` times 1, 2, 5, 10, 20... that covers `span` in so many steps."""
    sizes = (least * factor * 10.0**power for power in count() for factor in (1, 2, 5))
    return next(size for size in sizes if size * steps >= span)


def usual_limit(ordered: Sequence[float]) -> float:
    """The largest value, or Tukey's outer fence: one very slow game must not flatten the rest."""
    lower, upper = ordered[len(ordered) // 4], ordered[len(ordered) * 3 // 4]
    return min(ordered[-1], max(upper + 3 * (upper - lower), upper * 1.5))


class Point(NamedTuple):
    place: int
    """The value's index among all the values."""
    value: float
    average: float
    """The average of the values around it."""


def trend(values: Sequence[float]) -> list[Point]:
    """Evenly spaced points, including the first and last.

    Skipped values still enter the averages.
    """
    total = len(values)
    shown = min(total, MOST_POINTS)
    reach = max(2, total // 20)
    sums = list(accumulate(values, initial=0.0))
    points = []
    for step in range(shown):
        place = step * (total - 1) // max(shown - 1, 1)
        start, end = max(0, place - reach), min(total, place + reach + 1)
        points.append(Point(place, values[place], (sums[end] - sums[start]) / (end - start)))
    return points


def stretches(total: int) -> list[range]:
    """Cut the indexes up to `total` into a few ranges of a round length."""
    length = int(round_step(total, MOST_STRETCHES, 1))
    return [range(start, min(start + length, total)) for start in range(0, total, length)]


class Bin(NamedTuple):
    start: int
    end: int | None
    """The end is not part of the bin.

    It is None for a last bin that holds all the slowest times.
    """
    games: int


def spread(times: Iterable[int]) -> list[Bin]:
    """How many of these times, in ms, fall in each of a few bins of a round width."""
    ordered = sorted(times)
    limit = int(usual_limit(ordered))
    width = int(round_step(limit - ordered[0], MOST_BINS - 2, 1000))
    edges = range(ordered[0] // width * width, limit + width + 1, width)
    bins = [
        Bin(start, end, bisect_left(ordered, end) - bisect_left(ordered, start))
        for start, end in pairwise(edges)
    ]
    if slower := len(ordered) - bisect_left(ordered, edges[-1]):
        bins.append(Bin(edges[-1], None, slower))
    return bins


def calendar(days: Iterable[str], today: str) -> dict[str, int]:
    """The number of games on each day, from a Monday up to today.

    If the last game is outside that span, the calendar ends on the day of that game instead.
    """
    games = Counter(days)
    latest = max(games, default=today)
    span = _days_up_to(today)
    if not span[0] <= latest <= today:
        span = _days_up_to(latest)
    return {day: games[day] for day in span}


def _days_up_to(last: str) -> list[str]:
    end = date.fromisoformat(last)
    length = min(7 * (WEEKS - 1) + end.isoweekday(), end.toordinal())
    return [(end - timedelta(back)).isoformat() for back in reversed(range(length))]


def level(games: int, most: int, levels: int) -> int:
    """How big to draw a day: 0 for no games, up to `levels` for the busiest day."""
    return ceil(levels * games / most) if games else 0

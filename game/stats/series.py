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
    """Among all the values, from 0."""
    value: float
    average: float
    """Of the values around it."""


def trend(values: Sequence[float]) -> list[Point]:
    """Evenly spaced values, the first and last among them. The averages leave none out."""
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
    """The places of so many values, cut into a few runs of a round length."""
    length = int(round_step(total, MOST_STRETCHES, 1))
    return [range(start, min(start + length, total)) for start in range(0, total, length)]


class Bin(NamedTuple):
    start: int
    end: int | None
    """Not included. None for a last bin that takes in all the slowest."""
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
    """Games on each day, from a Monday up to today, or up to the last game if that is far off."""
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
    """0 for no games, and `levels` for the busiest day."""
    return ceil(levels * games / most) if games else 0

"""The player's record on the daily boards, derived from results."""

from collections.abc import Iterable
from datetime import date
from operator import attrgetter
from typing import NamedTuple

from game.profile.results import Result


class Streaks(NamedTuple):
    current: int
    best: int


def first_attempts(results: Iterable[Result]) -> dict[str, Result]:
    """For each daily board played, by its date, the one result that counts."""
    attempts = [result for result in results if result.daily and not result.repeat]
    firsts: dict[str, Result] = {}
    for result in sorted(attempts, key=attrgetter("started_at", "ended_at")):
        firsts.setdefault(result.daily, result)
    return firsts


def streaks(attempts: dict[str, Result], today: str) -> Streaks:
    """Runs of boards won on their own date. A run stands while today's is still to be played."""
    won = (day for day, result in attempts.items() if result.won and result.day == day)
    runs: dict[int, int] = {}
    for day in sorted(map(_ordinal, won)):
        runs[day] = runs.get(day - 1, 0) + 1
    last = _ordinal(today) - (today not in attempts)
    return Streaks(runs.get(last, 0), max(runs.values(), default=0))


def _ordinal(iso_date: str) -> int:
    return date.fromisoformat(iso_date).toordinal()

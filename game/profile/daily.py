"""The player's record on the daily boards, derived from results."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date, timedelta
from operator import attrgetter
from typing import NamedTuple

from game.profile.credit import credit
from game.profile.local_time import day_at, zone_of
from game.profile.results import Outcome, Result
from game.profile.saves import Setup

FIRST_NUMBERED = "2026-01-01"


class Day(NamedTuple):
    """How the player has done on one date's board, over all attempts."""

    result: Result | None = None
    """The one to show: the fastest clean win, or else the first win, or else the first loss."""
    begun: bool = False
    """Whether an attempt was begun on the board's own date."""
    kept: bool = False
    """Whether, besides, some attempt cleared it by the end of the next day."""
    in_progress: bool = False

    @property
    def cleared(self) -> bool:
        return self.result is not None and self.result.won

    @property
    def clean(self) -> bool:
        """Whether the first attempt won unaided. Only then does the day have a time."""
        return self.result is not None and _is_clean(self.result)


class Streaks(NamedTuple):
    current: int
    best: int


def board_number(iso_date: str) -> int | None:
    """Earlier boards can be played too, and go by their dates."""
    days = _ordinal(iso_date) - _ordinal(FIRST_NUMBERED)
    return days + 1 if days >= 0 else None


def days_after(iso_date: str, days: int) -> str:
    return (date.fromisoformat(iso_date) + timedelta(days)).isoformat()


def days_played(
    attempts: Mapping[str, Sequence[Result]],
    unfinished: Iterable[Setup],
    zone_here: Callable[[int], int],
) -> dict[str, Day]:
    """From each date's results, oldest first, and the daily boards that are still being played."""
    starts: dict[str, list[str]] = {}
    for setup in unfinished:
        begun_on = day_at(setup.started_at, zone_here(setup.started_at))
        starts.setdefault(setup.mode.date, []).append(begun_on)
    return {
        due: _day(due, attempts.get(due, ()), starts.get(due, ()), zone_here)
        for due in {*attempts, *starts}
    }


def _day(
    due: str, results: Sequence[Result], starts: Sequence[str], zone_here: Callable[[int], int]
) -> Day:
    begun = any(start <= due for start in starts) or any(
        each.day <= due or day_at(each.started_at, zone_of(each, zone_here)) <= due
        for each in results
    )
    wins = [each for each in results if each.won]
    kept = begun and any(_ordinal(win.day) <= _ordinal(due) + 1 for win in wins)
    clean = sorted(filter(_is_clean, wins), key=attrgetter("time_ms"))
    losses = (each for each in results if each.outcome is Outcome.LOST)
    return Day(next(iter([*clean, *wins, *losses, *results]), None), begun, kept, bool(starts))


def _is_clean(result: Result) -> bool:
    return result.won and credit(result).contends


def streaks(days: Mapping[str, Day], today: str) -> Streaks:
    """Runs of kept days. A run stands while the day that would extend it can still be kept."""
    runs, now = _runs(days), _ordinal(today)
    # Tomorrow's board may have been played already, in a time zone further east.
    ends = [now - 1, now, now + 1]
    if days.get(days_after(today, -1), Day()).begun:
        ends.append(now - 2)
    return Streaks(max(runs.get(end, 0) for end in ends), max(runs.values(), default=0))


def run_ending_on(days: Mapping[str, Day], iso_date: str) -> int:
    return _runs(days).get(_ordinal(iso_date), 0)


def _runs(days: Mapping[str, Day]) -> dict[int, int]:
    """For each kept day, how many in a row end with it."""
    runs: dict[int, int] = {}
    for kept in sorted(_ordinal(due) for due, day in days.items() if day.kept):
        runs[kept] = runs.get(kept - 1, 0) + 1
    return runs


def month_in_weeks(day: date, first_weekday: int) -> list[list[date]]:
    """The whole weeks that cover this day's month. Weekdays run from 1 for Monday to 7."""
    first = day.replace(day=1)
    start = first - timedelta((first.isoweekday() - first_weekday) % 7)
    weeks = [[start + timedelta(7 * week + at) for at in range(7)] for week in range(6)]
    return [week for week in weeks if day.month in (week[0].month, week[-1].month)]


def _ordinal(iso_date: str) -> int:
    return date.fromisoformat(iso_date).toordinal()

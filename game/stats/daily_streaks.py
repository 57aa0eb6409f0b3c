"""The player's record on the daily boards, derived from results."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from game.rules import INTERMEDIATE
from game.schema.results import Outcome, Result, day_at, zone_of
from game.schema.saves import Setup
from game.stats.eligibility import eligibility

FIRST_NUMBERED = "2026-01-01"


class Day(NamedTuple):
    """How the player has done on one date's board, over all attempts."""

    result: Result | None = None
    """The result to show: the fastest clean win, or else the first win, or else the first loss."""
    begun: bool = False
    """Whether an attempt was begun on the board's own date."""
    kept: bool = False
    """Whether the day counts for the streak: it was begun on time and won by the next day's end."""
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
    """The daily board's number. Boards from before the first have none, and are shown by date."""
    days = _ordinal(iso_date) - _ordinal(FIRST_NUMBERED)
    return days + 1 if days >= 0 else None


def days_after(iso_date: str, days: int) -> str:
    return (date.fromisoformat(iso_date) + timedelta(days)).isoformat()


def days_played(
    attempts: Mapping[str, Sequence[Result]],
    unfinished: Iterable[Setup],
    zone_here: Callable[[int], int],
) -> dict[str, Day]:
    """Work out each day from its results, oldest first, and the daily games still unfinished."""
    going: dict[str, bool] = {}
    for setup in unfinished:
        due, at = setup.mode.date, setup.started_at
        going[due] = going.get(due, False) or setup.on_time or day_at(at, zone_here(at)) <= due
    days = {}
    for due in {*attempts, *going}:
        # The first release stored no time zone, so its wins use the device's.
        results = [
            each._replace(zone=zone_of(each, zone_here)) if each.won and each.zone is None else each
            for each in attempts.get(due, ())
        ]
        begun = going.get(due, False) or any(map(begun_on_time, results))
        days[due] = _day(due, results, begun=begun)._replace(in_progress=due in going)
    return days


def begun_on_time(result: Result) -> bool:
    """Whether this attempt at a daily board was begun on the board's own date."""
    due, zone = result.mode.date, result.zone
    if result.on_time or result.day <= due:
        return True
    return zone is not None and day_at(result.started_at, zone) <= due


def _day(due: str, results: Sequence[Result], *, begun: bool) -> Day:
    wins = [each for each in results if each.won]
    kept = begun and any(_ordinal(win.day) <= _ordinal(due) + 1 for win in wins)
    # Older releases deal a 16x16 board on every date. If both kinds were won, show the date's own.
    clean = sorted(filter(_is_clean, wins), key=lambda w: (w.board == INTERMEDIATE, w.time_ms))
    losses = (each for each in results if each.outcome is Outcome.LOST)
    return Day(next(iter([*clean, *wins, *losses, *results]), None), begun, kept)


def _is_clean(result: Result) -> bool:
    return result.won and eligibility(result).contends


def streaks(days: Mapping[str, Day], today: str) -> Streaks:
    """The current and best streaks. A streak lasts while its next day can still be won in time."""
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

"""How each day is marked, and the week from Monday to Sunday that a date belongs to."""

from collections.abc import Mapping
from datetime import date

from game.stats.daily_streaks import Day, days_after


def mark_of(day: Day) -> str | None:
    if day.kept:
        return "clean" if day.clean else "kept"
    if day.cleared:
        return "late"
    if day.in_progress:
        return "started"
    return day.result.outcome.value if day.result else None


def week_of(iso_date: str, days: Mapping[str, Day], today: str) -> dict[str, str]:
    """Each date of that week, as `clean`, `kept`, `open`, `missed` or `ahead`.

    An open day can still be kept. The week begins on Monday everywhere, because the boards do.
    """
    monday = days_after(iso_date, -date.fromisoformat(iso_date).weekday())
    week = (days_after(monday, offset) for offset in range(7))
    return {each: _state(each, days.get(each, Day()), today) for each in week}


def _state(iso_date: str, day: Day, today: str) -> str:
    if day.kept:
        return "clean" if day.clean else "kept"
    if iso_date == today or (day.begun and iso_date >= days_after(today, -1)):
        return "open"
    return "ahead" if iso_date > today else "missed"

"""Dates and times of day, put into words."""

from functools import cache

from js import Date, Intl

from game.browser.interop import Js, plain
from game.ui.kit.language import locale


@cache
def _date_format(language: str, **parts: str) -> Js:
    return Intl.DateTimeFormat.new(language, plain(parts))


def _of_date(iso: str, **parts: str) -> str:
    # A bare date is parsed as UTC, so it is written in UTC too, or it could slip by a day.
    return str(_date_format(locale(), timeZone="UTC", **parts).format(Date.parse(iso)))


def day(iso: str) -> str:
    """Such as "25 Dec 2026"."""
    return _of_date(iso, dateStyle="medium")


def full_day(iso: str) -> str:
    """Such as "Friday 25 December 2026"."""
    return _of_date(iso, dateStyle="full")


def month(iso: str) -> str:
    """Such as "Dec"."""
    return _of_date(iso, month="short")


def month_and_year(iso: str) -> str:
    """Such as "December 2026"."""
    return _of_date(iso, month="long", year="numeric")


def weekday(iso: str) -> str:
    """Such as "Fri"."""
    return _of_date(iso, weekday="short")


def moment(ms: int, zone: int | None = None) -> str:
    """Such as "25 Dec 2026, 07:19". `zone` is in minutes east of UTC, and None is local time."""
    return _of_moment(ms, zone, dateStyle="medium", timeStyle="short")


def time_of_day(ms: int, zone: int) -> str:
    return _of_moment(ms, zone, timeStyle="short")


def _of_moment(ms: int, zone: int | None, **parts: str) -> str:
    # The time is shifted here, because a cached format would miss a change of time zone.
    if zone is None:
        zone = -Date.new(float(ms)).getTimezoneOffset()
    return str(_date_format(locale(), timeZone="UTC", **parts).format(float(ms + 60_000 * zone)))

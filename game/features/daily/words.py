"""A daily board in words: its name, its result, its countdown and the text that Share sends."""

from collections.abc import Mapping

from game.browser.interop import Js
from game.browser.site import SITE
from game.features.daily.boards import DailyBoards
from game.features.daily.week import week_of
from game.modes import MODES
from game.modes.daily import Daily
from game.rules import Board
from game.runtime.clock import Clock, next_midnight
from game.schema.results import Outcome
from game.stats.daily_streaks import Day, board_number, run_ending_on, streaks
from game.stats.eligibility import ASSISTED, eligibility
from game.text import _
from game.ui.kit.dates import day
from game.ui.kit.dialogs import Dialogs
from game.ui.kit.wording import duration, number, sides


def daily_title(iso_date: str) -> str:
    if number := board_number(iso_date):
        return _("Daily #{number}").format(number=number)
    return f"{_('Daily board')} · {day(iso_date)}"


async def count_down(element: Js, clock: Clock) -> None:
    """Show the time to the next board, and return when it is another day."""
    today = clock.today()
    while clock.today() == today:  # Ask each time, because the clock or the zone may change.
        now = clock.timestamp()
        seconds, spare_ms = divmod(next_midnight(now, clock.zone) - now, 1000)
        element.textContent = f"{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}"
        await clock.sleep(spare_ms + 1 if spare_ms else 1000)


_EMOJI = {"clean": "⭐", "kept": "✅", "missed": "➖", "open": "⬜", "ahead": "⬜"}


async def share_daily(iso_date: str, boards: DailyBoards, dialogs: Dialogs) -> None:
    text = shared_text(iso_date, await boards.days(), boards.clock.today())
    await dialogs.share(text, f"{SITE}#/daily")


def shared_text(iso_date: str, days: Mapping[str, Day], today: str) -> str:
    """How that date's board went. If no attempt has ended, it is only an invitation."""
    day = days.get(iso_date, Day())
    title = f"{_('Minesweeper')} · {daily_title(iso_date)}"
    if not (result := day.result):
        return title
    lines = [f"{title} · {kind_in_words(iso_date, result.board)}", outcome_in_words(day)]
    if result.won:
        par = number(result.mode.par_ms(result.board, result.bbbv) // 1000)
        lines += [_("Target time: {seconds}\u00a0s").format(seconds=par), cleanness(day)]
    streak = streaks(days, today).current if iso_date == today else run_ending_on(days, iso_date)
    if streak:
        lines.append("🔥 " + _("Streak: {count}").format(count=number(streak)))
    week = week_of(iso_date, days, today).values()
    if {"clean", "kept"}.intersection(week):
        lines.append("".join(_EMOJI[state] for state in week))
    return "\n".join(lines)


def kind_in_words(iso_date: str, board: Board) -> str:
    """The grade, or else the size, so that friends can tell whether they played the same board."""
    grade = Daily(iso_date).grade(board)
    return _(MODES[grade].name) if grade else sides(board.width, board.height)


def cleanness(day: Day) -> str:
    """Whether a day that has been won is clean, and if not, why."""
    if day.clean:
        return _("Clean: first try, no help")
    if day.result and eligibility(day.result).category == ASSISTED:
        return _("Not clean: won with help")
    return _("Not clean: won on another try")


def headline(day: Day) -> str:
    """How the day went, in the words of the card that ended its game."""
    if day.result and day.cleared:
        return _("You won in {time}").format(time=duration(day.result.time_ms))
    if day.result and day.result.outcome is Outcome.LOST and not day.in_progress:
        return _("You lost after {time}").format(time=duration(day.result.time_ms))
    return outcome_in_words(day)


def outcome_in_words(day: Day) -> str:
    """How the day went, for the calendar and for friends."""
    result = day.result
    if result is None or (day.in_progress and not day.cleared):
        return _("In progress") if day.in_progress else ""
    if result.outcome is Outcome.ABANDONED:
        return _("Abandoned")
    message = _("Won in {time}") if day.cleared else _("Lost after {time}")
    return message.format(time=duration(result.time_ms))

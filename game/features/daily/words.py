"""A daily board in words: its name, its result, its countdown and the text that Share sends."""

from game.browser.interop import Js
from game.browser.site import SITE
from game.features.daily.boards import DailyBoards
from game.features.daily.pace import pace_picture
from game.runtime.clock import Clock, next_midnight
from game.schema.results import Outcome
from game.stats.daily_streaks import Day, board_number, run_ending_on, streaks
from game.stats.eligibility import ASSISTED, eligibility
from game.text import _
from game.ui.kit.dates import day
from game.ui.kit.dialogs import Dialogs
from game.ui.kit.wording import duration, number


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


_ENDINGS = {Outcome.WON: "🏁", Outcome.LOST: "💥", Outcome.ABANDONED: ""}


async def share_daily(iso_date: str, boards: DailyBoards, dialogs: Dialogs) -> None:
    """Share how that date's board went. If no attempt has ended, share only an invitation."""
    days = await boards.days()
    day = days.get(iso_date, Day())
    lines = [f"{_('Minesweeper')} · {daily_title(iso_date)}"]
    if result := day.result:
        lines.append(outcome_in_words(day))
        is_today = iso_date == boards.clock.today()
        if streak := streaks(days, iso_date).current if is_today else run_ending_on(days, iso_date):
            lines.append("🔥 " + _("Streak: {count}").format(count=number(streak)))
        lines += pace_picture(await boards.move_times(result), _ENDINGS[result.outcome])
    await dialogs.share("\n".join(lines), f"{SITE}#/daily")


def outcome_in_words(day: Day) -> str:
    result = day.result
    if result is None or (day.in_progress and not day.cleared):
        return _("In progress") if day.in_progress else ""
    if result.outcome is Outcome.ABANDONED:
        return _("Abandoned")
    if day.cleared and not day.clean:
        helped = eligibility(result).category == ASSISTED
        return _("Won with help") if helped else _("Won on another try")
    message = _("Won in {time}") if day.clean else _("Lost after {time}")
    return message.format(time=duration(result.time_ms))

"""A daily result in words, to show or to pass on. It says nothing of where the mines are."""

from game.app.daily import DailyBoards
from game.browser.site import SITE
from game.profile.credit import ASSISTED, credit
from game.profile.daily import Day, run_ending_on, streaks
from game.profile.pace import pace_picture
from game.profile.results import Outcome
from game.text import _
from game.ui.kit.daily_words import daily_title
from game.ui.kit.dialogs import Dialogs
from game.ui.kit.wording import duration, number

_ENDINGS = {Outcome.WON: "🏁", Outcome.LOST: "💥", Outcome.ABANDONED: ""}


async def share_daily(iso_date: str, boards: DailyBoards, dialogs: Dialogs) -> None:
    """Share how that date's board went; if no attempt has ended, just the invitation."""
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
        helped = credit(result).category == ASSISTED
        return _("Won with help") if helped else _("Won on another try")
    message = _("Won in {time}") if day.clean else _("Lost after {time}")
    return message.format(time=duration(result.time_ms))

"""What a daily board adds to its ending: how the day stands, the streak and the week."""

from game.browser.dom import by_id
from game.features.daily.boards import DailyBoards
from game.features.daily.chip import DailyChip
from game.features.daily.week import mark_of, week_of
from game.features.daily.week_strip import show_week
from game.features.daily.words import count_down, daily_title
from game.modes.daily import Daily
from game.rules.metrics import work
from game.runtime.tasks import Latest
from game.session.session import Phase
from game.stats.daily_streaks import Day
from game.stats.eligibility import eligibility
from game.text import N_, _
from game.ui.kit.figures import show_figures
from game.ui.kit.wording import number, whole_seconds
from game.ui.stage.live_game import LiveGame
from game.ui.stage.sheet import Sheet

_STANDINGS = {"clean": N_("Clean"), "kept": N_("Streak kept"), "late": N_("Won later")}


class DailyCard:
    def __init__(self, live: LiveGame, sheet: Sheet, chip: DailyChip, boards: DailyBoards) -> None:
        self._session = live.session
        self._sheet = sheet
        self._chip = chip
        self._boards = boards
        self._clock = boards.clock
        self._days: dict[str, Day] = {}
        self._figures = by_id("daily-figures")
        self._counting = Latest()
        live.left.connect(self._counting.cancel)
        live.drawn.connect(self._refresh)
        chip.refresh_card = self._refresh

    def show(self) -> None:
        phase, sheet = self._session.phase, self._sheet
        sheet.dress("daily" if phase is Phase.WON else "daily-loss", mood=phase.value)
        if phase is Phase.WON:  # There is one board a day, so the next step is to tell a friend.
            sheet.hide_action("play-again")
            sheet.lead_with("share")
        self._refresh()

    def _refresh(self) -> None:
        self._counting.cancel()
        date, today = eligibility(self._session.setup).daily, self._clock.today()
        if not (date and self._session.game.over):
            return
        self._draw(date, today, known=False)
        if not self._chip.outdated:  # Otherwise the chip calls again, once the result is stored.
            self._counting.start(self._complete(date, today))

    async def _complete(self, date: str, today: str) -> None:
        self._days = await self._boards.days()
        if self._draw(date, today, known=True):
            await count_down(self._figures.lastElementChild.lastElementChild, self._clock)

    def _draw(self, date: str, today: str, *, known: bool) -> bool:
        """Returns whether the last figure is the wait for the next board."""
        status, layout = self._chip.status, self._session.game.layout
        standing = _STANDINGS.get(mark_of(self._days.get(date, Day())) or "", N_("Not won yet"))
        figures = {
            daily_title(date): _(standing) if known else "…",
            _("Daily streak"): "…" if self._chip.outdated else number(status.streak_on(today)),
        }
        done = status.played == today or (date == today and self._session.phase is Phase.WON)
        if done:
            figures[_("Next board in")] = "…"
        elif date == today and layout:
            par_ms = Daily(date).par_ms(layout.board, work(layout).bbbv)
            figures[_("Target time")] = whole_seconds(par_ms)
        else:
            begun = status.begun == today
            figures[_("Today’s board")] = _("Not won yet") if begun else _("Not played")
        show_figures(self._figures, figures)
        show_week(by_id("daily-week"), week_of(date, self._days, today), today)
        return done

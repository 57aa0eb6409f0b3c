"""What a daily board adds to its ending: its number, the streak and the time to the next."""

from game.browser.dom import by_id
from game.features.daily.chip import DailyChip
from game.features.daily.words import count_down
from game.runtime.clock import Clock
from game.runtime.tasks import Latest
from game.session.session import Phase
from game.stats.daily_streaks import board_number
from game.stats.eligibility import eligibility
from game.text import _
from game.ui.kit.dates import day
from game.ui.kit.figures import show_figures
from game.ui.kit.wording import number
from game.ui.stage.live_game import LiveGame
from game.ui.stage.sheet import Sheet


class DailyCard:
    def __init__(self, live: LiveGame, sheet: Sheet, chip: DailyChip, clock: Clock) -> None:
        self._session = live.session
        self._sheet = sheet
        self._chip = chip
        self._clock = clock
        self._figures = by_id("daily-figures")
        self._counting = Latest()
        live.left.connect(self._counting.cancel)
        live.drawn.connect(self._refresh)
        chip.refresh_card = self._refresh

    def show(self) -> None:
        phase, sheet = self._session.phase, self._sheet
        sheet.dress("daily" if phase is Phase.WON else "daily-loss", mood=phase.value)
        if phase is Phase.WON:  # There is one board a day, so the next step is to tell a friend.
            sheet.show_action("play-again", shown=False)
            sheet.lead_with("share")
        self._refresh()

    def _refresh(self) -> None:
        self._counting.cancel()
        date, today = eligibility(self._session.setup).daily, self._clock.today()
        if not (date and self._session.game.over):
            return
        status, serial = self._chip.status, board_number(date)
        streak = "…" if self._chip.outdated else number(status.streak_on(today))
        figures = {
            _("Daily board"): f"#{serial}" if serial else day(date),
            _("Daily streak"): streak,
        }
        done = status.played == today or (date == today and self._session.phase is Phase.WON)
        if done:
            figures[_("Next board in")] = ""
        else:
            begun = today in (date, status.begun)
            figures[_("Today’s board")] = _("Not won yet") if begun else _("Not played")
        show_figures(self._figures, figures)
        if done:
            wait = self._figures.lastElementChild.lastElementChild
            self._counting.start(count_down(wait, self._clock))

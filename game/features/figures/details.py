"""The Details and Splits buttons on the ending card. Figures are jargon, so they start hidden."""

from functools import cached_property
from typing import TYPE_CHECKING

from game.browser.clock import BrowserClock
from game.browser.dom import by_id, on_actions, set_attribute
from game.runtime.tasks import Latest
from game.schema.results import Result
from game.storage.history import History
from game.storage.preferences import Preferences
from game.ui.stage.live_game import LiveGame
from game.ui.stage.sheet import Sheet

if TYPE_CHECKING:
    from game.features.figures.final import FinalFigures


class Details:
    def __init__(
        self,
        live: LiveGame,
        sheet: Sheet,
        preferences: Preferences,
        history: History,
        clock: BrowserClock,
    ) -> None:
        self._session = live.session
        self._preferences = preferences
        self._history = history
        self._clock = clock
        self._button, self._panel = by_id("details"), by_id("figures")
        self._result: Result | None = None
        self._sheet = sheet
        self._splits_button, self._splits = by_id("splits-switch"), by_id("splits")
        self._open = ""
        """Which panel is open: `details`, `splits` or neither."""
        self._showing = Latest()
        live.drawn.connect(self._reset)
        sheet.crowded.connect(self._put_away)
        live.left.connect(self._showing.cancel)
        on_actions(
            sheet.element,
            {
                "details": lambda _button: self._toggle("details"),
                "splits": lambda _button: self._toggle("splits"),
            },
        )

    def show(self, result: Result) -> None:
        self._result = result
        self._draw()

    def _reset(self) -> None:
        self._open = "details" if self._preferences.values.details else ""
        self._draw()

    def _put_away(self) -> None:
        if self._open:
            self._open = ""
            self._draw()

    def _toggle(self, panel: str) -> None:
        opening = self._open != panel
        if panel == "details":
            self._preferences.change(details=opening)
        self._open = panel if opening else ""
        self._sheet.unfold()
        self._draw()

    def _draw(self) -> None:
        self._showing.cancel()
        if not self._session.game.over:
            return
        result = self._result
        if result and result.id != self._session.setup.id:
            result = None
        detailed, split = self._open == "details", self._open == "splits"
        set_attribute(self._button, "aria-expanded", detailed)
        set_attribute(self._splits_button, "aria-expanded", split)
        self._sheet.expand(detailed=detailed)
        self._panel.hidden, self._splits.hidden = not detailed, not split
        if result and result.won and result.one_tap:
            self._splits_button.hidden = True
        if detailed:
            self._showing.start(self._figures.show(result))
        elif split and result:
            self._showing.start(self._show_splits(result))

    async def _show_splits(self, win: Result) -> None:
        from game.features.figures.splits import show_splits  # noqa: PLC0415 - kept out of the start

        self._splits.querySelector("dl").replaceChildren()
        await show_splits(self._splits, win, self._session.saved, self._history, self._clock)

    @cached_property
    def _figures(self) -> "FinalFigures":
        from game.features.figures.final import FinalFigures  # noqa: PLC0415 - kept out of the start

        return FinalFigures(self._panel, self._session, self._history, self._clock)

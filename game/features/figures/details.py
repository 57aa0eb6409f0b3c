"""The Details button on the ending card. The figures are jargon, so they are hidden at first."""

from functools import cached_property
from typing import TYPE_CHECKING

from game.browser.clock import BrowserClock
from game.browser.dom import by_id, on_actions, set_attribute
from game.runtime.tasks import Latest
from game.schema.results import Result
from game.storage.history import History
from game.storage.preferences import Preferences
from game.ui.stage.live_game import LiveGame

if TYPE_CHECKING:
    from game.features.figures.final import FinalFigures


class Details:
    def __init__(
        self, live: LiveGame, preferences: Preferences, history: History, clock: BrowserClock
    ) -> None:
        self._session = live.session
        self._preferences = preferences
        self._history = history
        self._clock = clock
        self._button, self._panel = by_id("details"), by_id("figures")
        self._result: Result | None = None
        self._showing = Latest()
        live.drawn.connect(self._draw)
        live.left.connect(self._showing.cancel)
        on_actions(self._button, {"details": lambda _button: self._toggle()})

    def show(self, result: Result) -> None:
        self._result = result
        self._draw()

    def _toggle(self) -> None:
        self._preferences.change(details=not self._preferences.values.details)
        self._draw()

    def _draw(self) -> None:
        self._showing.cancel()
        if not self._session.game.over:
            return
        wanted, result = self._preferences.values.details, self._result
        set_attribute(self._button, "aria-expanded", wanted)
        by_id("sheet").toggleAttribute("data-detailed", wanted)
        self._panel.hidden = not wanted
        if wanted:
            ready = result and result.id == self._session.setup.id
            self._showing.start(self._figures.show(result if ready else None))

    @cached_property
    def _figures(self) -> "FinalFigures":
        from game.features.figures.final import FinalFigures  # noqa: PLC0415 - kept out of the start

        return FinalFigures(self._panel, self._session, self._history, self._clock)

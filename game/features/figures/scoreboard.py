"""The side panel: this game's progress, the player's record on this board, and live figures."""

from functools import cached_property
from typing import TYPE_CHECKING

from js import ResizeObserver

from game.browser.clock import BrowserClock
from game.browser.dom import by_id, on_actions, set_attribute
from game.browser.interop import Js, callback
from game.features.figures.session_totals import totals_since
from game.runtime.tasks import Latest, Task
from game.schema.settings import Settings
from game.stats.statistics import Tally, kind_of
from game.storage.history import History
from game.storage.preferences import Preferences
from game.text import _
from game.ui.kit.figures import show_figures, show_progress
from game.ui.kit.wording import duration, number
from game.ui.stage.live_game import LiveGame

if TYPE_CHECKING:
    from game.features.figures.live import RunningFigures

_SOON_MS = 200
_LOAD_DELAY_MS = 700


class Scoreboard:
    def __init__(
        self,
        live: LiveGame,
        preferences: Preferences,
        history: History,
        clock: BrowserClock,
    ) -> None:
        self._session = live.session
        self._preferences = preferences
        self._history = history
        self._clock = clock
        self._panel = by_id("scoreboard")
        self._switch, self._live_panel = by_id("live-switch"), by_id("live-figures")
        self._in_sight = False
        self._opened_at = clock.timestamp()
        self._following, self._looking_up, self._running = Latest(), Latest(), Latest()
        ResizeObserver.new(callback(self._notice_layout)).observe(self._panel)
        live.drawn.connect(self._refresh)
        history.changed.connect(self._refresh)
        self._session.moved.connect(lambda _move, _changed: self._follow_soon())
        preferences.changed.connect(self._on_settings)
        on_actions(self._switch, {"live": lambda _button: self._switch_live()})

    @property
    def _live(self) -> bool:
        return self._in_sight and self._preferences.values.live_figures

    @cached_property
    def _figures(self) -> "RunningFigures":
        from game.features.figures.live import RunningFigures  # noqa: PLC0415 - seldom wanted

        return RunningFigures(self._live_panel, self._session, self._clock)

    def _switch_live(self) -> None:
        self._preferences.change(live_figures=not self._live)

    def _on_settings(self, before: Settings) -> None:
        if before.live_figures != self._preferences.values.live_figures:
            self._refresh()

    def _notice_layout(self, *_details: Js) -> None:
        was_in_sight, self._in_sight = self._in_sight, bool(self._panel.offsetWidth)
        if was_in_sight != self._in_sight:
            # A change of size inside a resize observer would be reported as an error.
            Task(self._refresh_soon())

    async def _refresh_soon(self) -> None:
        await self._clock.pause()
        self._refresh()

    def _refresh(self) -> None:
        self._running.cancel()
        if self._live:
            self._running.start(self._run())
        if self._in_sight:
            set_attribute(self._switch, "aria-expanded", self._live)
            self._live_panel.hidden = not self._live
            show_progress(self._panel, self._session.game.cleared)
            self._looking_up.start(self._show_record())

    def _follow_soon(self) -> None:
        if self._in_sight and not self._following.running:
            self._following.start(self._follow())

    async def _follow(self) -> None:
        await self._clock.sleep(_SOON_MS)  # The move itself is painted first.
        show_progress(self._panel, self._session.game.cleared)
        # Flags can be placed before the first dig, while the figures are not yet running.
        if self._live and not self._running.running:
            self._running.start(self._figures.follow())

    async def _run(self) -> None:
        await self._clock.after_paint()
        await self._figures.follow()

    async def _show_record(self) -> None:
        # Reading the history is slow, so keep it away from the launch and the first dig.
        if not self._history.loaded:
            self._show(None)
            await self._clock.sleep(_LOAD_DELAY_MS)
        statistics = await self._history.summary()
        kind = kind_of(self._session.setup._replace(assisted=False))
        self._show(statistics.tallies.get(kind) or Tally())
        if self._live:
            await self._clock.after_paint()
            statistics = await self._history.reaching_back_to(self._opened_at)
            self._figures.show_totals(totals_since(statistics, self._opened_at))

    def _show(self, tally: Tally | None) -> None:
        labels = _("Best time"), _("Wins"), _("Win streak")
        figures = dict.fromkeys(labels, "…")  # A dash would say that there are no records.
        if tally:
            values = duration(tally.best_ms), number(tally.won), number(tally.streak)
            figures = dict(zip(labels, values, strict=True))
        show_figures(self._panel.querySelector("dl"), figures)

"""The counter, the face, the timer and the dig/flag switch."""

from game.app.session import Phase
from game.app.tasks import Latest
from game.browser.dom import by_id, set_attribute
from game.profile.settings import Settings
from game.ui.context import Context
from game.ui.wording import clock_face

_LONGEST_IN_SECONDS = 999


class Bars:
    def __init__(self, context: Context) -> None:
        self._session = session = context.session
        self._preferences = context.preferences
        self._clock = context.clock
        self._counter, self._timer = by_id("mines-left"), by_id("timer")
        self._face, self._pause, self._mode = by_id("face"), by_id("pause"), by_id("mode")
        self._ticking = Latest()
        self._counter_text = ""
        self._mood: str | None = None
        session.replaced.connect(self._show_phase)
        session.changed.connect(self._show_phase)
        session.moved.connect(lambda _move, _changed: self.show_counter(session.game.mines_left))
        context.view.pressing.connect(self._show_mood)
        context.preferences.changed.connect(self._on_settings)
        self._show_mode()

    def show_counter(self, mines_left: int) -> None:
        if (text := self._padded(mines_left)) != self._counter_text:
            self._counter.textContent = self._counter_text = text

    def show_time(self, elapsed_ms: int) -> None:
        seconds = elapsed_ms // 1000
        brief = seconds <= _LONGEST_IN_SECONDS
        self._timer.textContent = self._padded(seconds) if brief else clock_face(seconds)

    def _padded(self, value: int) -> str:
        return f"{value:03}" if self._preferences.values.theme == "classic" else str(value)

    def _on_settings(self, before: Settings) -> None:
        self._show_mode()
        if before.theme != self._preferences.values.theme:
            self._show_phase()

    def _show_phase(self) -> None:
        session = self._session
        self.show_counter(session.game.mines_left)
        self._show_mood(pressing=False)
        self._pause.disabled = session.phase is not Phase.PLAYING
        # At the end the sheet has a New game button, and one is enough to hear or tab to.
        set_attribute(self._face, "aria-hidden", session.game.over or None)
        self._face.tabIndex = -1 if session.game.over else 0
        self._ticking.start(self._tick())

    def _show_mood(self, pressing: bool) -> None:  # noqa: FBT001 - a signal's listener
        game = self._session.game
        mood = game.status.value if game.over else "worried" if pressing else None
        if mood != self._mood:
            self._mood = mood
            set_attribute(self._face, "data-mood", mood)

    def _show_mode(self) -> None:
        flag_mode = self._preferences.values.flag_mode
        set_attribute(self._mode, "aria-pressed", flag_mode)
        by_id("game").toggleAttribute("data-flagging", flag_mode)

    async def _tick(self) -> None:
        stopwatch = self._session.stopwatch
        self.show_time(stopwatch.elapsed_ms)
        while stopwatch.running:
            await self._clock.sleep(1001 - stopwatch.elapsed_ms % 1000)
            self.show_time(stopwatch.elapsed_ms)

"""The replay's controls: play, pause, step, the slider and the speed."""

from collections.abc import Callable, Mapping

from game.browser.clock import BrowserClock
from game.browser.dom import on_actions, set_attribute, slot
from game.browser.interop import Js, listen
from game.features.replay.playback import Playback
from game.runtime.tasks import Latest
from game.text import _
from game.ui.kit.wording import duration, number
from game.ui.stage.gauges import Gauges

_LEAD_IN_MS = 400


class PlaybackControls:
    def __init__(  # noqa: PLR0913
        self,
        panel: Js,
        playback: Playback,
        gauges: Gauges,
        clock: BrowserClock,
        *,
        on_step: Callable[[set[int], bool], object],
        on_frame: Callable[[float], object],
    ) -> None:
        self._gauges = gauges
        self._clock = clock
        self.playback = playback
        self._on_step = on_step
        """Gets the cells that changed, and whether the replay went exactly one step forward."""
        self._on_frame = on_frame
        """Gets the game's time on each frame while the replay runs."""
        self._scrubber, self._speed = slot(panel, "scrubber"), slot(panel, "speed")
        self._button = slot(panel, "run")
        self._running = Latest()
        listen(self._scrubber, "input", lambda _event: self.go_to(int(self._scrubber.value)))
        listen(panel.ownerDocument, "visibilitychange", lambda _event: self.stop())
        on_actions(
            panel,
            {
                "run": lambda _button: self._run_or_stop(),
                "step-back": lambda _button: self._step(-1),
                "step-on": lambda _button: self._step(1),
            },
        )

    def keys(self) -> Mapping[str, Callable[[], object]]:
        """The keys of a video player, and the game's own key for a pause."""
        return {
            " ": self._run_or_stop,
            "p": self._run_or_stop,
            "arrowleft": lambda: self._step(-1),
            "arrowright": lambda: self._step(1),
            "home": lambda: self.go_to(0),
            "end": lambda: self.go_to(len(self.playback.steps)),
        }

    def load(self, playback: Playback) -> None:
        self.playback = playback
        self._scrubber.max = len(playback.steps)
        self.go_to(0)

    def go_to(self, done: int) -> None:
        self.stop()
        self._seek(done)

    def run(self) -> None:
        if self.playback.done == len(self.playback.steps):
            self._seek(0)
        self._show_running(running=True)
        self._running.start(self._run())

    def stop(self) -> None:
        self._running.cancel()
        self._show_running(running=False)

    def _run_or_stop(self) -> None:
        if self._running.running:
            self.stop()
        else:
            self.run()

    def _step(self, by: int) -> None:
        self.go_to(self.playback.done + by)

    async def _run(self) -> None:
        playback, clock = self.playback, self._clock
        steps = playback.steps
        shown_ms: float = playback.time_ms if playback.done else -_LEAD_IN_MS
        while playback.done < len(steps):
            speed, before = float(self._speed.value), clock.now()
            await clock.frame()
            shown_ms += (clock.now() - before) * speed
            due = playback.done
            while due < len(steps) and steps[due].move.time_ms <= shown_ms:
                due += 1
            if due > playback.done:
                self._seek(due)
            time_ms = min(max(shown_ms, 0), steps[-1].move.time_ms)
            self._gauges.show_time(int(time_ms))
            self._on_frame(time_ms)
        self._show_running(running=False)

    def _seek(self, done: int) -> None:
        playback = self.playback
        one_forward = done == playback.done + 1
        changed = playback.seek(done)
        self._scrubber.value = playback.done
        where = _("Move {move} of {moves}, at {time}").format(
            move=number(playback.done),
            moves=number(len(playback.steps)),
            time=duration(playback.time_ms),
        )
        set_attribute(self._scrubber, "aria-valuetext", where)
        self._gauges.show_time(playback.time_ms)
        self._on_step(changed, one_forward)

    def _show_running(self, *, running: bool) -> None:
        self._button.toggleAttribute("data-running", running)
        self._button.title = _("Pause") if running else _("Play the replay")
        set_attribute(self._button, "aria-label", self._button.title)

"""Watches the place of the last press, to tell when something else has come to be there."""

from js import MutationObserver, document

from game.browser.clock import BrowserClock
from game.browser.dom import by_id
from game.browser.interop import Js, callback, listen, plain
from game.runtime.signals import Signal
from game.runtime.tasks import Latest
from game.ui.kit.double_tap import Press

BOARDS = "#scroller, .scroller, #minimap"
_SURFACES = (
    f"{BOARDS}, [data-arriving], [data-action], button, a, label, input, select, textarea, summary"
)
_WATCH_MS = 5000
"""What comes later is no answer to the press."""


def surface_of(element: Js) -> Js:
    """The control or the board that this is part of, or None."""
    return (element and element.closest(_SURFACES)) or None


class TapWatcher:
    def __init__(self, clock: BrowserClock) -> None:
        self._clock = clock
        self.changed = Signal[Js]()
        """Carries the surface that is new there, or that now says something else."""
        self._observer = MutationObserver.new(callback(self._on_mutation))
        self._options = plain(
            dict.fromkeys(("subtree", "childList", "characterData", "attributes"), True)
        )
        self._looking = Latest()
        self._press = Press("", 0, 0, 0)
        self._until = 0.0
        self._root: Js = None
        self._seen: tuple[Js, str] = None, ""
        # No gesture goes on across a switch to another app.
        listen(document, "visibilitychange", lambda _event: self.stop())

    def watch(self, press: Press, surface: Js) -> None:
        self._press, self._until = press, self._clock.now() + _WATCH_MS
        self._seen = surface, _words(surface)
        # After a move only the sheet can come up, and watching the cells would slow each move.
        self._root = by_id("sheet") if surface and surface.matches(BOARDS) else document.body
        self._observer.observe(self._root, self._options)

    def catch_up(self) -> None:
        """A press can come between a change and the frame that shows it."""
        if self._looking.running:
            self._looking.cancel()
            self._look()

    def stop(self) -> None:
        self._looking.cancel()
        self._observer.disconnect()

    def _on_mutation(self, *_details: Js) -> None:
        self._observer.disconnect()
        if self._clock.now() < self._until:
            self._looking.start(self._look_at_next_frame())

    async def _look_at_next_frame(self) -> None:
        await self._clock.frame()
        self._look()

    def _look(self) -> None:
        surface = surface_of(document.elementFromPoint(self._press.x, self._press.y))
        former, self._seen = self._seen, (surface, _words(surface))
        if surface and self._seen != former and self._root.contains(surface):
            self.changed.emit(surface)
            if not surface.matches(BOARDS):  # A board may only be showing between two cards.
                return
        self._observer.observe(self._root, self._options)


def _words(surface: Js) -> str:
    if not surface or surface.matches(BOARDS):
        return ""
    return f"{surface.getAttribute('aria-label')} {surface.textContent}"

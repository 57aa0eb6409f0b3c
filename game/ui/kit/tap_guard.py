"""Every press passes here first, so that none acts on what has just appeared under it.

A surface is a control or a board. A control that has just appeared, or changed its words, is
arriving, and takes no press. That is noticed by itself wherever the last press was, so no control
has to ask for it. A press is also barred if it is the second half of a double tap whose first half
was on another surface, or a second finger on another surface. A click is barred if its surface was
not the one there when the finger went down.
Keys, and the bare clicks of a screen reader, have no press and are never held up.
"""

from collections.abc import Callable

from js import MutationObserver, document, window

from game.browser.clock import BrowserClock
from game.browser.dom import by_id
from game.browser.interop import Js, callback, listen, plain
from game.runtime.tasks import Latest
from game.ui.kit.double_tap import Press

_BOARDS = "#scroller, .scroller, #minimap"
_SURFACES = (
    f"{_BOARDS}, [data-arriving], [data-action], button, a, label, input, select, textarea, summary"
)
_WATCH_MS = 5000
"""What comes later is no answer to the press."""
_ONCE = '[data-once], [data-action="save"]'
"""These stay put when pressed, but a second press would mean something else."""
_BACK = '[data-action="back"], [data-action="leave-stage"]'
"""To the player these are one button, which stays put."""
_ARRIVING_MS = 450
_CLICK_MS = 400
"""A click later than this after a lift is not that lift's."""


class TapGuard:
    def __init__(self, clock: BrowserClock) -> None:
        self._clock = clock
        self._last = Press("", 0, 0, 0)
        """The last press that passed, which `_surface` and `_once` describe too."""
        self._surface: Js = None
        self._once = False
        self._barred: int | None = None
        """The id of the latest pointer, if it did not pass."""
        self._click_due = float("-inf")
        self._arriving: list[Js] = []
        self._admitting = Latest()
        self._uncovered_at = float("-inf")
        """When a board last came into sight where the last press was."""
        self._spot = _SpotWatcher(clock, self._on_change)
        listen(window, "pointerdown", self._down, capture=True)
        listen(window, "pointerup", self._up, capture=True)
        listen(window, "mousedown", self._mouse_down, capture=True)
        listen(window, "click", self._click, capture=True)
        listen(window, "keydown beforeinput", self._forget, capture=True)

    @property
    def device(self) -> str:
        """What was used last: `mouse`, `touch`, `pen` or `keyboard`."""
        return self._last.device or "keyboard"

    def admit_slowly(self, element: Js) -> None:
        """Call this for what appears unasked in mid-play, when a tap may be on its way anywhere."""
        element.setAttribute("data-arriving", "")
        self._arriving.append(element)
        self._admitting.start(self._admit())

    async def _admit(self) -> None:
        await self._clock.after_paint()
        await self._clock.sleep(_ARRIVING_MS)
        while self._arriving:
            self._arriving.pop().removeAttribute("data-arriving")

    def _on_change(self, surface: Js) -> None:
        if surface.matches(_BACK) and self._surface and self._surface.matches(_BACK):
            return
        if surface.matches(_BOARDS):  # The rest of it can be played at once.
            self._uncovered_at = self._clock.now()
        elif not surface.closest("[data-arriving]"):
            # The parent takes the press in its stead, so that it cannot fall through.
            parent = surface.parentElement
            self.admit_slowly(surface if parent.querySelector(_BOARDS) else parent)

    def _down(self, event: Js) -> None:
        self._spot.catch_up()
        press = Press(event.pointerType, event.clientX, event.clientY, event.timeStamp)
        surface = _surface_of(event.target)
        if self._bars(press, surface, event):
            self._barred = event.pointerId
            event.stopPropagation()
        else:
            self._last, self._surface, self._barred = press, surface, None
            self._once = bool(surface and surface.matches(_ONCE))
            self._uncovered_at = float("-inf")
            self._spot.stop()

    def _bars(self, press: Press, surface: Js, event: Js) -> bool:
        former = self._surface
        if self._arriving and surface and surface.closest("[data-arriving]"):
            return True
        if surface == former:
            return self._once and press.repeats(self._last)
        if press.repeats(self._last, self._uncovered_at):
            return not (surface and former and surface.matches(_BACK) and former.matches(_BACK))
        return press.device == "touch" and not event.isPrimary

    def _up(self, event: Js) -> None:
        at = event.timeStamp
        self._click_due = at + _CLICK_MS
        if self._barred is not None and self._barred == event.pointerId:
            event.stopPropagation()
        else:
            device, x, y, _down_at = self._last
            self._last = Press(device, x, y, at)
            self._spot.watch(self._last, self._surface)

    def _mouse_down(self, event: Js) -> None:
        """It would move the focus, open a list or set a slider."""
        if self._barred is not None:
            _stop(event)

    def _click(self, event: Js) -> None:
        if not event.detail:
            return
        due, self._click_due = self._click_due, float("-inf")
        # A browser may lend a near miss to a button, so a press on no surface can click anything.
        moved = self._surface and not self._surface.contains(event.target)
        if event.timeStamp < due and (self._barred is not None or moved):
            _stop(event)

    def _forget(self, _event: Js) -> None:
        """Typing comes between two presses, never within one gesture."""
        self._last = self._last._replace(device="")
        self._spot.stop()


def _stop(event: Js) -> None:
    event.preventDefault()
    event.stopImmediatePropagation()


class _SpotWatcher:
    """Watches the spot of the last press, and reports a surface that appears or changes there."""

    def __init__(self, clock: BrowserClock, on_change: Callable[[Js], object]) -> None:
        self._clock = clock
        self._on_change = on_change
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
        self._root = by_id("sheet") if surface and surface.matches(_BOARDS) else document.body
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
        surface = _surface_of(document.elementFromPoint(self._press.x, self._press.y))
        former, self._seen = self._seen, (surface, _words(surface))
        if surface and self._seen != former and self._root.contains(surface):
            self._on_change(surface)
            if not surface.matches(_BOARDS):  # A board may only be showing between two cards.
                return
        self._observer.observe(self._root, self._options)


def _words(surface: Js) -> str:
    if not surface or surface.matches(_BOARDS):
        return ""
    return f"{surface.getAttribute('aria-label')} {surface.textContent}"


def _surface_of(element: Js) -> Js:
    """The control or the board that this is part of, or None."""
    return (element and element.closest(_SURFACES)) or None

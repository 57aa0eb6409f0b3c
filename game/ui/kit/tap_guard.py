"""Stops a tap from acting on something that has only just appeared under the finger.

A "surface" here is a control or a board. When a control appears or changes its text where the last
press was, it is marked `data-arriving` and ignores presses for a moment. A press is also blocked if
it is a second finger, or the second half of a double tap, on a different surface from the first. A
click is blocked if its surface was not there when the finger went down. Keys and the clicks of a
screen reader come without a press, so they are never blocked.
"""

from collections.abc import Callable

from js import MutationObserver, document, window

from game.browser.clock import BrowserClock
from game.browser.dom import by_id, root
from game.browser.interop import Js, callback, listen, plain
from game.runtime.tasks import Latest
from game.ui.kit.double_tap import Press

_BOARDS = "#scroller, .scroller, #minimap"
_SURFACES = (
    f"{_BOARDS}, [data-arriving], [data-action], button, a, label, input, select, textarea, summary"
)
_HIDDEN_SHEET = '#sheet[data-kind=""]'
_WATCH_MS = 5000
"""A change later than this was not caused by the press."""
_ONCE = '[data-once], [data-action="save"]'
"""These stay in place when pressed, but a second press would do something unwanted."""
_BACK = '[data-action="back"], [data-action="leave-stage"]'
"""To the player these are all the same Back button, so a double tap may press two of them."""
_ARRIVING_MS = 450
_CLICK_MS = 400
"""A click later than this after the finger lifts does not belong to that press."""


class TapGuard:
    def __init__(self, clock: BrowserClock) -> None:
        self._clock = clock
        self._last = Press("", 0, 0, 0)
        """The last press that was let through. `_surface` and `_once` describe it too."""
        self._surface: Js = None
        self._once = False
        self._blocked: int | None = None
        """The id of the latest pointer, if its press was blocked."""
        self._click_due = float("-inf")
        self._arriving: list[Js] = []
        self._unblocking = Latest()
        self._uncovered_at = float("-inf")
        """When a board last came into sight where the last press was."""
        self._watcher = _SpotWatcher(clock, self._on_change)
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
        """Make an element ignore presses for a moment.

        Use this for anything that appears by itself during play, when a tap may already be on its
        way.
        """
        element.setAttribute("data-arriving", "")
        self._arriving.append(element)
        self._unblocking.start(self._unblock_soon())

    async def _unblock_soon(self) -> None:
        await self._clock.after_paint()
        await self._clock.sleep(_ARRIVING_MS)
        while self._arriving:
            self._arriving.pop().removeAttribute("data-arriving")

    def _on_change(self, surface: Js) -> None:
        if surface.matches(_BACK) and self._surface and self._surface.matches(_BACK):
            return
        # Only this spot is guarded. The rest of the board can be played at once.
        if surface.matches(_BOARDS):
            self._uncovered_at = self._clock.now()
        elif not surface.closest("[data-arriving]"):
            # Mark the parent, so that a press cannot fall through to what lies behind the control.
            parent = surface.parentElement
            self.admit_slowly(surface if parent.querySelector(_BOARDS) else parent)

    def _down(self, event: Js) -> None:
        self._watcher.catch_up()
        press = Press(event.pointerType, event.clientX, event.clientY, event.timeStamp)
        surface = _surface_of(event.target)
        if self._should_block(press, surface, event):
            self._blocked = event.pointerId
            event.stopPropagation()
        else:
            self._last, self._surface, self._blocked = press, surface, None
            self._once = bool(surface and surface.matches(_ONCE))
            self._uncovered_at = float("-inf")
            self._watcher.stop()

    def _should_block(self, press: Press, surface: Js, event: Js) -> bool:
        former = self._surface
        if self._arriving and surface and surface.closest("[data-arriving]"):
            return True
        if root.hasAttribute("data-preparing") and surface and surface.matches(_BOARDS):
            return True  # A screen is about to cover it.
        if surface == former:
            return self._once and press.repeats(self._last)
        if press.repeats(self._last, self._uncovered_at):
            return not (surface and former and surface.matches(_BACK) and former.matches(_BACK))
        return press.device == "touch" and not event.isPrimary

    def _up(self, event: Js) -> None:
        at = event.timeStamp
        self._click_due = at + _CLICK_MS
        if self._blocked is not None and self._blocked == event.pointerId:
            event.stopPropagation()
        else:
            device, x, y, _down_at = self._last
            self._last = Press(device, x, y, at)
            self._watcher.watch(self._last, self._surface)

    def _mouse_down(self, event: Js) -> None:
        """Stop a blocked press from moving the focus, opening a list or setting a slider."""
        if self._blocked is not None:
            _stop(event)

    def _click(self, event: Js) -> None:
        if not event.detail:
            return
        due, self._click_due = self._click_due, float("-inf")
        # A browser may turn a near miss into a click, so a press on no surface may click anything.
        moved = self._surface and not self._surface.contains(event.target)
        if event.timeStamp < due and (self._blocked is not None or moved):
            _stop(event)

    def _forget(self, _event: Js) -> None:
        """After typing, the next press cannot be the second half of a double tap."""
        self._last = self._last._replace(device="")
        self._watcher.stop()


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
        # A double tap cannot continue after a switch to another app.
        listen(document, "visibilitychange", lambda _event: self.stop())

    def watch(self, press: Press, surface: Js) -> None:
        self._press, self._until = press, self._clock.now() + _WATCH_MS
        self._seen = surface, _words(surface)
        # After a move only the sheet can come up, and watching the cells would slow each move.
        self._root = by_id("sheet") if surface and surface.matches(_BOARDS) else document.body
        self._observer.observe(self._root, self._options)

    def catch_up(self) -> None:
        """Look now, because a press can come between a change and the frame that shows it."""
        if self._looking.running:
            self._looking.cancel()
            self._look()

    def stop(self) -> None:
        self._looking.cancel()
        self._observer.disconnect()

    def _on_mutation(self, *_details: Js) -> None:
        # The first dig writes to the hidden sheet, and looking would delay its frame.
        if self._root.matches(_HIDDEN_SHEET):
            return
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

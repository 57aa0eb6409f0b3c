"""Taps and holds. Panning is left to the browser, which cancels the touch when it takes over."""

from math import hypot
from typing import NamedTuple

from js import document, window

from game.app.gestures import Gesture
from game.app.preferences import Preferences
from game.app.tasks import Latest
from game.browser.clock import BrowserClock
from game.browser.dom import by_id
from game.browser.interop import Js, listen
from game.ui.board.view import BoardView

_WOBBLE = 12
"""Pixels that a finger may stray and still be tapping."""
_STILL_MS = 120
"""A touch this soon after the board moved is meant to stop it."""
_AFTERGLOW_MS = 320


class _Touch(NamedTuple):
    pointer: int
    cell: int
    x: float
    y: float
    began: float
    hold_ms: float


class TouchInput:
    def __init__(self, view: BoardView, preferences: Preferences, clock: BrowserClock) -> None:
        self._view = view
        self._preferences = preferences
        self._clock = clock
        self._ring = by_id("hold-ring")
        self._touch: _Touch | None = None
        self._hold = Latest()
        listen(window, "blur", self.cancel)
        listen(document, "visibilitychange", self.cancel)

    def down(self, event: Js) -> None:
        view = self._view
        self.cancel()
        cell = view.cell_under(event)
        stops_a_scroll = event.timeStamp - view.viewport.scrolled_at < _STILL_MS
        if cell is None or not view.live or not event.isPrimary or stops_a_scroll:
            return
        can_hold = not view.position.is_open(cell)
        hold_ms = self._preferences.values.hold_ms if can_hold else float("inf")
        touch = _Touch(
            event.pointerId, cell, event.clientX, event.clientY, event.timeStamp, hold_ms
        )
        self._touch = touch
        view.press(cell)
        if can_hold:
            self._hold.start(self._wait_for_hold(touch))

    def move(self, event: Js) -> None:
        if self._touch and _strayed(self._touch, event):
            self.cancel()

    def up(self, event: Js) -> None:
        touch = self._touch
        if touch is None or touch.pointer != event.pointerId:
            return
        self.cancel()
        if not _strayed(touch, event):
            # By the events' own times: the timer is late if the page was busy.
            held = event.timeStamp - touch.began >= touch.hold_ms
            self._view.act(Gesture.HOLD if held else Gesture.TAP, touch.cell)

    def cancel(self, _event: Js = None) -> None:
        self._touch = None
        self._hold.cancel()
        self._ring.hidden = True
        self._view.press(None)

    async def _wait_for_hold(self, touch: _Touch) -> None:
        ring = self._ring
        ring.style.cssText = f"translate: {touch.x}px {touch.y}px; --hold: {touch.hold_ms}ms"
        ring.removeAttribute("data-done")
        ring.hidden = False
        await self._clock.sleep(touch.began + touch.hold_ms - self._clock.now())
        # Input is delivered before a frame, so a lift that is still queued gets there first.
        await self._clock.frame()
        self._touch = None
        self._view.press(None)
        ring.setAttribute("data-done", "")
        self._view.act(Gesture.HOLD, touch.cell)
        await self._clock.sleep(_AFTERGLOW_MS)
        ring.hidden = True


def _strayed(touch: _Touch, event: Js) -> bool:
    return hypot(event.clientX - touch.x, event.clientY - touch.y) > _WOBBLE

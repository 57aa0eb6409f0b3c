"""Hands each pointer event to the reader for its kind of device."""

from math import hypot

from js import window

from game.browser.clock import BrowserClock
from game.browser.interop import Js, plain
from game.ui.board.gestures import Gesture
from game.ui.board.mouse import MIDDLE, Drag, MouseInput
from game.ui.board.touch import WOBBLE, TouchInput
from game.ui.board.view import BoardView

_JUST_SCROLLED_MS = 120
"""A touch this soon after the board scrolled only stops the scrolling, and plays nothing."""
_SAME_PRESS_MS = 1000
"""A click this soon after a pointer event comes from the same press, so it is ignored."""
_FOLLOWED = ("pointerdown", "pointermove", "pointerup", "pointercancel")
_MIDDLE_BUTTON = 1


class _ZoomTap:
    """Reads a tap on cells that are too small to hit, and zooms in on them."""

    def __init__(self, view: BoardView, event: Js) -> None:
        self._view = view
        self._origin: tuple[float, float] | None = event.clientX, event.clientY

    def move(self, event: Js) -> None:
        if self._origin and _distance(self._origin, event) > WOBBLE:
            self.cancel()

    def up(self, event: Js) -> None:
        self.move(event)
        if self._origin:
            viewport = self._view.viewport
            self._view.zoom.close_in(viewport.cell_near(*viewport.point_in_view(event)))

    def cancel(self) -> None:
        self._origin = None


class Pointers:
    def __init__(self, view: BoardView, clock: BrowserClock, hold_ring: Js) -> None:
        self._view = view
        self._touch, self._mouse = TouchInput(view, clock, hold_ring), MouseInput(view)
        self._drag = Drag(view.viewport, clock)
        self._reader: TouchInput | MouseInput | Drag | _ZoomTap | None = None
        self._origin = (0.0, 0.0)
        self._pointed_at = float("-inf")
        self._following = self._down_on_board = False
        self._on_pointer = view.listeners.proxy(self._follow)
        self._capture = plain({"capture": True})
        self._scroller = scroller = view.viewport.scroller
        view.viewport.arranged.connect(self._on_arranged)
        listen = view.listeners.add
        listen(scroller, "pointerdown", self._down)
        listen(window, "blur", self._interrupt)
        listen(window, "visibilitychange", self._interrupt, capture=True)
        listen(scroller, "click", self._click)
        # Stop the browser's menu on a hold or a right click, and its middle-button scroll and
        # paste.
        listen(scroller, "contextmenu auxclick dragstart", lambda event: event.preventDefault())
        listen(
            scroller,
            "mousedown",
            lambda event: event.button == _MIDDLE_BUTTON and event.preventDefault(),
        )

    def cancel(self) -> None:
        """Forget the press that is under way, so that letting go plays nothing."""
        reader, self._reader = self._reader, None
        if reader:
            reader.cancel()

    def destroy(self) -> None:
        self.cancel()
        self._drag.cancel()
        self._touch.destroy()
        self._follow_pointers(wanted=False)

    def _on_arranged(self) -> None:
        self._drag.cancel()
        # This asks `TapGuard` to drop the second half of a double tap. The first half zooms in, and
        # the second would then dig.
        self._scroller.toggleAttribute("data-once", self._view.viewport.too_small)

    def _down(self, event: Js) -> None:
        view = self._view
        if not event.isPrimary:
            if self._touch.busy:
                self._touch.down(event)
            else:
                self.cancel()
            return
        self.cancel()
        self._follow_pointers(wanted=True)
        self._down_on_board = True
        self._pointed_at = at = event.timeStamp
        view.zoom.settle()
        buttons = event.buttons
        # A pen with its side button down works like a mouse.
        has_buttons = event.pointerType == "mouse" or buttons > 1
        if self._drag.stop() or (
            not has_buttons and at - view.viewport.scrolled_at < _JUST_SCROLLED_MS
        ):
            return
        if has_buttons:
            self._origin = event.clientX, event.clientY
            self._drag.take_hold(event)
        if view.viewport.too_small:
            self._reader = _ZoomTap(view, event)
        else:
            self._reader = self._mouse if has_buttons else self._touch
            self._reader.down(event)

    def _follow_pointers(self, *, wanted: bool) -> None:
        """Start or stop listening for pointers on the whole window.

        Listening stops only when a pointer moves with nothing pressed, so a run of taps adds the
        listeners just once.
        """
        if wanted != self._following:
            self._following = wanted
            change = window.addEventListener if wanted else window.removeEventListener
            for kind in _FOLLOWED:
                change(kind, self._on_pointer, self._capture)

    def _follow(self, event: Js) -> None:
        kind = event.type
        if kind == "pointerup":
            self._up(event)
        elif kind == "pointermove":
            self._move(event)
        elif kind == "pointerdown":
            # A second finger that lands off the board, on a bar for example, is part of a pinch.
            if self._reader and not self._scroller.contains(event.target):
                self.cancel()
        elif self._reader is self._touch and event.pointerType == "touch":
            self._touch.yield_to_browser()
            self._follow_pointers(wanted=False)
        else:
            self._interrupt(event)

    def _move(self, event: Js) -> None:
        viewport = self._view.viewport
        pulls = self._reader is self._mouse and event.buttons == MIDDLE and viewport.overflows
        if pulls and _distance(self._origin, event) > viewport.size:
            self.cancel()
            self._reader = self._drag
        if self._reader:
            self._reader.move(event)
        elif not self._down_on_board:
            self._follow_pointers(wanted=False)

    def _up(self, event: Js) -> None:
        if not self._down_on_board:
            self._follow_pointers(wanted=False)
            return
        self._pointed_at = event.timeStamp
        if self._reader:
            self._reader.up(event)
        if not self._touch.busy:
            self._reader, self._down_on_board = None, False

    def _interrupt(self, _event: Js) -> None:
        self._touch.finish()
        self.cancel()
        self._follow_pointers(wanted=False)

    def _click(self, event: Js) -> None:
        """Play a click that came without pointer events, as a screen reader's may."""
        if event.detail and event.timeStamp - self._pointed_at < _SAME_PRESS_MS:
            return
        if (cell := self._view.cells.cell_at(event.target)) is not None:
            self._view.act(Gesture.TAP, cell)


def _distance(origin: tuple[float, float], event: Js) -> float:
    return hypot(event.clientX - origin[0], event.clientY - origin[1])

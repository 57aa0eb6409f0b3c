"""Mouse buttons as speed players know them: open on release, flag on press, both to chord.

A press follows the pointer, and letting go off the board does nothing.
"""

from math import exp, hypot

from game.browser.clock import BrowserClock
from game.browser.interop import Js
from game.runtime.tasks import Latest
from game.ui.board.gestures import Gesture
from game.ui.board.view import BoardView
from game.ui.board.viewport import Viewport

LEFT, RIGHT, MIDDLE = 1, 2, 4
_RECENT_MS = 80
_FRICTION_MS = 260
_SLOWEST = 0.04
"""A glide stops when it is slower than this, in pixels a millisecond."""


class MouseInput:
    def __init__(self, view: BoardView) -> None:
        self._view = view
        self._buttons = 0
        self._pressed_on: int | None = None
        self._pending: Gesture | None = None

    def down(self, event: Js) -> None:
        self.cancel()
        self._follow(event)

    def move(self, event: Js) -> None:
        # The browser reports a second button as a move, so moves must be checked for buttons.
        if self._buttons:
            self._follow(event)

    up = move

    def cancel(self) -> None:
        self._buttons, self._pending = 0, None
        self._view.press(None)

    def _follow(self, event: Js) -> None:
        view = self._view
        buttons = event.buttons & (LEFT | RIGHT | MIDDLE)
        pressed, released = buttons & ~self._buttons, self._buttons & ~buttons
        self._buttons = buttons
        cell = view.cell_under(event)

        if pressed:
            self._pending = _gesture(buttons, control=event.ctrlKey)
            self._pressed_on = cell
        gesture = self._pending
        if gesture is Gesture.MARK:
            # A right press on a number waits, because it may be the first half of a chord.
            cell = self._pressed_on
            released |= cell is not None and not view.position.is_open(cell)
        if released:
            self._pending = None
            view.press(None)
            if gesture and cell is not None:
                view.cells.move_cursor(cell, focus=view.cells.has_focus)
                view.act(gesture, cell)
        else:
            sinks = gesture in (Gesture.TAP, Gesture.CHORD)
            view.press(cell if sinks else None, chord=gesture is Gesture.CHORD)


def _gesture(buttons: int, *, control: bool) -> Gesture:
    if buttons == LEFT:
        return Gesture.MARK if control else Gesture.TAP  # Control-click is a Mac's right click.
    return Gesture.MARK if buttons == RIGHT else Gesture.CHORD


class Drag:
    """Drags the board with the middle button. For a finger, the browser does the scrolling."""

    def __init__(self, viewport: Viewport, clock: BrowserClock) -> None:
        self._viewport = viewport
        self._clock = clock
        self._hold = (0.0, 0.0)
        self._trail: list[tuple[float, float, float]] = []
        self._glide = Latest()

    def stop(self) -> bool:
        """Stop the board from gliding on after a drag. Return whether it was gliding."""
        gliding = self._glide.running
        self._glide.cancel()
        return gliding

    def take_hold(self, event: Js) -> None:
        """Note the spot under the pointer, in case this press becomes a drag."""
        self._hold = event.clientX - self._viewport.left, event.clientY - self._viewport.top
        self._trail = []

    def move(self, event: Js) -> None:
        viewport = self._viewport
        x, y, now = event.clientX, event.clientY, event.timeStamp
        viewport.scroll_by(viewport.left + self._hold[0] - x, viewport.top + self._hold[1] - y)
        self._trail = [*self._recent(now), (x, y, now)]

    def up(self, event: Js) -> None:
        if trail := self._recent(event.timeStamp):
            x, y, then = trail[0]
            taken = max(event.timeStamp - then, 16)
            self._glide.start(self._coast((x - event.clientX) / taken, (y - event.clientY) / taken))

    def cancel(self) -> None:
        self._glide.cancel()

    def _recent(self, now: float) -> list[tuple[float, float, float]]:
        return [point for point in self._trail if now - point[2] < _RECENT_MS]

    async def _coast(self, across: float, down: float) -> None:
        viewport, last = self._viewport, self._clock.now()
        while hypot(across, down) > _SLOWEST:
            await self._clock.frame()
            then, last = last, self._clock.now()
            kept = exp((then - last) / _FRICTION_MS)
            reach = _FRICTION_MS * (1 - kept)
            left, top = viewport.left, viewport.top
            viewport.scroll_by(across * reach, down * reach)
            # Stop at an edge. If the glide went on unseen, the next click would only stop it.
            if viewport.left == left and abs(across * reach) >= 1:
                across = 0
            if viewport.top == top and abs(down * reach) >= 1:
                down = 0
            across, down = across * kept, down * kept

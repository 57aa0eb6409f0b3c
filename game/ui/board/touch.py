"""Taps and holds, by one finger or two. Panning is left to the browser.

Nothing is played until a finger lifts. A hold shows its flag at the threshold, but only as paint,
so a pan that follows leaves no trace in the game, its save or its count of clicks.
"""

from math import hypot, inf

from game.browser.clock import BrowserClock
from game.browser.interop import Js, plain
from game.runtime.tasks import Latest
from game.ui.board.gestures import Gesture
from game.ui.board.view import BoardView

WOBBLE = 12
"""A pointer may move this many pixels and still count as a tap."""
_TOGETHER_MS = 60
"""Two fingers that land within this time are a pinch, even if they lift without moving."""
_RING_LINGERS_MS = 320
_RING_DELAY = 0.4
"""The ring appears after this share of a hold, so that a plain tap need not draw it."""


class _Finger:
    def __init__(self, event: Js, cell: int | None) -> None:
        self.cell = cell
        self.x: float = event.clientX
        self.y: float = event.clientY
        self.began: float = event.timeStamp
        self.hold_ms = inf
        self.held = False
        self.waiting = Latest()

    def distance(self, point: Js) -> float:
        return hypot(point.clientX - self.x, point.clientY - self.y)


class TouchInput:
    def __init__(self, view: BoardView, clock: BrowserClock, ring: Js) -> None:
        self._view = view
        self._clock = clock
        self._ring = ring
        self._finger_with_ring: _Finger | None = None
        self._fingers: dict[int, _Finger] = {}
        """The fingers that are down and may still play a move, by pointer id."""
        self._on_slide = view.listeners.proxy(self._slide)
        view.listeners.add(view.viewport.scroller, "touchend touchcancel", self._end)

    @property
    def busy(self) -> bool:
        return bool(self._fingers)

    def down(self, event: Js) -> None:
        view, options = self._view, self._view.options
        gaps = [event.timeStamp - finger.began for finger in self._fingers.values()]
        # Three touches are a palm, and two at once are a pinch.
        if len(gaps) == 2 or min(gaps, default=inf) <= _TOGETHER_MS:
            self.cancel()
            return
        cell = view.cell_under(event) if view.live else None
        finger = self._fingers[event.pointerId] = _Finger(event, cell)
        if cell is not None:
            view.press(cell)
            if options.hold and not view.position.is_open(cell):
                finger.hold_ms = options.hold_ms
                finger.waiting.start(self._wait_for_hold(finger, cell))

    def move(self, event: Js) -> None:
        finger = self._fingers.get(event.pointerId)
        if finger and self._moved_too_far(finger, event):
            self.cancel()  # The finger is panning or pinching.

    def up(self, event: Js) -> None:
        finger = self._fingers.pop(event.pointerId, None)
        if finger is None:
            return
        view, cell = self._view, finger.cell
        if self._moved_too_far(finger, event):
            self._drop(finger)
            self.cancel()
            return
        if self._has_preview(finger):
            cell = None
        else:
            self._drop(finger)
        # This plays the other finger's flag too, because this tap may be a chord that needs it.
        self._play_previews()
        if cell is not None:
            # Go by the times of the events, because the timer runs late when the page is busy.
            held = finger.held or event.timeStamp - finger.began >= finger.hold_ms
            if held and not finger.held:
                view.held.emit(cell)
            view.act(Gesture.HOLD if held else Gesture.TAP, cell)

    def yield_to_browser(self) -> None:
        """The browser has begun to pan. From now on it sends touch events but no pointer events."""
        for finger in self._fingers.values():
            self._drop(finger)
        self._fingers = {
            key: each for key, each in self._fingers.items() if self._has_preview(each)
        }
        if self._fingers:
            scroller = self._view.viewport.scroller
            scroller.addEventListener("touchmove", self._on_slide, plain({"passive": True}))

    def finish(self) -> None:
        """End a touch that had no `pointerup`.

        A flag that the player has already seen is played.
        """
        self._play_previews()
        self.cancel()

    def cancel(self) -> None:
        fingers, self._fingers = self._fingers, {}
        for finger in fingers.values():
            self._drop(finger)
        self._view.drop_previews()

    def destroy(self) -> None:
        self.cancel()
        self._stop_following_slide()
        if self._finger_with_ring:
            self._drop(self._finger_with_ring)

    def _play_previews(self) -> None:
        for finger in self._fingers.values():
            if self._has_preview(finger):
                finger.cell = None
        self._view.play_previews()

    def _has_preview(self, finger: _Finger) -> bool:
        return finger.cell in self._view.cells.foreseen

    def _moved_too_far(self, finger: _Finger, point: Js) -> bool:
        # A flag survives a slip within its cell, but two fingers that move are a pinch.
        may_slip = self._has_preview(finger) and len(self._fingers) < 2
        return finger.distance(point) > max(WOBBLE, self._view.viewport.size if may_slip else 0)

    def _slide(self, event: Js) -> None:
        for touch in event.touches:
            if all(self._moved_too_far(finger, touch) for finger in self._fingers.values()):
                self.cancel()
        if not self._fingers:
            self._stop_following_slide()

    def _stop_following_slide(self) -> None:
        self._view.viewport.scroller.removeEventListener("touchmove", self._on_slide)

    def _end(self, event: Js) -> None:
        if event.cancelable:  # Otherwise the browser would also click whatever the tap brought up.
            event.preventDefault()
        if self._fingers and not event.touches.length:
            self.finish()

    def _drop(self, finger: _Finger) -> None:
        finger.waiting.cancel()
        self._view.press(None)
        self._hide_ring(finger)

    def _hide_ring(self, finger: _Finger) -> None:
        if self._finger_with_ring is finger:
            self._ring.hidden, self._finger_with_ring = True, None

    async def _wait_for_hold(self, finger: _Finger, cell: int) -> None:
        ring, view = self._ring, self._view
        held_ms = max(0, self._clock.now() - finger.began)
        await self._clock.sleep(finger.hold_ms * _RING_DELAY - held_ms)
        if ring:
            left_ms = finger.hold_ms * (1 - _RING_DELAY)
            ring.style.cssText = f"translate: {finger.x}px {finger.y}px; --hold: {left_ms:.0f}ms"
            ring.removeAttribute("data-done")
            ring.hidden, self._finger_with_ring = False, finger
        await self._clock.sleep(finger.began + finger.hold_ms - self._clock.now())
        # Wait for a frame. If the finger has already lifted, that event arrives before it.
        await self._clock.frame()
        finger.held = True
        if ring:
            ring.setAttribute("data-done", "")
        view.preview_hold(cell)
        view.held.emit(cell)
        await self._clock.sleep(_RING_LINGERS_MS)
        self._hide_ring(finger)

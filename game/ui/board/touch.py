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
"""Pixels that a pointer may stray and still be tapping."""
_TOGETHER_MS = 60
"""Fingers that land this close in time are a pinch, even one that is given up before it moves."""
_AFTERGLOW_MS = 320
_UNSEEN = 0.4
"""The part of a hold before its ring appears, which spares a plain tap the cost of drawing it."""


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
        self._ringed: _Finger | None = None
        self._fingers: dict[int, _Finger] = {}
        """By pointer id, those that may yet play."""
        self._on_slide = view.listeners.proxy(self._slide)
        view.listeners.add(view.viewport.scroller, "touchend touchcancel", self._end)

    @property
    def busy(self) -> bool:
        return bool(self._fingers)

    def down(self, event: Js) -> None:
        view, options = self._view, self._view.options
        gaps = [event.timeStamp - finger.began for finger in self._fingers.values()]
        if len(gaps) == 2 or min(gaps, default=inf) <= _TOGETHER_MS:  # A third is a palm.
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
        if finger and self._strayed(finger, event):
            self.cancel()  # A pan or a pinch.

    def up(self, event: Js) -> None:
        finger = self._fingers.pop(event.pointerId, None)
        if finger is None:
            return
        view, cell = self._view, finger.cell
        if self._strayed(finger, event):
            self._drop(finger)
            self.cancel()
            return
        if self._marks(finger):
            cell = None
        else:
            self._drop(finger)
        self._keep_marks()  # The other thumb's too, which this tap may count on.
        if cell is not None:
            # By the events' own times: the timer is late if the page was busy.
            held = finger.held or event.timeStamp - finger.began >= finger.hold_ms
            if held and not finger.held:
                view.held.emit(cell)
            view.act(Gesture.HOLD if held else Gesture.TAP, cell)

    def yield_to_browser(self) -> None:
        """It has begun to pan, and sends only touch events from here on."""
        for finger in self._fingers.values():
            self._drop(finger)
        self._fingers = {key: each for key, each in self._fingers.items() if self._marks(each)}
        if self._fingers:
            scroller = self._view.viewport.scroller
            scroller.addEventListener("touchmove", self._on_slide, plain({"passive": True}))

    def finish(self) -> None:
        """The touch is over with no lift. A flag that has been shown stays."""
        self._keep_marks()
        self.cancel()

    def cancel(self) -> None:
        fingers, self._fingers = self._fingers, {}
        for finger in fingers.values():
            self._drop(finger)
        self._view.forget_foreseen()

    def destroy(self) -> None:
        self.cancel()
        self._stop_following_slide()
        if self._ringed:
            self._drop(self._ringed)

    def _keep_marks(self) -> None:
        for finger in self._fingers.values():
            if self._marks(finger):
                finger.cell = None
        self._view.keep_foreseen()

    def _marks(self, finger: _Finger) -> bool:
        return finger.cell in self._view.cells.foreseen

    def _strayed(self, finger: _Finger, point: Js) -> bool:
        # A flag survives a slip within its cell, but two fingers that move are a pinch.
        may_slip = self._marks(finger) and len(self._fingers) < 2
        return finger.distance(point) > max(WOBBLE, self._view.viewport.size if may_slip else 0)

    def _slide(self, event: Js) -> None:
        for touch in event.touches:
            if all(self._strayed(finger, touch) for finger in self._fingers.values()):
                self.cancel()
        if not self._fingers:
            self._stop_following_slide()

    def _stop_following_slide(self) -> None:
        self._view.viewport.scroller.removeEventListener("touchmove", self._on_slide)

    def _end(self, event: Js) -> None:
        if event.cancelable:  # Or a click would follow, on whatever the tap brought up.
            event.preventDefault()
        if self._fingers and not event.touches.length:
            self.finish()

    def _drop(self, finger: _Finger) -> None:
        finger.waiting.cancel()
        self._view.press(None)
        self._hide_ring(finger)

    def _hide_ring(self, finger: _Finger) -> None:
        if self._ringed is finger:
            self._ring.hidden, self._ringed = True, None

    async def _wait_for_hold(self, finger: _Finger, cell: int) -> None:
        ring, view = self._ring, self._view
        held_ms = max(0, self._clock.now() - finger.began)
        await self._clock.sleep(finger.hold_ms * _UNSEEN - held_ms)
        if ring:
            left_ms = finger.hold_ms * (1 - _UNSEEN)
            ring.style.cssText = f"translate: {finger.x}px {finger.y}px; --hold: {left_ms:.0f}ms"
            ring.removeAttribute("data-done")
            ring.hidden, self._ringed = False, finger
        await self._clock.sleep(finger.began + finger.hold_ms - self._clock.now())
        # Input is delivered before a frame, so a lift that is still queued gets there first.
        await self._clock.frame()
        finger.held = True
        if ring:
            ring.setAttribute("data-done", "")
        view.foresee(cell)
        view.held.emit(cell)
        await self._clock.sleep(_AFTERGLOW_MS)
        self._hide_ring(finger)

"""Time and timers. All timers share one JavaScript proxy, so none of them leaks memory."""

from itertools import count

from js import Date, MessageChannel, performance, requestAnimationFrame, setTimeout, window

from game.browser.interop import Js, callback
from game.runtime.tasks import Future

_LONGEST_LAG_MS = 10_000
"""An event that seems older than this is stamped by some other clock."""


class BrowserClock:
    def __init__(self) -> None:
        self._tickets = count()
        self._waiting: dict[int, Future[None]] = {}
        self._wake = callback(self._resolve)
        self._next_frame: Future[None] | None = None
        self._on_frame = callback(self._start_frame)
        self._on_finish = callback(lambda event: self._resolve(int(event.target.id)))
        # Unlike a timer, a message is neither clamped to 4 ms nor throttled in the background.
        self._channel = MessageChannel.new()
        self._channel.port1.onmessage = callback(lambda message: self._resolve(message.data))

    def now(self) -> float:
        return float(performance.now())

    def input_time(self) -> float:
        # Reading `window.event` saves every input handler from passing its event down to here.
        event, now = window.event, self.now()
        if event and hasattr(event, "view"):  # Only a `UIEvent` has one.
            at = float(event.timeStamp)
            if now - _LONGEST_LAG_MS < at < now:
                return at
        return now

    def timestamp(self) -> int:
        return int(Date.now())

    def today(self) -> str:
        date = Date.new()
        return f"{date.getFullYear():04}-{date.getMonth() + 1:02}-{date.getDate():02}"

    def zone(self, timestamp: int) -> int:
        return -round(float(Date.new(float(timestamp)).getTimezoneOffset()))

    def sleep(self, ms: float) -> Future[None]:
        ticket, future = self._wait()
        setTimeout(self._wake, ms, ticket)
        return future

    def animation(self, ms: int) -> Future[None]:
        """Wait as long as an animation of this length takes on the page's own timeline."""
        empty = window.Animation.new(window.KeyframeEffect.new(None, None, ms))
        ticket, future = self._wait()
        empty.id, empty.onfinish = ticket, self._on_finish
        empty.play()
        return future

    def pause(self) -> Future[None]:
        ticket, future = self._wait()
        self._channel.port2.postMessage(ticket)
        return future

    def frame(self) -> Future[None]:
        """Wait until just before the next frame is painted."""
        if self._next_frame is None:
            self._next_frame = Future()
            requestAnimationFrame(self._on_frame)
        return self._next_frame

    async def after_paint(self) -> None:
        """Wait until the player's last action is on screen, so that other work does not delay
        it.
        """
        await self.frame()
        await self.pause()

    def _wait(self) -> tuple[int, Future[None]]:
        ticket = next(self._tickets)
        future = self._waiting[ticket] = Future[None]()
        return ticket, future

    def _resolve(self, ticket: int) -> None:
        self._waiting.pop(ticket).resolve(None)

    def _start_frame(self, _time: Js) -> None:
        frame, self._next_frame = self._next_frame, None
        if frame:
            frame.resolve(None)

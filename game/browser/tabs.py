"""Sends messages between the tabs that have this copy of the game open."""

from js import BroadcastChannel, document, window

from game.browser.interop import Js, listen
from game.runtime.signals import Signal


class BrowserTabs:
    def __init__(self, name: str) -> None:
        self.heard = Signal[str, str]()
        self._channel = BroadcastChannel.new(name)
        listen(self._channel, "message", self._hear)
        listen(document, "visibilitychange", self._wake)
        listen(document, "resume", self._thaw)
        listen(window, "pageshow", self._thaw)

    def tell(self, topic: str, detail: str = "") -> None:
        self._channel.postMessage(f"{topic} {detail}")

    def _hear(self, message: Js) -> None:
        topic, _space, detail = str(message.data).partition(" ")
        self.heard.emit(topic, detail)

    def _wake(self, _event: Js) -> None:
        if not document.hidden:
            self.heard.emit("woke", "")

    def _thaw(self, event: Js) -> None:
        """A frozen tab misses messages, so read the results again.

        That is too slow to do on every return to the tab.
        """
        if event.type == "resume" or event.persisted:
            self.heard.emit("results", "")
            self.heard.emit("woke", "")

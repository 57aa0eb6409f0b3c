from js import BroadcastChannel

from game.app.signals import Signal
from game.browser.interop import Js, listen


class BrowserTabs:
    def __init__(self, name: str) -> None:
        self.heard = Signal[str, str]()
        self._channel = BroadcastChannel.new(name)
        listen(self._channel, "message", self._hear)

    def tell(self, topic: str, detail: str = "") -> None:
        self._channel.postMessage(f"{topic} {detail}")

    def _hear(self, message: Js) -> None:
        topic, _space, detail = str(message.data).partition(" ")
        self.heard.emit(topic, detail)

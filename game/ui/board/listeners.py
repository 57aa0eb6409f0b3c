"""Event listeners and observers that can be removed again, which a board needs for `destroy`."""

from collections.abc import Callable
from functools import partial

from js import ResizeObserver

from game.browser.interop import Js, callback, plain


class Listeners:
    def __init__(self) -> None:
        self._removals: list[Callable[[], object]] = []

    def add(self, target: Js, events: str, handler: Callable[[Js], object], **flags: bool) -> None:
        """Listen for the events that `events` names, with spaces between them."""
        proxy, options = self.proxy(handler), plain(flags)
        for event in events.split():
            target.addEventListener(event, proxy, options)
            self._removals.append(partial(target.removeEventListener, event, proxy, options))

    def on_resize(self, element: Js, handler: Callable[..., object]) -> None:
        observer = ResizeObserver.new(self.proxy(handler))
        observer.observe(element)
        self._removals.append(observer.disconnect)

    def proxy(self, function: Callable[..., object]) -> Js:
        """Wrap a function for JavaScript. The wrapper keeps it in memory until `remove_all`."""
        proxy = callback(function)
        self._removals.append(proxy.destroy)
        return proxy

    def remove_all(self) -> None:
        # The newest goes first, so that a proxy is destroyed only after whatever calls it.
        while self._removals:
            self._removals.pop()()

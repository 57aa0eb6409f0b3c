"""Messages that are not about the board: trouble, passing news, and narration."""

from collections.abc import Callable
from typing import NamedTuple

from game.browser.dom import by_id, on_actions, set_attribute
from game.browser.interop import Js, listen, plain
from game.runtime.clock import Clock
from game.runtime.tasks import Latest

_TOAST_MS = 3500
_TOAST_WITH_OFFER_MS = 10_000
INPUT = "input"


class Offer(NamedTuple):
    label: str
    accept: Callable[[], object]
    unasked: bool = False
    """It may come up under a finger that is on its way to the board."""


class _Notice:
    def __init__(self, name: str) -> None:
        self.element, self.text = by_id(name), by_id(f"{name}-text")
        self._button = by_id(f"{name}-action")
        self._offer: Offer | None = None
        listen(self._button, "click", lambda _event: self._offer and self._offer.accept())

    def show(self, kind: str, message: str, offer: Offer | None = None) -> None:
        self._offer = offer
        self.element.setAttribute("data-kind", kind)
        if self.text.textContent != message:  # Or a screen reader would say it again.
            self.text.textContent = message
        self._button.hidden = offer is None
        self._button.textContent = offer.label if offer else ""


class Notices:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.block_briefly: Callable[[Js], object] = lambda _notice: None
        """Keeps taps off a notice with a button that came up unasked. `Page` sets it."""
        self._trouble, self._toast = _Notice("trouble"), _Notice("toast")
        self._troubles: dict[str, tuple[str, Offer | None]] = {}
        self._toast_timer = Latest()
        self._narration, self._narrated = by_id("narration"), ""
        on_actions(self._trouble.element, {"dismiss": lambda _button: self._dismiss()})

    def alert(self, message: str, kind: str = INPUT, offer: Offer | None = None) -> None:
        """Show trouble until it is dismissed or cleared. The newest kind covers the others."""
        self._troubles.pop(kind, None)
        self._troubles[kind] = message, offer
        self._show_trouble()
        if offer and offer.unasked:
            self.block_briefly(self._trouble.element)
        if kind == INPUT:  # A keyboard on the screen may be in front of it.
            self._trouble.element.scrollIntoView(plain({"block": "nearest"}))

    def clear(self, kind: str = INPUT) -> None:
        if self._troubles.pop(kind, None):
            self._show_trouble()

    def toast(self, message: str, offer: Offer | None = None) -> None:
        def accept() -> None:
            self.hide_toast()
            if offer:
                offer.accept()

        self._toast.show("toast", message, offer and Offer(offer.label, accept))
        if offer and offer.unasked:
            self.block_briefly(self._toast.element)
        self._toast_timer.start(
            self._hide_toast_after(_TOAST_WITH_OFFER_MS if offer else _TOAST_MS)
        )

    def focus_offer(self) -> None:
        by_id("toast-action").focus()

    def hide_toast(self) -> None:
        self._toast.show("", "")

    def withdraw(self, message: str) -> None:
        """Hide the toast, if this is what it says."""
        if self._toast.text.textContent == message:
            self.hide_toast()

    def narrate(self, message: str) -> None:
        """For screen readers only."""
        # The same words twice are not a change, and would go unspoken.
        again = self._narrated == message
        self._narration.textContent = self._narrated = message + "\u00a0" * again

    def follow_screen(self, *, in_game: bool) -> None:
        """There is one status region: the sheet in the game, the toast on any other screen."""
        set_attribute(by_id("status"), "role", "status" if in_game else None)
        set_attribute(self._toast.text, "role", None if in_game else "status")

    def _dismiss(self) -> None:
        if self._troubles:
            self._troubles.popitem()
        self._show_trouble()

    def _show_trouble(self) -> None:
        kind = next(reversed(self._troubles), "")
        self._trouble.show(kind, *self._troubles.get(kind, ("", None)))

    async def _hide_toast_after(self, ms: int) -> None:
        await self._clock.sleep(ms)
        self.hide_toast()

"""Messages that are not on the card: alerts, toasts, and words for screen readers."""

from collections.abc import Callable
from typing import NamedTuple

from js import document

from game.browser.dom import by_id, on_actions, set_attribute
from game.browser.interop import Js, listen, plain
from game.runtime.clock import Clock
from game.runtime.tasks import Latest

_TOAST_MS = 3500
_LONG_TOAST_MS = 10_000
INPUT = "input"


class Offer(NamedTuple):
    """The button on a notice or a dialog."""

    label: str
    accept: Callable[[], object]
    unasked: bool = False
    """Whether it appears by itself, and so may come up under a finger aimed at the board."""


class _Notice:
    def __init__(self, name: str) -> None:
        self.element, self.text = by_id(name), by_id(f"{name}-text")
        self._button = by_id(f"{name}-action")
        self._offer: Offer | None = None
        self.showing = False
        listen(self._button, "click", lambda _event: self._offer and self._offer.accept())

    def show(self, kind: str, message: str, offer: Offer | None = None) -> None:
        self._offer, self.showing = offer, bool(kind)
        self.element.setAttribute("data-kind", kind)
        # Writing the same text would make a screen reader say it again.
        if self.text.textContent != message:
            self.text.textContent = message
        self._button.hidden = offer is None
        self.element.toggleAttribute("data-offer", offer is not None)
        parent = self.element.parentElement
        parent.toggleAttribute(
            "data-showing", bool(parent.querySelector('[data-kind]:not([data-kind=""])'))
        )
        self._button.textContent = offer.label if offer else ""


class Notices:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.block_briefly: Callable[[Js], object] = lambda _notice: None
        """Keeps taps off a notice with a button that came up unasked. `Page` sets it."""
        self._alert, self._toast = _Notice("trouble"), _Notice("toast")
        self._alerts: dict[str, tuple[str, Offer | None]] = {}
        self._toast_timer = Latest()
        self._outlasts_moves = False
        self._narration, self._narrated = by_id("narration"), ""
        on_actions(self._alert.element, {"dismiss": lambda _button: self._dismiss()})

    def alert(self, message: str, kind: str = INPUT, offer: Offer | None = None) -> None:
        """Show an alert until it is dismissed or cleared. Of several kinds, the newest is shown."""
        self._alerts.pop(kind, None)
        self._alerts[kind] = message, offer
        self._show_alert()
        if offer and offer.unasked:
            self.block_briefly(self._alert.element)
        if kind == INPUT:  # An on-screen keyboard may be hiding the alert.
            self._alert.element.scrollIntoView(plain({"block": "nearest"}))

    def clear(self, kind: str = INPUT) -> None:
        if self._alerts.pop(kind, None):
            self._show_alert()

    def toast(self, message: str, offer: Offer | None = None, *, long: bool = False) -> None:
        """A `long` message stays for longer, as one with an offer does."""

        def accept() -> None:
            self.hide_toast()
            if offer:
                offer.accept()

        self._toast.show("toast", message, offer and Offer(offer.label, accept))
        self._outlasts_moves = bool(offer and offer.unasked)
        if self._outlasts_moves:
            self.block_briefly(self._toast.element)
        self._toast_timer.start(
            self._hide_toast_after(_LONG_TOAST_MS if offer or long else _TOAST_MS)
        )

    def focus_offer(self) -> None:
        by_id("toast-action").focus()

    def hide_toast(self) -> None:
        self._toast.show("", "")

    def hide_stale_toast(self) -> None:
        """The player has moved on. Only an offer that came up by itself may still be unread."""
        if self._toast.showing and not self._outlasts_moves:
            self.hide_toast()

    def withdraw(self, message: str) -> None:
        """Hide the toast, if this is what it says."""
        if self._toast.text.textContent == message:
            self.hide_toast()

    def narrate(self, message: str) -> None:
        """Have a screen reader say this. Nothing is shown."""
        # A screen reader speaks only when the text changes, so a repeat gets an extra space.
        again = self._narrated == message
        self._narration.textContent = self._narrated = message + "\u00a0" * again

    def follow_screen(self, *, in_game: bool) -> None:
        """Stand beside the board or under the screen, and keep a single status region."""
        element, parent = by_id("notices"), by_id("side") if in_game else document.body
        if element.parentElement != parent:
            (parent.prepend if in_game else parent.append)(element)
        set_attribute(element, "role", None if in_game else "complementary")
        set_attribute(by_id("status"), "role", "status" if in_game else None)
        set_attribute(self._toast.text, "role", None if in_game else "status")

    def _dismiss(self) -> None:
        if self._alerts:
            self._alerts.popitem()
        self._show_alert()

    def _show_alert(self) -> None:
        kind = next(reversed(self._alerts), "")
        self._alert.show(kind, *self._alerts.get(kind, ("", None)))

    async def _hide_toast_after(self, ms: int) -> None:
        await self._clock.sleep(ms)
        self.hide_toast()

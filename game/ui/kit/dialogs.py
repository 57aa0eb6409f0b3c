"""The dialogs for confirming an action and for sharing a text."""

from collections.abc import Callable

from game.browser import files
from game.browser.dom import by_id, fill, on_actions, slot
from game.runtime.tasks import Task
from game.text import _
from game.ui.kit.navigation import Navigation
from game.ui.kit.notices import Notices, Offer


class Dialogs:
    def __init__(self, navigation: Navigation, notices: Notices) -> None:
        self._navigation = navigation
        self._notices = notices
        self._question, self._copy = by_id("question"), by_id("copy")
        self._accept: Callable[[], object] | None = None
        self.offer_after_sharing: Callable[[], Offer | None] = lambda: None
        """Gives the button that follows a share. The share feature sets it, to offer a file."""
        on_actions(self._copy, {"offer": lambda _button: Task(self._close_and_accept())})
        on_actions(self._question, {"accept": lambda _button: Task(self._close_and_accept())})

    def confirm(self, title: str, detail: str, offer: Offer) -> None:
        fill(self._question, title=title, detail=detail, accept=offer.label)
        self._accept = offer.accept
        self._navigation.open_dialog(self._question)

    async def share(self, text: str, url: str) -> None:
        """Use the device's share sheet. Failing that, copy the text, or show it to be copied."""
        offer = self.offer_after_sharing()
        if await files.share(text, url):
            if offer:
                self._notices.toast(_("Want to save it as a file too?"), offer)
            return
        message = f"{text}\n{url}"
        if await files.copy(message):
            self._notices.toast(_("Copied to the clipboard."), offer)
            return
        await self._navigation.close_dialog()
        self._accept = offer.accept if offer else None
        slot(fill(self._copy, offer=offer.label if offer else ""), "offer").hidden = not offer
        field = slot(self._copy, "text")
        field.value = message
        self._navigation.open_dialog(self._copy)
        field.select()

    async def _close_and_accept(self) -> None:
        accept, self._accept = self._accept, None
        await self._navigation.close_dialog()
        if accept:
            accept()

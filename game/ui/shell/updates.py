"""Offers an update, once the loader has downloaded all of it. The player can always say no."""

from js import Event, window

from game.browser.dom import by_id, on_actions, root
from game.browser.interop import listen
from game.runtime.tasks import Task
from game.session.session import Phase, Session
from game.storage.database import Storage
from game.text import _
from game.ui.kit.navigation import Navigation
from game.ui.kit.notices import Notices, Offer


def reload() -> None:
    """Reload the page into the newest version that has been downloaded."""
    window.dispatchEvent(Event.new("update-accepted"))


class Updates:
    def __init__(
        self, session: Session, storage: Storage, navigation: Navigation, notices: Notices
    ) -> None:
        self._session = session
        self._storage = storage
        self._navigation = navigation
        self._notices = notices
        self._mentioned = False
        listen(window, "update-ready", lambda _event: self._offer())
        session.replaced.connect(self._offer)
        session.changed.connect(self._offer)
        on_actions(by_id("menu"), {"update": lambda _button: Task(self._accept())})
        self._offer()

    def _offer(self) -> None:
        # During play, or over a result, the player could tap the offer by accident.
        at_rest = self._session.phase in (Phase.READY, Phase.PAUSED)
        if at_rest and not self._mentioned and root.hasAttribute("data-update"):
            self._mentioned = True
            offer = Offer(_("Update"), lambda: Task(self._accept()), unasked=True)
            self._notices.toast(_("A new version is ready."), offer)

    async def _accept(self) -> None:
        self._session.pause()
        await self._navigation.close_dialog()
        if await self._storage.flush():
            reload()
        else:
            self._notices.toast(_("The update will wait until everything is saved."))

"""WebKit erases a tab's data after seven days away, and gives an installed app data of its own.

So a tab points the way to installing, and an installed app that is empty offers an import.
"""

from collections.abc import Callable

from game.browser.dom import by_id, root
from game.browser.notes import Note
from game.browser.persistence import is_installed, is_persistent
from game.runtime.clock import Clock
from game.schema.results import Outcome, Result
from game.session.scoring import Scoring
from game.session.session import Phase, Session
from game.storage.database import Storage
from game.storage.ports import Changes
from game.text import _
from game.ui.kit.navigation import Navigation
from game.ui.kit.notices import Notices, Offer

_ADDRESS = "install"
_WORTH_KEEPING = ("results", "learning", "templates")
_MOST_OFFERS = 3
_BETWEEN_OFFERS_MS = 3 * 24 * 60 * 60 * 1000


class SafariReminder:
    def __init__(  # noqa: PLR0913
        self,
        *,
        session: Session,
        scoring: Scoring,
        storage: Storage,
        navigation: Navigation,
        notices: Notices,
        clock: Clock,
        export_backup: Callable[[], object],
    ) -> None:
        self._session = session
        self._scoring = scoring
        self._storage = storage
        self._navigation = navigation
        self._notices = notices
        self._clock = clock
        self._export_backup = export_backup
        self._note = Note(_ADDRESS)
        self._known = self._note.read()
        self._at_risk = False
        self._offered = ""
        """The words of the offer, while it may be showing."""

    async def start(self) -> None:
        if is_installed():
            await self._offer_import()
        elif not await is_persistent():
            await self._watch_the_tab()

    async def _offer_import(self) -> None:
        """Offer the import on each launch until it is declined.

        The player may first have to go and fetch the backup.
        """
        if self._known.get("declined") or await self._has_any(*_WORTH_KEEPING, "saves"):
            return
        untouched = self._session.phase is Phase.READY and not self._navigation.current()[0]
        if untouched and not self._storage.trouble:
            self._navigation.go(f"#/{_ADDRESS}")
        if self._navigation.current()[0] == _ADDRESS:
            self._navigation.arrived.connect(self._decline_on_leaving)

    def _decline_on_leaving(self, name: str, _query: str) -> None:
        if name != _ADDRESS:
            self._remember(declined=True)

    async def _watch_the_tab(self) -> None:
        self._storage.written.connect(self._on_write)
        self._scoring.finished.connect(self._on_finish)
        self._navigation.arrived.connect(self._on_arrival)
        self._session.replaced.connect(self._withdraw)
        self._at_risk |= await self._has_any(*_WORTH_KEEPING)
        self._on_arrival(*self._navigation.current())

    async def _has_any(self, *stores: str) -> bool:
        for store in stores:
            if await self._storage.last_keys(store, 1):
                return True
        return False

    def _on_write(self, changes: Changes) -> None:
        if not self._at_risk and any(store in _WORTH_KEEPING for store, _key in changes):
            self._at_risk = True
            self._mark_the_menu()

    def _on_finish(self, result: Result) -> None:
        # After a loss the player is still looking at the board, and may undo.
        if result.outcome is Outcome.WON and self._session.game.over:
            self._offer()

    def _on_arrival(self, name: str, _query: str) -> None:
        self._withdraw()
        if name == _ADDRESS:
            self._remember(opened=True)
        elif not by_id("screens").hidden:  # On a screen, the notice cannot cover the board.
            self._offer()
        self._mark_the_menu()

    def _mark_the_menu(self) -> None:
        by_id("keep-safe").hidden = not self._at_risk
        root.toggleAttribute("data-at-risk", self._at_risk and not self._known.get("opened"))

    def _offer(self) -> None:
        if not self._at_risk or by_id("toast-text").textContent:
            return
        self._known |= self._note.read()  # Another tab may have made the offer.
        now, offers = self._clock.timestamp(), self._count("offers")
        too_soon = 0 <= now - self._count("offered_at") < _BETWEEN_OFFERS_MS
        if too_soon or offers >= _MOST_OFFERS or self._known.get("opened"):
            return
        self._remember(offers=offers + 1, offered_at=now)
        self._offered = _("This browser deletes your games if you stay away for 7\u00a0days.")
        self._notices.toast(self._offered, Offer(_("Save a backup"), self._accept, unasked=True))

    def _accept(self) -> None:
        self._navigation.go(f"#/{_ADDRESS}")
        self._navigation.when_shown(self._export_backup)

    def _withdraw(self) -> None:
        if self._offered:
            self._notices.withdraw(self._offered)
            self._offered = ""

    def _count(self, name: str) -> int:
        count = self._known.get(name)
        return count if type(count) is int else 0

    def _remember(self, **facts: int) -> None:
        self._known |= facts
        self._note.write(self._known)

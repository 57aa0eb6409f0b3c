"""Tells the player when storage fails or the code does."""

from js import Event, setTimeout, window

from game.browser.dom import root
from game.browser.interop import callback, crashed
from game.storage.database import Storage
from game.storage.ports import StorageBlockedError, StorageFullError
from game.storage.quarantine import Quarantine
from game.text import _
from game.ui.kit.notices import Notices, Offer


class ErrorNotices:
    def __init__(self, storage: Storage, quarantine: Quarantine, notices: Notices) -> None:
        self._storage = storage
        self._notices = notices
        self._trouble: type | None = None
        self._told_of_newer = False
        storage.changed.connect(self._show_storage)
        storage.imported_newer.connect(self._show_newer_backup)
        # These wait a moment, because damaged settings are found before the language is known.
        damage, newer = callback(self._show_damage), callback(self._show_newer)
        quarantine.found_damage.connect(lambda: setTimeout(damage))
        quarantine.found_newer.connect(lambda: self._told_of_newer or setTimeout(newer))
        crashed.connect(self._show_crash)

    def _show_storage(self) -> None:
        trouble = self._storage.trouble
        root.toggleAttribute("data-unsaved", not self._storage.saved)
        kind = type(trouble) if trouble else None
        if kind is self._trouble:
            return
        self._trouble = kind
        if trouble is None:
            self._notices.clear("storage")
        elif isinstance(trouble, StorageFullError):
            message = _(
                "Not saved: storage is full. "
                "You can keep playing, but free some space on this device to save."
            )
            self._notices.alert(message, "storage")
        elif isinstance(trouble, StorageBlockedError):
            message = _(
                "Not saved: an older version of the game is open in another tab. "
                "Close that tab to start saving again."
            )
            self._notices.alert(message, "storage")
        else:
            message = _(
                "Not saved: storage is unavailable. You can keep playing. "
                "Leave this page open, and the game will save as soon as it can."
            )
            self._notices.alert(message, "storage")

    def _show_damage(self) -> None:
        self._notices.toast(
            _("Something you saved was damaged, so the game skipped it. Everything else is fine.")
        )

    def _show_newer(self) -> None:
        if not self._told_of_newer:
            self._told_of_newer = True
            message = _("Some things were saved by a newer version. Update the game to see them.")
            self._notices.toast(message)

    def _show_newer_backup(self) -> None:
        self._told_of_newer = True
        message = _(
            "Part of this backup is from a newer version. "
            "To see all of it, update the game and import it again."
        )
        self._notices.alert(message, "newer")

    def _show_crash(self, _error: Exception) -> None:
        message = _("Something went wrong. Reload to go on from your last saved move.")
        self._notices.alert(message, "crash", Offer(_("Reload"), _start_again, unasked=True))


def _start_again() -> None:
    """Reload, after the loader has thrown away any stored files that may have caused the crash."""
    window.dispatchEvent(Event.new("recover"))

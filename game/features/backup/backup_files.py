"""Exports and imports backup files, and tells the player how it went."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.browser.blobs import Stored
from game.browser.interop import Js
from game.features.backup.backups import Backups, describe_import
from game.runtime.clock import Clock
from game.schema.backup import LARGEST_BACKUP
from game.schema.settings import Settings
from game.text import _
from game.ui.kit.dialogs import Dialogs
from game.ui.kit.downloads import Downloads, Progress
from game.ui.kit.notices import Notices, Offer
from game.ui.kit.wording import number

_NOT_CHOICES = ("current", "help_explained", "welcomed", "mode", "board")
"""The game keeps track of these by itself, so a player would not call them settings."""


class BackupFiles:
    def __init__(self, backups: Backups, dialogs: Dialogs, notices: Notices, clock: Clock) -> None:
        self._backups = backups
        self._downloads = Downloads(dialogs, notices, clock)
        self._notices = notices
        self._clock = clock
        self._exporting = False
        # The install screen sets these when it is first opened, to tick off its steps.
        self.on_export: Callable[[str], None] = lambda _name: None
        self.on_import: Callable[[], None] = lambda: None

    async def export_backup(self) -> None:
        if self._exporting:
            return
        self._exporting = True
        try:
            with Progress(_("Preparing the file…"), self._notices, self._clock) as report:
                parts, complete, left_out = await self._backups.export(report)
        finally:
            self._exporting = False
        self._downloads.offer("backup.json", parts, complete=complete, then=self.on_export)
        if left_out:
            message = _(
                "Not everything fit, because a backup holds only {size}\u00a0MB. Items left out: "
                "{count}. They’re still on this device."
            )
            size = number(LARGEST_BACKUP // 1_000_000)
            self._notices.alert(message.format(size=size, count=number(left_out)))

    async def import_backup(self, file: Js) -> None:
        """Merge it in and say what it added. A bad file raises `InputError` and changes nothing."""
        preferences = self._backups.preferences
        before = preferences.values
        with Progress(_("Importing the backup…"), self._notices, self._clock) as report:
            taken = await self._backups.merge(Stored(file), report)
        summary = describe_import(taken, number)
        if taken["settings"] and (former := _replaced(before, preferences.values)):
            self._notices.toast(
                " ".join([summary, _("You now have the settings from the backup.")]),
                Offer(_("Keep my settings"), partial(preferences.change, **former)),
            )
        else:
            self._notices.toast(summary)
        self.on_import()


def _replaced(before: Settings, after: Settings) -> dict[str, Any]:
    pairs = before._asdict().items()
    return {
        name: old for name, old in pairs if name not in _NOT_CHOICES and getattr(after, name) != old
    }

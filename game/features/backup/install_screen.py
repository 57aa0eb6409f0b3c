"""Moves a player's games from a browser tab to the installed app.

In the tab it shows the steps to follow, and in the app it offers the import.
"""

from collections.abc import Callable

from game.browser.dom import each, fill, on_actions, slot
from game.browser.files import on_file_picked
from game.browser.interop import Js
from game.browser.persistence import is_webkit_tab, platform
from game.features.backup.backup_files import BackupFiles
from game.runtime.tasks import Task
from game.text import N_
from game.ui.kit.navigation import Navigation
from game.ui.kit.notices import Notices
from game.ui.kit.screen import Screen


class InstallScreen(Screen):
    def __init__(
        self,
        backup_files: BackupFiles,
        open_file: Callable[[Js], object],
        navigation: Navigation,
        notices: Notices,
    ) -> None:
        super().__init__("install", N_("Your games"))
        self._navigation = navigation
        self._notices = notices
        for step in each(self.body, "[data-platform]"):
            step.hidden = step.getAttribute("data-platform") != platform()
        on_file_picked(slot(self.body, "file"), open_file)
        on_actions(
            self.body,
            {
                "export": lambda _button: Task(backup_files.export_backup()),
                "play": lambda _button: self._play(),
            },
        )
        backup_files.on_export = self._show_backup
        backup_files.on_import = self._show_imported

    def enter(self) -> None:
        self._show_part("tab" if is_webkit_tab() else "app")
        self._show_backup("")  # An earlier backup lacks the games played since, so start again.
        super().enter()

    def _show_part(self, shown: str) -> None:
        for part in ("tab", "app", "done"):
            slot(self.body, part).hidden = part != shown

    def _show_backup(self, name: str) -> None:
        saved = bool(name)
        fill(self.body, name=name)
        slot(self.body, "first").toggleAttribute("data-done", saved)
        slot(self.body, "export").classList.toggle("primary", not saved)
        slot(self.body, "why").hidden, slot(self.body, "where").hidden = saved, not saved
        if saved and self.shown:
            slot(self.body, "where").focus()

    def _show_imported(self) -> None:
        if self.shown and not is_webkit_tab():
            self._show_part("done")
            slot(self.body, "play").focus()

    def _play(self) -> None:
        self._notices.hide_toast()  # It would lie over the board.
        self._navigation.home()

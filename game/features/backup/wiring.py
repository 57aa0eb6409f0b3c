from functools import cache
from typing import TYPE_CHECKING

from game.browser.dom import by_id, on_actions
from game.browser.persistence import is_webkit
from game.browser.site import STORAGE_NAME
from game.features.backup.persistence import Persistence
from game.runtime.tasks import Task
from game.ui.kit.screen import Screen
from game.ui.shell.page import Page

if TYPE_CHECKING:
    from game.features.backup.backup_files import BackupFiles


def install(page: Page) -> None:
    Persistence(page.app.scoring, page.stores.storage, page.clock)
    on_actions(by_id("screens"), {"export-backup": lambda _button: _export(page)})
    page.openers["backup"] = lambda file, _name: _files(page).import_backup(file)
    page.router.add_screen("install", lambda: _screen(page))
    if is_webkit():
        page.started.connect(lambda: _remind_safari_players(page))


@cache
def _files(page: Page) -> "BackupFiles":
    from game.browser.blobs import keep
    from game.browser.indexeddb_bulk import BulkDb
    from game.features.backup.backup_files import BackupFiles
    from game.features.backup.backups import Backups

    backups = Backups.of(page.app, BulkDb(STORAGE_NAME), keep)
    return BackupFiles(backups, page.dialogs, page.notices, page.clock)


def _export(page: Page) -> None:
    Task(_files(page).export_backup())


def _screen(page: Page) -> Screen:
    from game.features.backup.install_screen import InstallScreen

    return InstallScreen(_files(page), page.open_file, page.navigation, page.notices)


def _remind_safari_players(page: Page) -> None:
    from game.features.backup.safari import SafariReminder

    reminder = SafariReminder(
        session=page.session,
        scoring=page.app.scoring,
        storage=page.stores.storage,
        navigation=page.navigation,
        notices=page.notices,
        clock=page.clock,
        export_backup=lambda: _export(page),
    )
    Task(reminder.start())

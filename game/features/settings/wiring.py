from game.ui.kit.screen import Screen
from game.ui.shell.page import Page


def install(page: Page) -> None:
    page.router.add_screen("settings", lambda: _screen(page))


def _screen(page: Page) -> Screen:
    from game.features.settings.settings_screen import SettingsScreen

    return SettingsScreen(page.preferences, page.notices, page.uses_key, page.open_file)

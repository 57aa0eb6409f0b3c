from game.ui.kit.screen import Screen
from game.ui.shell.page import Page


def install(page: Page) -> None:
    page.router.add_screen("help", lambda: _screen(page))


def _screen(page: Page) -> Screen:
    from game.features.help.help_screen import HelpScreen

    return HelpScreen(page.preferences)

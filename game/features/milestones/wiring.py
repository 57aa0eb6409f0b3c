from functools import cache
from typing import TYPE_CHECKING

from game.schema.results import Result
from game.ui.kit.screen import Screen
from game.ui.shell.page import Page

if TYPE_CHECKING:
    from game.features.milestones.card import MilestoneLine


def install(page: Page) -> None:
    def look_at(result: Result) -> None:
        if result.won:
            _line(page).look_at(result)

    page.app.scoring.finished.connect(look_at)
    page.router.add_screen("milestones", lambda: _screen(page))


@cache
def _line(page: Page) -> "MilestoneLine":
    from game.features.milestones.card import MilestoneLine

    return MilestoneLine(page)


def _screen(page: Page) -> Screen:
    from game.features.milestones.milestones_screen import MilestonesScreen
    from game.ui.kit.tabs import add_tabs

    screen = MilestonesScreen(page.history, page.clock)
    add_tabs(screen, "milestones", page.navigation)
    return screen

from functools import cache
from typing import TYPE_CHECKING

from game.browser.dom import by_id, on_actions
from game.browser.interop import Js
from game.features.daily.chip import DailyChip
from game.runtime.tasks import Task
from game.ui.kit.screen import Screen
from game.ui.shell.page import Page

if TYPE_CHECKING:
    from game.features.daily.boards import DailyBoards
    from game.features.daily.card import DailyCard


def install(page: Page) -> None:
    chip = DailyChip(page.live, page.history, lambda: _boards(page), page.clock)

    def add_to_ending() -> None:
        if page.session.setup.mode.date and page.session.game.over:
            _card(page, chip).show()

    def share_shown(_button: Js) -> None:
        if (saved := page.stage.show.recorded) and saved.setup.mode.date:
            _share(page, saved.setup.mode.date)

    page.live.drawn.connect(add_to_ending)
    page.app.scoring.revived.connect(chip.refresh)
    page.router.add_screen("daily", lambda: _screen(page))
    for parent in ("game", "menu"):
        on_actions(by_id(parent), {"share": share_shown})


def _boards(page: Page) -> "DailyBoards":
    from game.features.daily.boards import DailyBoards

    return DailyBoards.of(page.app)


@cache
def _card(page: Page, chip: DailyChip) -> "DailyCard":
    from game.features.daily.card import DailyCard

    return DailyCard(page.live, page.sheet, chip, _boards(page))


def _screen(page: Page) -> Screen:
    from game.features.daily.daily_screen import DailyScreen

    return DailyScreen(_boards(page), page.navigation, page.clock, lambda date: _share(page, date))


def _share(page: Page, iso_date: str) -> None:
    from game.features.daily.words import share_daily

    Task(share_daily(iso_date, _boards(page), page.dialogs))

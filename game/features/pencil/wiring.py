from functools import cache
from typing import TYPE_CHECKING

from game.browser.dom import by_id, on_actions
from game.runtime.tasks import Task
from game.ui.shell.page import Page

if TYPE_CHECKING:
    from game.features.pencil.pencil import Pencil


def install(page: Page) -> None:
    stage, button = page.stage, by_id("pencil")

    def offer() -> None:
        button.disabled = not stage.show.allows_pencil

    def toggle() -> None:
        if stage.show.allows_pencil:
            _pencil(page).toggle()

    def clear() -> None:
        if not by_id("pencil-bar").hidden:
            _pencil(page).clear()

    async def toggle_from_menu() -> None:
        await page.navigation.close_dialog()
        await page.clock.frame()  # By then the game, which the menu paused, has resumed.
        toggle()

    stage.changed.connect(offer)
    page.shortcuts.added.update(e=toggle, c=clear)
    on_actions(by_id("game"), {"pencil": lambda _button: toggle()})
    on_actions(by_id("menu"), {"pencil": lambda _button: Task(toggle_from_menu())})


@cache
def _pencil(page: Page) -> "Pencil":
    from game.features.pencil.pencil import Pencil

    return Pencil(page.stage, page.sheet, page.shortcuts, page.notices)

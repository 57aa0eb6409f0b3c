"""Adds the analysis board to the page, and sends it pictures and positions from anywhere."""

from functools import cache
from typing import TYPE_CHECKING

from js import document

from game.browser.dom import by_id, on_actions
from game.browser.interop import Js, listen
from game.formats.mine import MineFile
from game.rules.partial import PartialPosition
from game.ui.shell.page import Page

if TYPE_CHECKING:
    from game.features.analyse.route import Analysis


def install(page: Page) -> None:
    view_position = page.openers.get("position")

    async def open_position(opened: MineFile, name: str) -> None:
        # A replay's viewer can play on from a position, so a file opened elsewhere goes there.
        if view_position and not _is_open(page):
            await view_position(opened, name)
        else:
            await _route(page).open_position(PartialPosition.of(opened.position))

    def paste(event: Js) -> None:
        data = event.clipboardData
        if data and data.files.length:
            event.preventDefault()
            page.open_file(data.files.item(0))
        elif data and _is_open(page) and not event.target.closest("input, textarea"):
            _route(page).sources.open_text(data.getData("text"))

    def offer_in_menu(_button: Js) -> None:
        shown = page.stage.show
        started = shown.recorded is None or shown.recorded.events
        by_id("menu-analyse").hidden = by_id("game").inert or not (
            started and (shown.wants_chances or shown.concealed)
        )

    page.router.add_board_route("analyse", lambda: _route(page))
    page.openers["position"] = open_position
    page.openers["analysis"] = lambda position, _name: _route(page).open_position(position)
    page.openers["picture"] = lambda file, _name: _route(page).open_picture(file)
    listen(document, "paste", paste)
    on_actions(by_id("places"), {"menu": offer_in_menu})
    on_actions(document, {"analyse-this": lambda _button: _route(page).open_game(page.stage.show)})


def _is_open(page: Page) -> bool:
    return page.navigation.current()[0] == "analyse"


@cache
def _route(page: Page) -> "Analysis":
    from game.features.analyse.route import Analysis

    return Analysis(page)

"""Adds the analysis board to the page, and sends it pictures and positions from anywhere."""

from functools import cache
from typing import TYPE_CHECKING

from js import document

from game.browser.dom import by_id, on_actions
from game.browser.interop import Js, listen
from game.formats.mine import MineFile
from game.rules.partial import PartialPosition
from game.runtime.modules import load
from game.runtime.tasks import Latest
from game.ui.shell.page import Page

if TYPE_CHECKING:
    from game.features.analyse.route import Analysis


def install(page: Page) -> None:
    view_position = page.openers.get("position")
    opening = Latest()
    page.stage.clearing.connect(opening.cancel)

    async def open_position(opened: MineFile, name: str) -> None:
        # A replay's viewer can play on from a position, so a file opened elsewhere goes there.
        if view_position and not _is_open(page):
            await view_position(opened, name)
        else:
            await open_partial(PartialPosition.of(opened.position), name)

    async def open_partial(position: PartialPosition, _name: str) -> None:
        await page.router.ready("analyse")
        await _route(page).open_position(position)

    async def open_picture(file: Js, _name: str) -> None:
        await page.router.ready("analyse")
        await load(page.clock, "game.features.analyse.picture_flow.flow")
        await _route(page).open_picture(file)

    async def open_game() -> None:
        shown = page.stage.show
        question = shown.question and shown.question.copy()  # A replay plays on meanwhile.
        await page.router.ready("analyse")
        _route(page).open_game(shown, question)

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

    page.router.add_board_route("analyse", lambda: _route(page), "game.features.analyse.route")
    page.openers["position"] = open_position
    page.openers["analysis"] = open_partial
    page.openers["picture"] = open_picture
    listen(document, "paste", paste)
    on_actions(by_id("places"), {"menu": offer_in_menu})
    on_actions(document, {"analyse-this": lambda _button: opening.start(open_game())})


def _is_open(page: Page) -> bool:
    return page.navigation.current()[0] == "analyse"


@cache
def _route(page: Page) -> "Analysis":
    from game.features.analyse.route import Analysis

    return Analysis(page)

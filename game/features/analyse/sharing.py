"""Shares the position as a link, a picture or a puzzle."""

from collections.abc import Callable

from game.browser.blobs import as_file, keep
from game.browser.dom import by_id, on_actions, slot
from game.browser.files import hand_over
from game.browser.site import SITE
from game.features.analyse.link import write_query
from game.features.analyse.png import draw_png
from game.rules.partial import PartialPosition
from game.runtime.tasks import Task
from game.text import _
from game.ui.kit.wording import mine_count, sides
from game.ui.shell.page import Page


class Sharing:
    def __init__(self, page: Page, position: Callable[[], PartialPosition]) -> None:
        self._page, self._position = page, position
        self._dialog = by_id("analyse-share")
        on_actions(
            self._dialog,
            {
                "share-link": lambda _button: self._send(_("Minesweeper: is this a guess?")),
                "share-puzzle": lambda _button: self._send(
                    _("Minesweeper: can you find the safe move?"), puzzle=True
                ),
                "share-picture": lambda _button: self._save_picture(),
            },
        )

    def open(self, *, has_safe_move: bool) -> None:
        slot(self._dialog, "puzzle").hidden = not has_safe_move
        self._page.navigation.open_dialog(self._dialog)

    def _send(self, text: str, *, puzzle: bool = False) -> None:
        # Not awaited: the share sheet opens only during the tap itself.
        Task(self._page.navigation.close_dialog())
        query = write_query(self._position(), puzzle=puzzle)
        Task(self._page.dialogs.share(text, f"{SITE}#/analyse?{query}"))

    def _save_picture(self) -> None:
        Task(self._page.navigation.close_dialog())
        position, clock = self._position(), self._page.clock
        caption = sides(position.grid.width, position.grid.height)
        if position.total is not None:
            caption = f"{caption} · {mine_count(position.total)}"
        content = keep(draw_png(position, caption))
        name = f"minesweeper-position-{clock.today()}.png"
        Task(hand_over(as_file(name, [content], "image/png"), clock))

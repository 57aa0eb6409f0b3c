"""The Share and Export buttons, for whatever the stage shows."""

from collections.abc import Generator
from typing import TypeVar

from js import document

from game.browser.dom import by_id, each, on_actions
from game.browser.interop import Js
from game.browser.site import SITE
from game.runtime.slices import building, in_slices
from game.runtime.tasks import Latest, Task
from game.schema.saves import SavedGame
from game.steps import finish
from game.text import _
from game.ui.kit.notices import Offer
from game.ui.kit.wording import board_name, duration
from game.ui.shell.page import Page

# ruff: noqa: PLC0415 - what is imported late is kept out of the start

T = TypeVar("T")

_SHORT = 1500
"""The most events in a game that is shared during the tap itself. Expert takes a few hundred."""


class Sharing:
    def __init__(self, page: Page) -> None:
        self._stage = stage = page.stage
        self._navigation, self._clock = page.navigation, page.clock
        self._dialogs, self._notices = page.dialogs, page.notices
        self._working = Latest()
        stage.clearing.connect(self._working.cancel)
        page.navigation.arrived.connect(lambda _name, _query: self._working.cancel())
        self._button, self._dialog = by_id("share"), by_id("export")
        stage.changed.connect(self._offer)
        page.dialogs.offer_after_sharing = self._export_offer
        on_actions(
            document,
            {"share": self._press_share, "export": self._press_export, "write": self._write},
        )

    @property
    def _shown(self) -> SavedGame | None:
        """The game that the board shows, if its mines have been laid."""
        saved = self._stage.show.recorded
        return saved if saved and saved.setup.layout else None

    def _offer(self) -> None:
        self._button.disabled = self._shown is None

    def _press_share(self, button: Js) -> None:
        if (saved := self._shown) and not button.closest(".screen"):
            # Not awaited: the share sheet opens only during the tap itself.
            Task(self._navigation.close_dialog())
            self._working.start(self._share(saved))

    async def _share(self, saved: SavedGame) -> None:
        from game.features.share.challenge import challenge

        setup = saved.setup
        # A link would give away the daily layout, so the daily feature shares it.
        if setup.mode.same_for_all:
            return
        query, won = await self._make(challenge(_frozen(saved)), saved, _("Preparing the link…"))
        if won:
            text = _("Minesweeper, {board}, in {time}. Can you beat that?")
        else:
            text = _("Minesweeper, {board}. Can you clear it?")
        text = text.format(board=board_name(setup.board), time=duration(saved.elapsed_ms))
        Task(self._dialogs.share(text, f"{SITE}#/play?{query}"))

    async def _make(
        self, work: Generator[object, None, T], saved: SavedGame | None, words: str
    ) -> T:
        """Safari opens the share sheet or the clipboard only during a tap, so slice only if needed.

        After a long game it may refuse, and then a dialog offers the link or the file.
        """
        if not saved or len(saved.events) <= _SHORT:
            return finish(work)
        from game.ui.kit.downloads import Progress

        with Progress(words, self._notices, self._clock):
            return await building(work, self._clock)

    def _export_offer(self) -> Offer | None:
        game = by_id("game")
        has_own_button = game.querySelector('[data-action="export"]').offsetWidth  # A replay does.
        if game.inert or has_own_button or not self._shown:
            return None
        return Offer(_("Export"), lambda: self._working.start(self._choose_format()))

    def _press_export(self, button: Js) -> None:
        if not button.closest(".screen"):
            self._working.start(self._choose_format())

    async def _choose_format(self) -> None:
        from game.formats.checks import not_for_export

        saved = self._shown
        plain = saved is None or saved.setup.board.plain
        game = await in_slices(saved.record.playing(), self._clock) if saved and plain else None
        if saved and game and saved.setup.mode.same_for_all and not game.over:
            game = None  # Its layout stays secret while it can still be played.
        possible = {"mine": True, "mbf": bool(game), "evf": bool(game and game.digs)}
        refusal = by_id("export-refusal")
        refusal.hidden, refusal.textContent = plain, "" if plain else not_for_export()
        self._dialog.querySelector("ul").hidden = not plain
        by_id("export-cost").hidden = not (game and self._stage.show.help_costs)
        for choice in each(self._dialog, ".entry"):
            choice.parentElement.hidden = not possible[choice.value]
        await self._navigation.close_dialog()
        self._navigation.open_dialog(self._dialog)

    def _write(self, choice: Js) -> None:
        Task(self._navigation.close_dialog())
        if choice.value != "mine":
            self._stage.show.accept_help()
        self._working.start(self._export(choice.value))

    async def _export(self, extension: str) -> None:
        from game.features.share.exporting import exporting
        from game.ui.kit.downloads import Downloads

        show = self._stage.show
        position, saved = show.question, show.recorded
        assert position
        work = exporting(extension, position, saved and _frozen(saved), secret=show.help_costs)
        content = await self._make(work, saved, _("Preparing the file…"))
        name = f"{position.grid.width}x{position.grid.height}x{position.mines}.{extension}"
        Downloads(self._dialogs, self._notices, self._clock).give(name, content)


def _frozen(saved: SavedGame) -> SavedGame:
    """The player may play on while a long game is being written."""
    return saved._replace(events=tuple(saved.events))

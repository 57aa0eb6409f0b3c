"""The Share and Export buttons, for whatever the stage shows."""

from js import document

from game.browser.dom import by_id, each, on_actions
from game.browser.interop import Js
from game.browser.site import SITE
from game.formats.link import write_query
from game.rules import Status
from game.runtime.clock import Clock
from game.runtime.slices import in_slices
from game.runtime.tasks import Task
from game.schema.saves import SavedGame
from game.session.new_games import safe_start
from game.stats.eligibility import eligibility
from game.steps import finish
from game.text import _
from game.ui.kit.dialogs import Dialogs
from game.ui.kit.navigation import Navigation
from game.ui.kit.notices import Offer
from game.ui.kit.wording import board_name, duration
from game.ui.stage.stage import Stage


class Sharing:
    def __init__(
        self,
        stage: Stage,
        navigation: Navigation,
        dialogs: Dialogs,
        clock: Clock,
    ) -> None:
        self._stage = stage
        self._navigation = navigation
        self._dialogs = dialogs
        self._clock = clock
        self._button, self._dialog = by_id("share"), by_id("export")
        stage.changed.connect(self._offer)
        dialogs.offer_after_sharing = self._export_offer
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
            Task(self._share(saved))

    async def _share(self, saved: SavedGame) -> None:
        setup = saved.setup
        # A link would give away the daily layout, so the daily feature shares it.
        if setup.mode.same_for_all:
            return
        game = self._stage.show.played_out or saved.game()
        assert game.layout
        won = game.status is Status.WON and eligibility(setup).contends
        query = write_query(
            game.layout,
            safe_start(setup, game),
            mode=setup.mode,
            target_ms=saved.elapsed_ms if won else setup.target_ms,
            pace=_pace_of(saved) if won else setup.pace,
        )
        if won:
            text = _("Minesweeper, {board}, in {time}. Can you beat that?")
        else:
            text = _("Minesweeper, {board}. Can you clear it?")
        text = text.format(board=board_name(setup.board), time=duration(saved.elapsed_ms))
        await self._dialogs.share(text, f"{SITE}#/play?{query}")

    def _export_offer(self) -> Offer | None:
        game = by_id("game")
        has_own_button = game.querySelector('[data-action="export"]').offsetWidth  # A replay does.
        if game.inert or has_own_button or not self._shown:
            return None
        return Offer(_("Export"), lambda: Task(self._choose_format()))

    def _press_export(self, button: Js) -> None:
        if not button.closest(".screen"):
            Task(self._choose_format())

    async def _choose_format(self) -> None:
        from game.formats.checks import not_for_export  # noqa: PLC0415 - kept out of the start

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
        from game.features.share.exporting import export  # noqa: PLC0415 - kept out of the start

        Task(self._navigation.close_dialog())
        if choice.value != "mine":
            self._stage.show.accept_help()
        export(self._stage.show, choice.value, self._clock)


def _pace_of(saved: SavedGame) -> str:
    from game.formats.ghost import Ghost  # noqa: PLC0415 - kept out of the start
    from game.rules.progress import progress  # noqa: PLC0415

    # This cannot be sliced, because a share sheet opens only during the tap.
    points = finish(progress(saved.record))
    return Ghost.of(points, saved.elapsed_ms).pace if len(points) > 1 else ""

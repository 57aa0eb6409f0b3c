"""The lightest hint. It says whether there is a safe move, and not where."""

from game.browser.dom import by_id
from game.features.hints.hints import Hints
from game.rules import Position
from game.runtime.clock import Clock
from game.runtime.slices import in_slices
from game.runtime.tasks import Latest
from game.solver.hints import has_safe_move
from game.text import _
from game.ui.explain.hint_pages import safe_move_words
from game.ui.stage.sheet import Sheet
from game.ui.stage.stage import Stage


class SafeMove:
    def __init__(self, stage: Stage, sheet: Sheet, hints: Hints, clock: Clock) -> None:
        self._stage = stage
        self._sheet = sheet
        self._clock = clock
        self._thinking = Latest()
        self._on_card = False
        for signal in (stage.clearing, stage.moved, sheet.closed, hints.asked):
            signal.connect(self._withdraw)
        stage.changed.connect(self._withdraw_if_concealed)

    def tell(self) -> None:
        controller = self._stage.show
        position, recorded = controller.question, controller.recorded
        if position is None or recorded is None:
            return
        self._sheet.close()  # This puts away a hint that was being read.
        controller.accept_help()
        controller.count_hint()
        setup = recorded.setup
        if not position.begun and (setup.start is not None or not setup.layout):
            self._answer(safe=True)  # The first tap is safe, though no number shows it.
        else:
            self._thinking.start(self._think(position.copy()))

    async def _think(self, position: Position) -> None:
        safe = await in_slices(
            has_safe_move(position), self._clock, lambda _done: self._show(_("Thinking…"))
        )
        self._answer(safe=safe)

    def _answer(self, *, safe: bool | None) -> None:
        self._show(*safe_move_words(safe=safe))
        by_id("next-hint").hidden = False

    def _show(self, title: str, detail: str = "") -> None:
        self._on_card = True
        self._sheet.show("hint", title, detail)

    def _withdraw_if_concealed(self) -> None:
        if self._stage.show.concealed:
            self._withdraw()

    def _withdraw(self) -> None:
        self._thinking.cancel()
        if self._on_card and self._sheet.kind == "hint":
            self._sheet.hide()
        self._on_card = False

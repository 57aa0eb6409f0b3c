"""The Probabilities button: each covered cell's chance of being a mine, kept current."""

from collections.abc import Callable

from js import document

from game.browser.dom import by_id, fill, on_actions, set_attribute
from game.rules import Position
from game.rules.frontier import interior_cell
from game.rules.position import FLAG, HIDDEN, QUESTION
from game.runtime.clock import Clock
from game.runtime.slices import in_slices
from game.runtime.tasks import Latest
from game.text import _
from game.ui.board.framing import WHOLE
from game.ui.kit.notices import Notices
from game.ui.kit.wording import chance
from game.ui.stage.stage import Stage

_WITHOUT_MARKS = bytes.maketrans(bytes([FLAG, QUESTION]), bytes([HIDDEN, HIDDEN]))


class Probabilities:
    def __init__(
        self,
        stage: Stage,
        notices: Notices,
        ask_first: Callable[[Callable[[], object]], object],
        clock: Clock,
    ) -> None:
        self._ask_first = ask_first
        self._stage = stage
        self._notices = notices
        self._clock = clock
        self._button, self._estimate = by_id("odds"), by_id("estimate")
        self._legend = by_id("legend")
        self._counting = Latest()
        self._counted: bytearray | None = None
        """The cells that the chances were last worked out for.

        It is None while the button is off.
        """
        # If it stayed on, every later game would count as assisted without any warning.
        stage.clearing.connect(self._switch_off)
        stage.ended.connect(self._switch_off)
        stage.moved.connect(self._keep_current)
        stage.changed.connect(self._offer)
        for parent in ("game", "menu"):
            on_actions(by_id(parent), {"odds": lambda _button: self._press()})

    def _press(self) -> None:
        if self._counted is None:
            self._ask_first(self._switch_on)
        else:
            self._switch_off()

    def _show_switch(self, *, on: bool) -> None:
        set_attribute(self._button, "aria-pressed", on)
        for name in ("odds-bar", "card-odds"):
            by_id(name).toggleAttribute("data-on", on)

    def _switch_on(self) -> None:
        self._stage.show.accept_help()
        self._show_switch(on=True)
        if document.activeElement.id == "card-odds":  # That button gives way to this one.
            self._button.focus()
        self._counted = bytearray()
        self._keep_current()

    def _switch_off(self) -> None:
        if self._counted is not None:
            self._counted = None
            self._show_switch(on=False)
            self._counting.cancel()
            self._stage.view.show_chances(None)
            self._estimate.hidden = self._legend.hidden = True

    def _keep_current(self) -> None:
        if self._counted is None or (position := self._stage.show.question) is None:
            return
        numbers = position.cells.translate(_WITHOUT_MARKS)
        if numbers != self._counted:
            self._counted = numbers
            self._counting.start(self._count(position.copy()))

    async def _count(self, position: Position) -> None:
        from game.solver.probability import probabilities  # noqa: PLC0415 - kept out of the start

        odds = await in_slices(probabilities(position), self._clock)
        # On a large board, pause so that counting and repainting do not make one long freeze.
        if position.grid.size > WHOLE:
            await self._clock.pause()
        self._stage.view.show_chances(odds.chances)
        self._show_legend(None if (cell := interior_cell(position)) is None else odds.chances[cell])
        if odds.exact != self._estimate.hidden:
            self._estimate.hidden = odds.exact
            if not odds.exact:
                self._notices.narrate(self._estimate.textContent)

    def _show_legend(self, interior: float | None) -> None:
        words = _("Chance of a mine")
        if interior is not None:
            words = _("Other covered cells: {chance}").format(chance=chance(interior))
        fill(self._legend, interior=words).hidden = False

    def _offer(self) -> None:
        self._button.disabled = not self._stage.show.wants_chances

"""What the Hint button does. Each press turns a page, and a move closes the hint."""

from collections.abc import Callable, Generator

from game.browser.dom import on_actions
from game.rules import Position
from game.rules.position import FLAG
from game.runtime.clock import Clock
from game.runtime.signals import Signal
from game.runtime.slices import in_slices
from game.runtime.tasks import Latest, Task
from game.schema.saves import Setup
from game.solver.hints import Hint, find_hint, first_tap
from game.storage.preferences import Preferences
from game.text import Place, _
from game.ui.explain.gesture_words import how_to_open, how_to_unflag
from game.ui.explain.hint_pages import hint_pages, pointing_at
from game.ui.explain.page_turner import PageTurner
from game.ui.explain.proof_pages import Page, Wording, ghost_flags
from game.ui.kit.wording import chance
from game.ui.stage.sheet import Sheet
from game.ui.stage.stage import Stage


class Hints:
    def __init__(
        self,
        stage: Stage,
        sheet: Sheet,
        preferences: Preferences,
        device: Callable[[], str],
        clock: Clock,
    ) -> None:
        self._stage, self._view = stage, stage.view
        self._sheet = sheet
        self._preferences = preferences
        self._device = device
        self._clock = clock
        self._pages = PageTurner(stage.view, sheet)
        self._thinking = Latest()
        self._presses = 0
        """How many more times Hint was pressed while the hint was being worked out."""
        self._obvious: list[int] = []
        self.asked = Signal[()]()
        """Sent just before a press of Hint is answered."""
        stage.clearing.connect(self._forget)
        stage.moved.connect(self._forget)
        stage.changed.connect(self._forget_if_concealed)
        sheet.closed.connect(self._forget)
        on_actions(sheet.element, {"flag-these": lambda _button: Task(self._flag_these())})

    def press(self) -> None:
        controller = self._stage.show
        position, recorded = controller.question, controller.recorded
        if position is None:
            return
        self.asked.emit()
        controller.accept_help()
        controller.count_hint()
        if self._pages.reading:
            self._pages.turn(1)
        elif self._thinking.running:
            self._presses += 1
        elif recorded and not position.begun:
            self._pages.open("hint", self._opening(recorded.setup, position))
        else:
            self._presses = 0
            self._thinking.start(self._think(position.copy()))

    async def _think(self, position: Position) -> None:
        view = self._view
        cursor = view.cells.cursor
        near = cursor if view.viewport.shows(cursor) else view.viewport.middle()
        hint = await in_slices(
            find_hint(position, near, to_open=True),
            self._clock,
            lambda _done: self._sheet.show("hint", _("Thinking…")),
        )
        self._obvious = self._obvious_in_sight(hint) if view.live else []
        ghosts, gesture = ghost_flags(self._obvious), self._gesture(hint)

        def pages(place: Place) -> list[Page]:
            look, answer, *steps = hint_pages(hint, place, gesture, chance, position)
            if ghosts:
                key = _("The dashed flags are easy mines.")
                look = look._replace(detail=f"{key} {look.detail}")
                answer = answer._replace(detail=f"{answer.detail} {key}")
            return [
                look._replace(notes=ghosts),
                answer._replace(notes=answer.notes | ghosts),
                *steps,
            ]

        offers = ("flag-these",) if ghosts else ()
        self._pages.open("hint", pages, at=self._presses, answer=1, offers=offers)

    def _obvious_in_sight(self, hint: Hint) -> list[int]:
        needed = hint.proof.settled if hint.proof else {}
        shows = self._view.viewport.shows
        return [cell for cell in hint.obvious_mines if cell in needed or shows(cell)]

    def _gesture(self, hint: Hint) -> str:
        how = how_to_unflag if self._view.position.cells[hint.cell] == FLAG else how_to_open
        return how(self._device(), self._preferences.values) if self._view.live else ""

    async def _flag_these(self) -> None:
        controller, mines, at = self._stage.show, self._obvious, self._pages.at
        cursor, position = self._view.cells.cursor, controller.question

        def flagging() -> Generator[None, None, None]:
            for cell in mines:
                if self._stage.show.question is position:
                    controller.flag(cell)
                yield

        await in_slices(flagging(), self._clock)
        if position and self._stage.show.question is position and controller.wants_hint:
            self._view.cells.move_cursor(cursor, focus=self._view.cells.has_focus)
            self._presses = at
            self._thinking.start(self._think(position.copy()))

    def _opening(self, setup: Setup, position: Position) -> Wording:
        """The hint for a board on which nothing is open yet."""
        cell, kind = setup.start, "safe"
        title, why = _("Start here"), _("This board starts here.")
        if cell is None:
            cell = first_tap(position, self._view.viewport.middle())
            why = _("Your first tap is always safe.")
        if setup.start is None and setup.layout:
            kind, title = "guess", _("Best guess")
            why = _("Nothing is open yet. Every cell has a {chance} chance of being a mine.")
            why = why.format(chance=chance(setup.board.mines / setup.board.cells))
        return lambda place: [
            Page(title, f"{pointing_at(cell, kind, place)} {why}", {cell: kind}, {}, [cell])
        ]

    def _forget_if_concealed(self) -> None:
        if self._stage.show.concealed:
            self._forget()

    def _forget(self) -> None:
        if self._thinking.running:
            self._thinking.cancel()
            self._sheet.hide()
        self._pages.close()

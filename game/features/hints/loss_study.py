"""Shows the position before a loss, so the player can find the safe move or read the proof."""

from collections.abc import Callable, Mapping
from functools import partial

from game.browser.dom import on_actions
from game.rules import Game, Position
from game.rules.position import FLAG, OPENABLE
from game.runtime.clock import Clock
from game.runtime.slices import in_slices
from game.runtime.tasks import Latest
from game.solver.proofs.proof import Proof
from game.solver.review.answers import examine
from game.text import _
from game.ui.board.gestures import Gesture
from game.ui.explain.answer_pages import answer_pages
from game.ui.explain.hint_pages import proof_pages
from game.ui.explain.page_turner import PageTurner
from game.ui.kit.wording import chance
from game.ui.stage.live_game import LiveGame
from game.ui.stage.sheet import Sheet
from game.ui.stage.stage import BoardController, Stage


class Study(BoardController):
    def __init__(self, stage: Stage, sheet: Sheet, live: LiveGame, clock: Clock) -> None:
        self._stage = stage
        self._sheet = sheet
        self._live = live
        self._clock = clock
        self._pages = PageTurner(stage.view, sheet)
        self._checking = Latest()
        self._lost: Game | None = None
        self._position = stage.view.position
        self._answer: Proof | None = None
        live.session.replaced.connect(self._end)
        sheet.closed.connect(self._end)
        on_actions(sheet.element, {"show-answer": lambda _button: self._show(self._answer)})

    def find_safe_move(self, answer: Proof) -> None:
        self._begin(answer)
        self._ask(_("Find the safe move"), _("Open a cell that the numbers prove safe."))
        self._stage.view.focus()

    def show_why(self, proof: Proof) -> None:
        self._begin(proof)
        self._show(proof, at=1)

    def enter(self) -> None:
        if self._lost is None:  # The player is back from a replay, which ended the study.
            self._stage.put_on(self._live)
            return
        viewport = self._stage.view.viewport
        place = viewport.place
        self._stage.set_board(self._position)
        viewport.go_to(place)
        self._stage.set_status("lost", live=True)

    def leave(self) -> None:
        self._lost = None
        self._checking.cancel()
        self._pages.close()

    def gesture(self, gesture: Gesture, cell: int) -> None:
        if gesture is not Gesture.CHORD and self._position.cells[cell] in (FLAG, *OPENABLE):
            self._checking.start(self._check(cell))

    def keys(self) -> Mapping[str, Callable[[], object]]:
        return {**self._live.keys(), "u": self._undo}

    @property
    def question(self) -> Position:
        return self._position

    @property
    def wants_chances(self) -> bool:
        return True

    def _begin(self, answer: Proof) -> None:
        self._lost = game = self._live.session.game
        self._position, self._answer = (game.before_loss or game.position).copy(), answer
        self._stage.put_on(self)

    def _end(self) -> None:
        if self._stage.show is self:
            self._stage.put_on(self._live)

    def _undo(self) -> None:
        self._end()
        self._live.session.undo()

    async def _check(self, cell: int) -> None:
        answer = await in_slices(examine(self._position, [cell]), self._clock)
        if answer.right:
            self._pages.open("study", partial(answer_pages, answer))
        elif answer.proof:
            self._ask(_("Not that one"), _("That cell has to be a mine. Try another."))
        elif not answer.exact:
            why = _("This position is too tangled to work out in full, and no proof was found.")
            self._ask(_("Not that one"), why)
        else:
            message = _("That would be a guess, with a {chance} chance of a mine. Try another.")
            self._ask(_("Not that one"), message.format(chance=chance(answer.risk)))

    def _ask(self, title: str, detail: str) -> None:
        self._pages.close()
        self._sheet.show("study", title, detail)
        self._sheet.offer("show-answer")

    def _show(self, proof: Proof | None, *, at: int = 0) -> None:
        if proof:
            self._pages.open("study", partial(proof_pages, proof), at=at)

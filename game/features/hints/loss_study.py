"""What went wrong: the position before a loss, its safe move, the proof, and then the lesson."""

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
from game.solver.review.verdict import Verdict, VerdictKind
from game.text import Place, _
from game.ui.board.gestures import Gesture
from game.ui.explain.answer_pages import answer_pages
from game.ui.explain.hint_pages import proof_pages
from game.ui.explain.page_turner import PageTurner
from game.ui.explain.proof_pages import Page, Wording
from game.ui.explain.verdicts import verdict_marks, verdict_title, verdict_words
from game.ui.kit.sounds import Sounds
from game.ui.kit.wording import chance
from game.ui.stage.live_game import LiveGame
from game.ui.stage.sheet import LESSON, Sheet
from game.ui.stage.stage import BoardController, Stage


class Study(BoardController):
    def __init__(
        self, stage: Stage, sheet: Sheet, live: LiveGame, sounds: Sounds, clock: Clock
    ) -> None:
        self._sounds = sounds
        self._stage = stage
        self._sheet = sheet
        self._live = live
        self._clock = clock
        self._pages = PageTurner(stage.view, sheet)
        self._checking = Latest()
        self._lost: Game | None = None
        self._position = stage.view.position
        self._answer: Proof | None = None
        self._mine: Proof | None = None
        """The proof that the cell which the player opened was a mine, if there is one."""
        live.session.replaced.connect(self._end)
        sheet.closed.connect(self._end)
        on_actions(sheet.element, {"show-answer": lambda _button: self._show_answer()})

    def begin(self, verdict: Verdict, safe_move: Proof | None) -> None:
        self._lost = game = self._live.session.game
        self._position, self._answer = (game.before_loss or game.position).copy(), safe_move
        self._mine = verdict.proof if verdict.kind is VerdictKind.MINE else None
        self._stage.put_on(self)
        if safe_move:
            self._ask(
                _("Find the safe move"),
                _("The numbers prove that a cell here is safe. Can you find it and open it?"),
            )
            self._sheet.reveal([*safe_move.focus, verdict.cell])
        else:
            marks, words = verdict_marks(verdict), verdict_words(verdict, chance)
            page = Page(verdict_title(verdict), words, marks, {}, list(marks)[-12:])
            self._read(lambda _place: [page])
        self._stage.view.focus()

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

    def _end(self) -> None:
        if self._stage.show is self:
            self._stage.put_on(self._live)

    def _undo(self) -> None:
        self._end()
        self._live.session.undo()

    async def _check(self, cell: int) -> None:
        answer = await in_slices(examine(self._position, [cell]), self._clock)
        self._sounds.play("right" if answer.right else "wrong")
        if answer.right:
            self._read(partial(answer_pages, answer))
        elif answer.proof:
            self._ask(_("Not that one"), _("That cell has to be a mine. Try another."))
        elif not answer.exact:
            why = _("This board is too hard to work out, and we couldn’t prove that cell safe.")
            self._ask(_("Not that one"), why)
        else:
            message = _("That would be a guess, with a {chance} chance of a mine. Try another.")
            self._ask(_("Not that one"), message.format(chance=chance(answer.risk)))

    def _ask(self, title: str, detail: str) -> None:
        self._pages.close()
        self._sheet.show("study", title, detail)
        self._sheet.offer("show-answer")

    def _show_answer(self) -> None:
        if self._answer:
            self._read(partial(proof_pages, self._answer, position=self._position))

    def _read(self, wording: Wording) -> None:
        def pages(place: Place) -> list[Page]:
            return [*wording(place), *self._why_a_mine(place)]

        self._pages.open("study", pages, closing=(LESSON,))

    def _why_a_mine(self, place: Place) -> list[Page]:
        if not (self._mine and self._mine.mined):
            return []
        first, *steps = proof_pages(self._mine, place, self._position)
        return [first._replace(title=_("Why you hit a mine")), *steps]

"""The verdict on a loss: what the card says and the board marks, and "What went wrong?"."""

from collections.abc import Callable
from typing import NamedTuple

from game.browser.clock import BrowserClock
from game.browser.dom import on_actions
from game.features.hints.loss_study import Study
from game.rules import Game, Position
from game.runtime.slices import in_slices
from game.solver.proofs.proof import Proof
from game.solver.proofs.prover import Prover
from game.solver.review.verdict import Verdict, VerdictKind, judge
from game.steps import Steps
from game.ui.board.view import BoardView
from game.ui.explain.verdicts import loss_marks, loss_words, verdict_title
from game.ui.kit.wording import chance
from game.ui.stage.sheet import Sheet


class _Findings(NamedTuple):
    game: Game
    verdict: Verdict
    safe_move: Proof | None


class Loss:
    def __init__(
        self,
        view: BoardView,
        sheet: Sheet,
        study: Study,
        on_verdict: Callable[[Verdict], object],
        clock: BrowserClock,
    ) -> None:
        self._on_verdict = on_verdict
        self._view = view
        self._sheet = sheet
        self._study = study
        self._clock = clock
        self._found: _Findings | None = None
        self._asked = False
        """Whether the player asked what went wrong before the answer was known."""
        view.viewport.turned.connect(self._say)
        on_actions(
            sheet.element,
            {
                "what-went-wrong": lambda _button: self._explain(),
                "show-mines": lambda _button: self._unveil(),
            },
        )

    async def judge(self, game: Game) -> None:
        """Add the verdict to the card that is showing."""
        self._found, self._asked = None, False
        before, move = game.before_loss, game.last_move
        assert before
        assert move
        assert game.layout
        judging = judge(before, before.dug_by(move), game.layout.mined)
        verdict = await in_slices(judging, self._clock)
        self._found = _Findings(
            game, verdict, await in_slices(_safe_move(before, verdict), self._clock)
        )
        self._on_verdict(verdict)
        self._show(self._found)
        if self._asked:
            self._explain()

    def _show(self, found: _Findings) -> None:
        game, verdict, sheet, view = found.game, found.verdict, self._sheet, self._view
        sheet.give_verdict(verdict.kind.value)
        # The mines are still covered, and the reasons would give some of them away.
        if view.cells.painter.veiled:
            sheet.say(verdict_title(verdict))
            sheet.offer("show-mines")
            sheet.reveal(game.exploded or game.guessed)
            return
        self._say()
        sheet.offer()
        marks = loss_marks(game, verdict)
        view.mark(marks)
        sheet.reveal([*list(marks)[-12:], *game.exploded])

    def _say(self) -> None:
        found, cells = self._found, self._view.cells
        on_show = self._sheet.kind == "lost" and self._sheet.has_verdict
        if found and on_show and not cells.painter.veiled:
            self._sheet.say(loss_words(found.game, found.verdict, cells.shape.place, chance))

    def _explain(self) -> None:
        self._asked = self._found is None
        if self._found:
            self._study.begin(self._found.verdict, self._found.safe_move)

    def _unveil(self) -> None:
        self._view.unveil()
        if self._found:
            self._show(self._found)


def _safe_move(position: Position, verdict: Verdict) -> Steps[Proof | None]:
    if verdict.kind is VerdictKind.NEEDLESS:
        return verdict.proof
    return (yield from (yield from Prover.of(position)).simplest(verdict.cell))

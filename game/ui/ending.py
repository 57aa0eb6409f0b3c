"""What the sheet says when a game is over: the time and any new best, or the verdict."""

from game.app.session import Phase
from game.app.slices import in_slices
from game.app.tasks import Latest
from game.browser.dom import on_actions
from game.profile.results import Result
from game.rules import Position
from game.text import _
from game.ui.context import Context
from game.ui.sheet import ENDINGS
from game.ui.wording import chance, duration


class Ending:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._session = session = context.session
        self._sheet = context.sheet
        self._elaborating = Latest()
        session.changed.connect(self._show_outcome)
        session.replaced.connect(self._show_outcome)
        context.language.changed.connect(self._show_outcome)
        session.finished.connect(self._on_result)
        on_actions(
            context.sheet.element,
            {"undo": lambda _button: session.undo(), "retry": lambda _button: session.retry()},
        )

    def _show_outcome(self) -> None:
        game = self._session.game
        self._elaborating.cancel()
        if game.over:
            self._say("")
        elif self._sheet.kind in ENDINGS:
            self._sheet.hide()
            self._context.view.mark({})
            self._context.view.restore_size()
        if game.before_loss:
            self._elaborating.start(self._give_verdict(game.before_loss))

    def _say(self, detail: str) -> None:
        session = self._session
        time = duration(session.stopwatch.elapsed_ms)
        title = _("You won in {time}") if session.phase is Phase.WON else _("You lost after {time}")
        self._sheet.show(session.phase.value, title.format(time=time), detail)

    async def _give_verdict(self, before: Position) -> None:
        from game.solver.explain import verdict_text  # noqa: PLC0415 - kept out of the start
        from game.solver.verdict import judge  # noqa: PLC0415

        game, clock = self._session.game, self._context.clock
        hit = game.exploded
        await clock.after_paint()
        verdict = await in_slices(judge(before, hit), clock)
        self._say(verdict_text(verdict, percent=chance))
        marks = dict.fromkeys(verdict.evidence, "evidence")
        if verdict.alternative is not None and verdict.alternative not in hit:
            marks[verdict.alternative] = "guess" if verdict.kind == "forced" else "safe"
        self._context.view.mark(marks)
        self._sheet.make_room()
        for cell in marks or hit:
            self._context.view.viewport.bring_into_view(cell)

    def _on_result(self, result: Result) -> None:
        if result.won:
            self._elaborating.start(self._compare_with_best(result))

    async def _compare_with_best(self, result: Result) -> None:
        if result.assisted:
            self._say(_("An assisted game sets no best time."))
            return
        fastest = (await self._context.history.statistics()).tally_for(result).fastest
        if fastest and fastest[0].id == result.id:
            self._say(_("New best time!"))
        elif fastest:
            self._say(_("Your best is {time}.").format(time=duration(fastest[0].time_ms)))

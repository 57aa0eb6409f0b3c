"""What the sheet says when a game is over. A win, a record, a loss and a daily each look it."""

from collections.abc import Awaitable, Callable

from game.app.session import Phase
from game.browser.clock import BrowserClock
from game.browser.dom import by_id, fill, on_actions, slot
from game.profile.credit import credit
from game.profile.results import Result
from game.profile.standing import standing
from game.rules import Board, Game
from game.runtime.tasks import Latest
from game.storage.history import History
from game.text import _, ngettext
from game.ui.board.view import BoardView
from game.ui.kit.wording import board_name, duration, number
from game.ui.play.ending.win_words import against_best, other_records
from game.ui.play.live_game import LiveGame
from game.ui.play.sheet import ENDINGS, Sheet


class Ending:
    def __init__(  # noqa: PLR0913, PLR0917
        self,
        live: LiveGame,
        view: BoardView,
        sheet: Sheet,
        history: History,
        clock: BrowserClock,
        judge: Callable[[Game], Awaitable[None]],
    ) -> None:
        self._judge = judge
        self._session = session = live.session
        self._view = view
        self._sheet = sheet
        self._history = history
        self._clock = clock
        self._elaborating = Latest()
        self._checking = Latest()
        self._result: Result | None = None
        self._next_level: Board | None = None
        self._review = by_id("review")
        live.drawn.connect(self._show_outcome)
        live.left.connect(self._withdraw)
        history.changed.connect(self._check_replay)
        on_actions(
            sheet.element,
            {
                "undo": lambda _button: session.undo(),
                "next-level": lambda _button: self._next_level and live.choose(self._next_level),
            },
        )

    def _show_outcome(self) -> None:
        game = self._session.game
        self._withdraw()
        if not game.over or (self._result and self._result.id != self._session.setup.id):
            self._result = None
        if game.over:
            self._announce()
            if self._result:
                self.show_result(self._result)
        elif self._sheet.kind in ENDINGS:
            self._sheet.hide()
            self._view.mark({})
            self._view.viewport.reset()
        if game.before_loss:
            self._elaborating.start(self._give_verdict(game))

    def _withdraw(self) -> None:
        self._elaborating.cancel()
        self._review.hidden = True

    def _announce(self) -> None:
        session, sheet = self._session, self._sheet
        won, daily = session.phase is Phase.WON, credit(session.setup).daily
        time = duration(session.stopwatch.elapsed_ms)
        title = _("You won in {time}") if won else _("You lost after {time}")
        sheet.show(session.phase.value, title.format(time=time), stress=time)
        sheet.dress("daily" if daily else "win" if won else "loss", mood=session.phase.value)
        if daily:
            sheet.lead_with("share" if won else "retry")  # Another try can still keep the day.
        else:
            sheet.lead_with("new-game")
        if hints := session.setup.hints:
            used = ngettext("{count} hint used", "{count} hints used", hints)
            fill(sheet.element, hints=used.format(count=number(hints)))

    async def _give_verdict(self, game: Game) -> None:
        await self._clock.after_paint()
        await self._judge(game)

    def _check_replay(self) -> None:
        """A reset takes the replay away."""
        if self._result and not self._review.hidden:
            self._checking.start(self._hide_if_gone(self._result))

    async def _hide_if_gone(self, result: Result) -> None:
        if await self._history.result(result.id) is None and self._result is result:
            self._review.hidden = True

    def show_result(self, result: Result) -> None:
        self._result = result
        if self._sheet.kind not in ENDINGS:
            return
        self._review.hidden = not credit(self._session.setup).kept
        self._review.setAttribute("href", f"#/replay?id={result.id}")
        self._check_replay()
        if result.won:
            self._elaborating.start(self._compare(result))

    async def _compare(self, result: Result) -> None:
        setup, sheet = self._session.setup, self._sheet
        statistics = await self._history.reaching_back_to(result.ended_at)
        result = statistics.find(result.id) or result  # Which knows if its layout was seen before.
        stands = standing(result, statistics)
        target_ms = None if setup.pace else setup.target_ms  # A race tells its own result.
        remarks = _against_target(result, target_ms), against_best(result, setup, stands)
        sheet.say(" ".join(filter(None, remarks)))
        records = slot(fill(sheet.element, records=other_records(stands.titles)), "records")
        records.toggleAttribute("data-first", stands.rival_ms is None)
        if credit(setup).daily or not credit(setup).kept:
            return
        if stands.record:
            sheet.dress("record", mood="proud")
        if stands.next_level:
            self._next_level = stands.next_level
            fill(sheet.element, next=_("Try {level}").format(level=board_name(stands.next_level)))
            sheet.lead_with("next-level")


def _against_target(result: Result, target_ms: int | None) -> str:
    if target_ms is None:
        return ""
    if result.time_ms < target_ms and credit(result).contends:
        return _("You beat {time}!").format(time=duration(target_ms))
    return _("Time to beat: {time}.").format(time=duration(target_ms))

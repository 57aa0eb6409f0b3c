"""What the sheet says when a game is over."""

from game.app.session import Phase
from game.app.tasks import Latest
from game.profile.results import Result
from game.text import _
from game.ui.context import Context
from game.ui.wording import duration


class Ending:
    def __init__(self, context: Context) -> None:
        self._session = context.session
        self._sheet = context.sheet
        self._history = context.history
        self._elaborating = Latest()
        context.session.changed.connect(self._show_outcome)
        context.session.replaced.connect(self._show_outcome)
        context.session.finished.connect(self._on_result)

    def _show_outcome(self) -> None:
        phase = self._session.phase
        self._elaborating.cancel()
        if phase in (Phase.WON, Phase.LOST):
            self._say("")

    def _say(self, detail: str) -> None:
        session = self._session
        time = duration(session.stopwatch.elapsed_ms)
        title = _("You won in {time}") if session.phase is Phase.WON else _("You lost after {time}")
        self._sheet.show(session.phase.value, title.format(time=time), detail)

    def _on_result(self, result: Result) -> None:
        if result.won:
            self._elaborating.start(self._compare_with_best(result))

    async def _compare_with_best(self, result: Result) -> None:
        fastest = (await self._history.statistics()).tally_for(result).fastest
        if fastest and fastest[0].id == result.id:
            self._say(_("New best time!"))
        elif fastest:
            self._say(_("Your best is {time}.").format(time=duration(fastest[0].time_ms)))

"""The Daily tab, which shows the streak and whether today's board is still to be cleared.

It starts from a note in `localStorage`, as the loader does, so that it need not wait for the
history.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from js import document, window

from game.browser.dom import by_id, fill, slot
from game.browser.interop import Js, listen
from game.browser.notes import Note
from game.features.daily.status import NOTHING_PLAYED, DailyStatus, read_status
from game.runtime.clock import Clock, next_midnight
from game.runtime.tasks import Latest
from game.schema.results import Result
from game.stats.eligibility import eligibility
from game.storage.history import History
from game.ui.stage.live_game import LiveGame

if TYPE_CHECKING:
    from game.features.daily.boards import DailyBoards

_AFTER_THE_START_MS = 1500


class DailyChip:
    def __init__(
        self,
        live: LiveGame,
        history: History,
        boards: "Callable[[], DailyBoards]",
        clock: Clock,
    ) -> None:
        self._session = live.session
        self._boards = boards
        self._clock = clock
        self._chip = by_id("today")
        self._drawn: tuple[str, int] | None = None
        self._note = Note("daily")
        self._noted = read_status(self._note.read())
        self.status = self._noted or NOTHING_PLAYED
        self.outdated = False
        """Whether a daily game has just ended and `status` does not include it yet."""
        self.refresh_card: Callable[[], None] = lambda: None
        """The ending card shows the streak too, and sets this when it is first made."""
        self._working_out, self._waiting = Latest(), Latest()
        live.drawn.connect(self._follow_game)
        history.recorded.connect(self._notice_result)
        history.replaced.connect(self.refresh)
        history.was_read.connect(self.refresh)
        listen(window, "storage", self._hear_other_tab)
        # A timer stands still while the device sleeps, and knows nothing of a change of zone.
        listen(document, "visibilitychange", self._look_at_the_clock)
        listen(window, "focus", self._look_at_the_clock)
        self._look_at_the_clock()
        if self._noted is None:
            self._working_out.start(self._replace_lost_note(history))

    def refresh(self) -> None:
        self._working_out.start(self._work_out())

    async def _replace_lost_note(self, history: History) -> None:
        if await history.newest(1):
            await self._clock.sleep(_AFTER_THE_START_MS)
            await self._work_out()
        else:
            self._keep(NOTHING_PLAYED)

    async def _work_out(self) -> None:
        await self._clock.pause()  # Let the action that caused this finish first.
        self._keep(await self._boards().status())
        self.outdated = False
        self._announce()

    def _keep(self, status: DailyStatus) -> None:
        if status != self._noted:
            self.status = self._noted = status
            self._note.write(status._asdict())

    def _notice_result(self, result: Result) -> None:
        if result.mode.date:
            self.outdated = True
            self.refresh_card()
            self.refresh()

    def _follow_game(self) -> None:
        """Refresh when today's board is begun, because that keeps the streak alive until
        tomorrow.
        """
        if (
            self._on_stage
            and self._session.setup.started_at
            and self.status.begun != self._clock.today()
        ):
            self.refresh()

    def _hear_other_tab(self, _event: Js) -> None:
        if (status := read_status(self._note.read())) and status != self.status:
            self.status = self._noted = status
            self._announce()

    def _look_at_the_clock(self, *_event: Js) -> None:
        self._waiting.start(self._roll_over())

    async def _roll_over(self) -> None:
        while True:
            self._announce()
            now = self._clock.timestamp()
            await self._clock.sleep(next_midnight(now, self._clock.zone) - now)

    def _announce(self) -> None:
        self._draw()
        self.refresh_card()

    def _draw(self) -> None:
        today = self._clock.today()
        state = "played" if self.status.played == today else "waiting"
        streak = self.status.streak_on(today)
        if (state, streak) == self._drawn:
            return
        self._drawn = state, streak
        self._chip.setAttribute("data-today", state)
        slot(fill(self._chip, streak=streak), "flame").hidden = not streak

    @property
    def _on_stage(self) -> bool:
        return eligibility(self._session.setup).daily == self._clock.today()

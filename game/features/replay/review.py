"""The review of a replay. A desktop always shows it, and a phone shows it on request."""

from js import document

from game.browser.dom import by_id, on_actions, set_attribute, slot
from game.browser.interop import Js, listen
from game.features.replay.controls import PlaybackControls
from game.features.replay.guesses import Guesses
from game.features.replay.progress_chart import ProgressChart
from game.features.replay.time_spent import TimeSpent
from game.runtime.clock import Clock
from game.runtime.slices import in_slices
from game.runtime.tasks import Latest
from game.schema.saves import SavedGame
from game.solver.review.overview import skim
from game.storage.history import History
from game.text import _
from game.ui.board.view import BoardView
from game.ui.stage.sheet import Sheet

_PAUSES = 3


class Review:
    def __init__(  # noqa: PLR0913, PLR0917
        self,
        panel: Js,
        controls: PlaybackControls,
        view: BoardView,
        sheet: Sheet,
        history: History,
        clock: Clock,
    ) -> None:
        self._panel, self._controls = panel, controls
        self._clock = clock
        self._sheet = sheet
        self._card = card = by_id("findings")
        self._button, self._summary = slot(panel, "unfold"), slot(panel, "review")
        self._guesses = Guesses(panel, controls, view, sheet, clock)
        self._time_spent = TimeSpent(
            slot(card, "time-spent"), controls, view, sheet, clock, on_press=self.fold
        )
        self._chart = ProgressChart(slot(card, "chart"), history, clock)
        self._reviewing = Latest()
        sheet.element.after(card)
        listen(card, "keydown", self._fold_on_escape)
        on_actions(card, {"fold-review": lambda _button: self.fold()})
        on_actions(panel, {"unfold-review": lambda _button: self._unfold()})

    def load(self, recorded: SavedGame, *, unfinished: bool) -> None:
        if unfinished:  # The review names safe cells, and the player may yet go back to them.
            self._summary.textContent = _("Finish this game to see its review.")
        else:
            self._guesses.wait()
            self._reviewing.start(self._review(recorded))

    def clear(self) -> None:
        self._reviewing.cancel()
        for part in (self._guesses, self._time_spent, self._chart):
            part.clear()
        self.fold()
        self._card.hidden = self._button.disabled = True

    def make_way(self) -> None:
        """Clear the review's marks, because something else is about to be shown on the board."""
        self._time_spent.put_away()
        self.fold()

    def fold(self) -> None:
        had_focus = self._card.contains(document.activeElement)
        self._set_unfolded(unfolded=False)
        if had_focus and not self._card.offsetWidth:
            self._button.focus()

    async def _review(self, recorded: SavedGame) -> None:
        await self._clock.pause()  # The replay itself is shown first.
        record = recorded.record
        guesses, pauses = await in_slices(skim(record, _PAUSES), self._clock)
        self._guesses.show(recorded, guesses)
        await self._time_spent.load(record, pauses)
        self._card.hidden = self._button.disabled = False
        await self._chart.load(recorded)
        self._chart.follow(self._controls.playback.time_ms)

    def follow_time(self, time_ms: float) -> None:
        self._chart.follow(time_ms)

    def follow_step(self) -> None:
        self._guesses.put_away()
        self._time_spent.put_away()
        self._chart.follow(self._controls.playback.time_ms)

    def _unfold(self) -> None:
        self._sheet.close()
        self._set_unfolded(unfolded=True)
        slot(self._card, "fold").focus()

    def _set_unfolded(self, *, unfolded: bool) -> None:
        self._panel.toggleAttribute("data-reviewing", unfolded)
        set_attribute(self._button, "aria-expanded", unfolded)

    def _fold_on_escape(self, event: Js) -> None:
        if event.key == "Escape" and self._panel.hasAttribute("data-reviewing"):
            event.preventDefault()
            self.fold()

"""A replay or a position, as a show for the stage."""

from collections.abc import Callable

from game.browser.clock import BrowserClock
from game.browser.dom import by_id, fill, slot
from game.profile.saves import SavedGame
from game.replay.playback import Playback
from game.rules import Game, Position, Status
from game.rules.moves import AutoFlag
from game.rules.position import FLAG, OPENABLE
from game.runtime.tasks import Latest
from game.storage.history import History
from game.ui.board.stage import Show, Stage
from game.ui.kit.language import load_markup
from game.ui.kit.phase import show_phase
from game.ui.play.panels.gauges import Gauges
from game.ui.play.sheet import Sheet
from game.ui.viewer.exhibit import Exhibit
from game.ui.viewer.pointer import Pointer
from game.ui.viewer.rate import Rate
from game.ui.viewer.review import Review
from game.ui.viewer.transport import Transport

_RIPPLE_MS = 300


class Replay(Show):
    def __init__(  # noqa: PLR0913, PLR0917
        self,
        stage: Stage,
        sheet: Sheet,
        gauges: Gauges,
        history: History,
        on_help: Callable[[Exhibit], object],
        clock: BrowserClock,
    ) -> None:
        self._on_help = on_help
        self._stage = stage
        self._gauges = gauges
        self._panel = panel = by_id("replay")
        load_markup(panel, "ui/viewer/panel.html")
        self._exhibit = Exhibit("", None)
        self._transport = Transport(panel, Playback(stage.view.position, []), gauges, clock)
        self._review = Review(panel, self._transport, stage.view, sheet, history, clock)
        self._pointer = Pointer(slot(panel, "pointer"), stage.view)
        self._rate = Rate(slot(panel, "rate"), clock)
        self._measuring = Latest()
        self._transport.ticked.connect(self._show_moment)
        self._transport.wound.connect(self._show_step)

    def load(self, exhibit: Exhibit, playback: Playback) -> None:
        self._exhibit, self._transport.playback = exhibit, playback

    def enter(self) -> None:
        playback = self._transport.playback
        show_phase("watching", guest=True)
        by_id("play-from-here").hidden = self.recorded is None
        fill(self._panel, title=self._exhibit.title)
        slot(self._panel, "controls").hidden = not playback.steps
        self._panel.hidden = False
        first = playback.steps[0].move.cell if playback.steps else None
        self._stage.set_board(playback.position, at=first, fitted=True)
        self._pointer.load(playback, self._exhibit.path)
        self._rate.clear()
        self._transport.load(playback)

    def start(self) -> None:
        slot(self._panel, "title").focus()
        if self.recorded and self._transport.playback.steps:
            self._measuring.start(self._rate.load(self.recorded.record, self._transport.playback))
            self._review.load(self.recorded, unfinished=self._exhibit.unfinished)
            self._transport.run()

    def leave(self) -> None:
        self._transport.stop()
        self._measuring.cancel()
        self._review.clear()
        self._pointer.clear()
        self._panel.hidden = True

    def accept_help(self) -> None:
        self._transport.stop()
        self._review.make_way()
        self._on_help(self._exhibit)

    @property
    def help_costs(self) -> bool:
        return self._exhibit.unfinished

    @property
    def question(self) -> Position:
        return self._transport.playback.open_question()

    @property
    def wants_hint(self) -> bool:
        position = self._transport.playback.position
        covered = sum(map(position.cells.count, (FLAG, *OPENABLE)))
        return self._status is Status.PLAYING and covered > position.mines

    @property
    def wants_chances(self) -> bool:
        return True

    @property
    def recorded(self) -> SavedGame | None:
        return self._exhibit.recorded

    @property
    def played_out(self) -> Game | None:
        return self.recorded.game() if self.recorded and not self._exhibit.unfinished else None

    def so_far(self) -> SavedGame | None:
        """The game up to the latest point shown from which play could go on."""
        recorded, playback = self.recorded, self._transport.playback
        if recorded is None or not playback.playable:
            return recorded and recorded._replace(events=[], elapsed_ms=0)
        last = playback.steps[playback.playable - 1]
        later = playback.steps[playback.playable :]
        between = recorded.events[last.played : later[0].played if later else None]
        flags = (event for event in between if isinstance(event, AutoFlag))
        events = [*recorded.events[: last.played + 1], *flags]
        return recorded._replace(events=events, elapsed_ms=last.move.time_ms)

    @property
    def _status(self) -> Status:
        playback = self._transport.playback
        return playback.status if playback.steps else Status.PLAYING

    def _show_step(self, changed: set[int], one_on: bool) -> None:  # noqa: FBT001 - a listener
        stage, playback = self._stage, self._transport.playback
        view, last = stage.view, playback.last
        stage.update(changed, last.move.cell if last and one_on else None, _RIPPLE_MS)
        stage.set_status(self._status.value, live=False)
        if last:
            view.cells.move_cursor(last.move.cell, focus=view.cells.has_focus)
            if not view.viewport.shows(last.move.cell):
                view.viewport.bring_into_view(last.move.cell, centre=True)
        self._gauges.show_counter(playback.mines_left)
        self._pointer.rest()
        self._rate.show(playback.done, playback.time_ms)

    def _show_moment(self, time_ms: float) -> None:
        self._pointer.follow(time_ms)
        self._rate.follow(self._transport.playback.done, time_ms)

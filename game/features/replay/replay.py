"""Shows a replay or a position on the board, with its mouse pointer and its running 3BV/s."""

from collections.abc import Callable, Mapping, Sequence

from game.browser.clock import BrowserClock
from game.browser.dom import by_id, fill, root, slot
from game.browser.interop import Js
from game.features.replay.controls import PlaybackControls
from game.features.replay.playback import Playback, solved_by_step
from game.features.replay.review import Review
from game.features.replay.source import ReplaySource
from game.formats.recording import Spot, gliding, middle_of, spot_at
from game.rules import Position, Status
from game.rules.moves import AutoFlag
from game.rules.position import FLAG, OPENABLE
from game.rules.record import GameRecord
from game.runtime.clock import Clock
from game.runtime.slices import in_slices
from game.runtime.tasks import Latest
from game.schema.saves import SavedGame
from game.storage.history import History
from game.ui.board.view import BoardView
from game.ui.kit.language import load_markup
from game.ui.kit.wording import number
from game.ui.stage.gauges import Gauges
from game.ui.stage.sheet import Sheet
from game.ui.stage.stage import BoardController, Stage, show_phase


class Pointer:
    """The mouse pointer that moves over the board during a replay."""

    def __init__(self, element: Js, view: BoardView) -> None:
        self._element = element
        self._view = view
        self._playback = Playback(view.position, [])
        self._path: Sequence[Spot] = ()
        self._spot = (0.0, 0.0)
        view.viewport.plane.append(element)
        view.viewport.arranged.connect(self._place)

    def load(self, playback: Playback, recorded_path: Sequence[Spot]) -> None:
        self._playback, self._path = playback, recorded_path
        self._element.hidden = not playback.steps

    def clear(self) -> None:
        self._playback, self._path = Playback(self._view.position, []), ()
        self._element.hidden = True

    def follow(self, time_ms: float) -> None:
        if self._playback.steps and root.hasAttribute("data-animated"):
            self._spot = spot_at(self._path or self._glide(), time_ms)
            self._place()

    def _glide(self) -> list[Spot]:
        """A made-up path from the move that is shown to the next one."""
        playback = self._playback
        steps = playback.steps[max(playback.done - 1, 0) : playback.done + 1]
        return gliding((step.move for step in steps), playback.position.grid)

    def rest(self) -> None:
        """Put the pointer on the move that is shown.

        The path cannot say, as moves may share a time.
        """
        if steps := self._playback.steps:
            move = (self._playback.last or steps[0]).move
            self._spot = spot_at([middle_of(move, self._playback.position.grid)], 0)
            self._place()

    def _place(self) -> None:
        if self._playback.steps:
            shape, size = self._view.cells.shape, self._view.viewport.size
            column, row = shape.point(*self._spot)
            x, y = min(max(column, 0), shape.width), min(max(row, 0), shape.height)
            self._element.style.translate = f"{x * size:.1f}px {y * size:.1f}px"


_READABLE_MS = 200
"""The rate falls steadily between moves. Updating it more often than this makes it unreadable."""


class Rate:
    """The 3BV/s up to the moment that the replay shows."""

    def __init__(self, element: Js, clock: Clock) -> None:
        self._element = element
        self._clock = clock
        self._solved: list[int] = []
        self._shown_ms = 0.0

    async def load(self, record: GameRecord, playback: Playback) -> None:
        await self._clock.pause()  # The replay itself is shown first.
        self._solved = await in_slices(solved_by_step(record, playback.steps), self._clock)
        self.show(playback.done, playback.time_ms)

    def clear(self) -> None:
        self._solved = []
        self.show(0, 0)

    def follow(self, done: int, time_ms: float) -> None:
        if time_ms - self._shown_ms >= _READABLE_MS:
            self.show(done, time_ms)

    def show(self, done: int, time_ms: float) -> None:
        self._shown_ms = time_ms
        rate = 1000 * self._solved[done] / time_ms if self._solved and time_ms > 0 else None
        self._element.textContent = number(rate, 2)


_RIPPLE_MS = 300


class Replay(BoardController):
    """Controls the board while a replay or a position is on the stage."""

    def __init__(  # noqa: PLR0913, PLR0917
        self,
        stage: Stage,
        sheet: Sheet,
        gauges: Gauges,
        history: History,
        on_help: Callable[[ReplaySource], object],
        clock: BrowserClock,
    ) -> None:
        self._on_help = on_help
        self._stage = stage
        self._gauges = gauges
        self._panel = panel = by_id("replay")
        load_markup(panel, "game/features/replay/panel.html")
        self._source = ReplaySource("", None)
        self._controls = PlaybackControls(
            panel,
            Playback(stage.view.position, []),
            gauges,
            clock,
            on_step=self._show_step,
            on_frame=self._show_moment,
        )
        self._review = Review(panel, self._controls, stage.view, sheet, history, clock)
        self._pointer = Pointer(slot(panel, "pointer"), stage.view)
        self._rate = Rate(slot(panel, "rate"), clock)
        self._measuring = Latest()

    def load(self, source: ReplaySource, playback: Playback) -> None:
        self._source, self._controls.playback = source, playback

    def enter(self) -> None:
        playback = self._controls.playback
        show_phase("watching", guest=True)
        by_id("play-from-here").hidden = self.recorded is None
        fill(self._panel, title=self._source.title)
        slot(self._panel, "controls").hidden = not playback.steps
        self._panel.toggleAttribute("data-controls", bool(playback.steps))
        self._panel.hidden = False
        first = playback.steps[0].move.cell if playback.steps else None
        self._stage.set_board(playback.position, at=first, fitted=True)
        self._pointer.load(playback, self._source.path)
        self._rate.clear()
        self._controls.load(playback)

    def start(self, stopped_at: int | None) -> None:
        """Play from the beginning, or show the move at which the player left it."""
        slot(self._panel, "title").focus()
        if self.recorded and self._controls.playback.steps:
            self._measuring.start(self._rate.load(self.recorded.record, self._controls.playback))
            self._review.load(self.recorded, unfinished=self._source.unfinished)
            if stopped_at is None:
                self._controls.run()
            else:
                self._controls.go_to(stopped_at)

    @property
    def moves_shown(self) -> int:
        return self._controls.playback.done

    def keys(self) -> Mapping[str, Callable[[], object]]:
        return self._controls.keys() if self._controls.playback.steps else {}

    def leave(self) -> None:
        self._controls.stop()
        self._measuring.cancel()
        self._review.clear()
        self._pointer.clear()
        self._panel.hidden = True

    def accept_help(self) -> None:
        self._controls.stop()
        self._review.make_way()
        self._on_help(self._source)

    @property
    def help_costs(self) -> bool:
        return self._source.unfinished

    @property
    def question(self) -> Position:
        return self._controls.playback.open_question()

    @property
    def wants_hint(self) -> bool:
        position = self._controls.playback.position
        covered = sum(map(position.cells.count, (FLAG, *OPENABLE)))
        return self._status is Status.PLAYING and covered > position.mines

    @property
    def wants_chances(self) -> bool:
        return True

    @property
    def recorded(self) -> SavedGame | None:
        return self._source.recorded

    def so_far(self) -> SavedGame | None:
        """The game up to the latest point shown from which play could go on."""
        recorded, playback = self.recorded, self._controls.playback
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
        playback = self._controls.playback
        return playback.status if playback.steps else Status.PLAYING

    def _show_step(self, changed: set[int], one_forward: bool) -> None:  # noqa: FBT001
        self._review.follow_step()
        stage, playback = self._stage, self._controls.playback
        view, last = stage.view, playback.last
        stage.update(changed, last.move.cell if last and one_forward else None, _RIPPLE_MS)
        stage.set_status(self._status.value, live=False)
        if last:
            view.cells.move_cursor(last.move.cell, focus=view.cells.has_focus)
            if not view.viewport.shows(last.move.cell):
                view.viewport.bring_into_view(last.move.cell, centre=True)
        self._gauges.show_counter(playback.mines_left)
        self._pointer.rest()
        self._rate.show(playback.done, playback.time_ms)

    def _show_moment(self, time_ms: float) -> None:
        self._review.follow_time(time_ms)
        self._pointer.follow(time_ms)
        self._rate.follow(self._controls.playback.done, time_ms)

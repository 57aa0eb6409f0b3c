"""The game being played, with its moves and its clock. `App` saves it, and `LiveGame` draws it."""

from collections.abc import Iterable
from enum import StrEnum
from functools import partial
from random import Random
from typing import Protocol

from game.modes import Mode
from game.rules import Action, Game, Layout, Move, Status
from game.rules.moves import AutoFlag, MinesMoved
from game.rules.position import OPENABLE
from game.runtime.clock import Clock
from game.runtime.signals import Signal
from game.schema.records import new_id
from game.schema.saves import SavedGame, Setup
from game.session.dealer import Dealer
from game.session.move_queue import MoveQueue, Ruling
from game.session.stopwatch import Stopwatch
from game.steps import Steps, at_once

_SLOW_DEAL_MS = 50
"""If dealing takes longer than this, the wait is left out of the player's time."""


class Phase(StrEnum):
    READY = "ready"
    DEALING = "dealing"
    PLAYING = "playing"
    PAUSED = "paused"
    WON = "won"
    LOST = "lost"


class Recorder(Protocol):
    """Saves and scores a session's games. `App` is the one that does.

    The session calls it before it tells the page, so that saving never waits for drawing.
    """

    def game_began(self) -> None:
        """The session has loaded a game that was never stored."""

    def layout_dealt(self) -> None:
        """The first dig has dealt a layout from a seed, so the player may have seen it before."""

    def setup_changed(self) -> None: ...

    def game_advanced(self, new_events: int) -> None:
        """The game has new events, or, if there are none, its clock has stopped."""

    def game_resumed(self) -> None: ...

    def game_ended(self) -> None: ...

    def game_leaving(self) -> None:
        """The session is about to replace its game with another."""


class Session:
    def __init__(self, first: Setup, recorder: Recorder, clock: Clock, rng: Random) -> None:
        self._recorder = recorder
        self._clock = clock
        self._rng = rng
        self.replaced = Signal[()]()
        """Sent when another game has been loaded."""
        self.moved = Signal[Move, list[int]]()
        """Sent with each move and the cells that it changed."""
        self.auto_flagged = Signal[list[int]]()
        self.changed = Signal[()]()
        """Sent when the phase or the setup has changed."""
        self.forgave = Signal[()]()
        """Sent after a guess that would have lost, had the mines not been moved out of its way."""
        self.misdirected = Signal[int]()
        """Sent with the marked start cell, when the first dig was somewhere else."""

        self.dealer = Dealer(clock, self.changed.emit)
        self.move_queue = MoveQueue(clock, self._judge, self._apply)
        # Only a dig on a mine is ever refused. That gives the mine away, which is help.
        self.move_queue.undecided.connect(self.assist)
        self._hinted_at: int | None = None
        """How many digs there had been at the last hint."""
        self._set_game(SavedGame(first))

    @property
    def phase(self) -> Phase:
        if self.elsewhere or (self.game.status is Status.PLAYING and not self.stopwatch.running):
            return Phase.PAUSED
        return Phase(self.game.status) if self.dealer.cell is None else Phase.DEALING

    @property
    def saved(self) -> SavedGame:
        elapsed_ms = self.stopwatch.elapsed_ms
        return SavedGame(self.setup, self.game.events, elapsed_ms, self._clock.timestamp())

    def load(
        self,
        saved: SavedGame,
        *,
        stored: bool = False,
        played: Game | None = None,
        scored: bool = False,
    ) -> None:
        """Switch to another game, which is paused if it is under way.

        `stored` says that it came from storage, and `scored` that its result is stored too. For a
        long game, replay the moves in slices first and pass that as `played`, so that the page does
        not freeze.
        """
        self.dealer.cancel()
        if saved.setup.id != self.setup.id:
            self.move_queue.settle()
            self._recorder.game_leaving()
        self.move_queue.drop()
        self._set_game(saved, played)
        if not stored:
            self._recorder.game_began()
        self.replaced.emit()
        # The page was closed after the last move, but before the result was stored.
        if self.game.over and not scored:
            self._recorder.game_ended()

    def play(self, action: Action, cell: int) -> None:
        if self.phase not in (Phase.READY, Phase.PLAYING):
            return
        game = self.game
        move = Move(action, cell, self.stopwatch.lap())
        fresh = game.status is Status.READY and not self.move_queue.busy
        if fresh and action is Action.OPEN and game.position.dug_by(move):
            self._deal(cell)
        else:
            self.move_queue.submit(move)

    def auto_flag(self, mines: Iterable[int]) -> None:
        """Flag any of these mines that have no flag yet. This counts as help."""
        shown = self.game.position.cells
        if cells := tuple(mine for mine in mines if shown[mine] in OPENABLE):
            self.assist()
            changed = self.game.apply(AutoFlag(cells))
            self._recorder.game_advanced(1)
            self.auto_flagged.emit(changed)

    def change_mode(self, mode: Mode) -> None:
        """Change the rules. This does nothing once the mines have been laid."""
        if self.phase is Phase.READY and not self.setup.layout:
            self.amend(self.setup._replace(mode=mode))

    def assist(self) -> None:
        """Mark the game as assisted, because the player has had help. This cannot be undone."""
        if not (self.game.over or self.elsewhere or self.setup.assisted):
            self.amend(self.setup._replace(assisted=True))

    def count_hint(self) -> None:
        """Count a hint. Reading it again is free until another cell is opened."""
        counted = self.setup.hints and self._hinted_at == self.game.digs
        if not (counted or self.game.over or self.elsewhere):
            self._hinted_at = self.game.digs
            self.amend(self.setup._replace(hints=self.setup.hints + 1))

    def amend(self, setup: Setup) -> None:
        self.setup = setup
        self._recorder.setup_changed()
        self.changed.emit()

    def undo(self) -> None:
        """Take back the move that lost, and play on."""
        if self.phase is not Phase.LOST or self.game.last_move is None:
            return
        self._recorder.game_leaving()
        # The loss stays on record under the old id, so play goes on as a new game.
        game_id = new_id(self._clock.timestamp(), self._rng)
        self.setup = self.setup._replace(id=game_id, assisted=True)
        self.stopwatch.start()
        self._apply(Move(Action.UNDO, self.game.last_move.cell, self.stopwatch.lap()))

    def pause(self) -> None:
        at_ms = self.stopwatch.lap()
        self.dealer.cancel()
        self.move_queue.settle()
        if self.phase is Phase.PLAYING:
            self.stopwatch.stop(at_ms)
            self._recorder.game_advanced(0)
            self.changed.emit()

    def resume(self) -> None:
        if self.phase is not Phase.PAUSED:
            return
        if not self.elsewhere:
            self.stopwatch.start()
            self.changed.emit()
        self._recorder.game_resumed()

    def give_way(self) -> None:
        """Stop playing, because another tab has taken this game over."""
        self.dealer.cancel()
        self.move_queue.drop()
        self.stopwatch.stop()
        self.elsewhere = True
        """Whether another tab is playing this game."""
        self.changed.emit()

    def _set_game(self, saved: SavedGame, played: Game | None = None) -> None:
        self.setup = saved.setup
        self.game = played or saved.game()
        self.stopwatch = Stopwatch(self._clock, saved.elapsed_ms)
        self._hinted_at = None
        self.elsewhere = False

    def _deal(self, cell: int) -> None:
        setup = self.setup
        # Every other cell is refused, because refusing only the mines would give them away.
        if setup.start is not None and setup.start != cell:
            self.misdirected.emit(setup.start)
            return
        asked_at = self._clock.now()
        rng = self._rng if setup.seed is None else Random(setup.seed)
        work = at_once(setup.layout) if setup.layout else setup.mode.deal(setup.board, cell, rng)
        self.dealer.run(work, cell, partial(self._start, cell, asked_at))

    def _start(self, cell: int, asked_at: float, layout: Layout) -> None:
        could_be_known = self.setup.seed is not None and not self.setup.layout
        self.game.lay(layout)
        due, now = self.setup.mode.date, self._clock.timestamp()
        on_time = bool(due) and self._clock.today() <= due
        self.setup = self.setup._replace(layout=layout, started_at=now, on_time=on_time)
        self.stopwatch.start(waited=self._clock.now() - asked_at > _SLOW_DEAL_MS)
        self.move_queue.submit(Move(Action.OPEN, cell, 0))
        if could_be_known:
            self._recorder.layout_dealt()

    def _judge(self, move: Move) -> Steps[Ruling] | None:
        game, mode = self.game, self.setup.mode
        if game.would_lose(move):
            return mode.judge(game, move, self._rng)
        # The first dig is free.
        return mode.vet(game, move) if game.status is Status.PLAYING else None

    def _apply(self, move: Move, ruling: Ruling = None) -> None:
        game = self.game
        move, new_layout = (ruling, None) if isinstance(ruling, Move) else (move, ruling)
        status, events = game.status, len(game.events)
        if new_layout and game.layout:
            game.apply(MinesMoved.between(game.layout, new_layout))
        changed = game.apply(move)
        if game.over:
            self.stopwatch.stop(move.time_ms)
            self.move_queue.drop()
        self._recorder.game_advanced(len(game.events) - events)
        self.moved.emit(move, changed)
        if new_layout:
            self.forgave.emit()
        if game.status is not status:
            self.changed.emit()
        if game.over:
            self._recorder.game_ended()

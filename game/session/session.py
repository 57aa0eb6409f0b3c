"""The game being played: its moves and its clock. Others save it, score it and show it."""

from collections.abc import Iterable
from enum import StrEnum
from functools import partial
from random import Random

from game.modes import Mode
from game.rules import Action, Game, Layout, Move, Status
from game.rules.moves import AutoFlag, MinesMoved
from game.rules.position import OPENABLE
from game.runtime.clock import Clock
from game.runtime.signals import Signal
from game.schema.records import new_id
from game.schema.saves import SavedGame, Setup
from game.session.dealer import Dealer
from game.session.move_queue import MoveQueue
from game.session.stopwatch import Stopwatch
from game.steps import Steps, at_once

_SLOW_DEAL_MS = 50
"""A deal that takes longer is not on the player's time."""


class Phase(StrEnum):
    READY = "ready"
    DEALING = "dealing"
    PLAYING = "playing"
    PAUSED = "paused"
    WON = "won"
    LOST = "lost"


class Session:
    def __init__(self, first: Setup, clock: Clock, rng: Random) -> None:
        self._clock = clock
        self._rng = rng
        self.dealer = Dealer(clock)
        self.move_queue = MoveQueue(clock, self._judge, self._apply)
        self._hinted_at: int | None = None
        """How many digs there had been at the last hint."""
        self._take(SavedGame(first))

        # For whoever keeps the game. Each comes before the page is told, so saving starts first.
        self.leaving = Signal[()]()
        """This game is about to make way for another."""
        self.began = Signal[()]()
        """A game that was never stored has taken its place."""
        self.amended = Signal[()]()
        """The setup is different."""
        self.advanced = Signal[int]()
        """The clock or the record has moved on. Carries the number of new events."""
        self.resumed = Signal[()]()

        # For whoever shows it.
        self.replaced = Signal[()]()
        self.moved = Signal[Move, list[int]]()
        self.auto_flagged = Signal[list[int]]()
        self.changed = Signal[()]()
        """The phase or the setup is different."""

        self.forgave = Signal[()]()
        """The move just shown would have hit a mine, had the mines not been laid again."""
        self.misdirected = Signal[int]()
        """A first dig missed the marked start, which this carries."""
        self.opened = Signal[()]()
        """The first dig has dealt a layout from a seed, which the player may have met before."""
        self.ended = Signal[()]()
        self.dealer.changed.connect(self.changed.emit)
        # Only a dig on a mine is ever judged, so one that is handed back gives a mine away.
        self.move_queue.undecided.connect(self.assist)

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
        """Take up another game, paused if it is under way. A long one should come `played`."""
        self.dealer.cancel()
        if saved.setup.id != self.setup.id:
            self.move_queue.settle()
            self.leaving.emit()
        self.move_queue.drop()
        self._take(saved, played)
        if not stored:
            self.began.emit()
        self.replaced.emit()
        if self.game.over and not scored:  # The page died between the last move and its result.
            self.ended.emit()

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
        """Flag those that have no flag yet. This counts as help."""
        shown = self.game.position.cells
        if cells := tuple(mine for mine in mines if shown[mine] in OPENABLE):
            self.assist()
            changed = self.game.apply(AutoFlag(cells))
            self.advanced.emit(1)
            self.auto_flagged.emit(changed)

    def change_mode(self, mode: Mode) -> None:
        """Only while the mines are still to be laid."""
        if self.phase is Phase.READY and not self.setup.layout:
            self.amend(self.setup._replace(mode=mode))

    def assist(self) -> None:
        """The player has had help. Nothing takes that back."""
        if not (self.game.over or self.elsewhere or self.setup.assisted):
            self.amend(self.setup._replace(assisted=True))

    def count_hint(self) -> None:
        """Until another cell is opened, it is the same hint, however often it is read."""
        counted = self.setup.hints and self._hinted_at == self.game.digs
        if not (counted or self.game.over or self.elsewhere):
            self._hinted_at = self.game.digs
            self.amend(self.setup._replace(hints=self.setup.hints + 1))

    def amend(self, setup: Setup) -> None:
        self.setup = setup
        self.amended.emit()
        self.changed.emit()

    def undo(self) -> None:
        """Take back the move that lost, and play on."""
        if self.phase is not Phase.LOST or self.game.last_move is None:
            return
        self.leaving.emit()
        # The loss stands under the old id; the rest is another game.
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
            self.advanced.emit(0)
            self.changed.emit()

    def resume(self) -> None:
        if self.phase is not Phase.PAUSED:
            return
        if not self.elsewhere:
            self.stopwatch.start()
            self.changed.emit()
        self.resumed.emit()

    def give_way(self) -> None:
        """Another tab has taken this game over."""
        self.dealer.cancel()
        self.move_queue.drop()
        self.stopwatch.stop()
        self.elsewhere = True
        self.changed.emit()

    def _take(self, saved: SavedGame, played: Game | None = None) -> None:
        self.setup = saved.setup
        self.game = played or saved.game()
        self.stopwatch = Stopwatch(self._clock, saved.elapsed_ms)
        self._hinted_at = None
        self.elsewhere = False

    def _deal(self, cell: int) -> None:
        setup = self.setup
        if (
            setup.start is not None and setup.start != cell
        ):  # Refusing only the mines would give them away.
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
            self.opened.emit()

    def _judge(self, move: Move) -> Steps[Layout | None] | None:
        game = self.game
        return self.setup.mode.judge(game, move, self._rng) if game.would_lose(move) else None

    def _apply(self, move: Move, relaid: Layout | None = None) -> None:
        game = self.game
        status, events = game.status, len(game.events)
        if relaid and game.layout:
            game.apply(MinesMoved.between(game.layout, relaid))
        changed = game.apply(move)
        if game.over:
            self.stopwatch.stop(move.time_ms)
            self.move_queue.drop()
        self.advanced.emit(len(game.events) - events)
        self.moved.emit(move, changed)
        if relaid:
            self.forgave.emit()
        if game.status is not status:
            self.changed.emit()
        if game.over:
            self.ended.emit()

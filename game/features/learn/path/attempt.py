"""One attempt at a level. A dig opens only if it is proven safe, and nothing ends the game."""

from collections import deque

from game.features.learn.path.levels import Level
from game.features.learn.path.progress import Score
from game.rules import Action, Game, Move, Position
from game.rules.game import Underway
from game.runtime.clock import Clock
from game.runtime.signals import Signal
from game.runtime.slices import in_slices
from game.runtime.tasks import Latest
from game.session.stopwatch import Stopwatch
from game.solver.probability import probabilities
from game.solver.review.answers import Answer, examine
from game.steps import Steps, finish

_DIGS = (Action.OPEN, Action.CHORD)
_REACTION_MS = 800
"""A move this soon after a mistake was already on its way, so it leaves the explanation up."""
_PAINTING_MS = 40


class Attempt:
    def __init__(
        self, level: Level, clock: Clock, saved: tuple[Position, Score] | None = None
    ) -> None:
        self.level = level
        self.game = Game(Underway(level.layout, saved[0]) if saved else level.layout)
        if not saved:
            self.game.apply(Move(Action.OPEN, level.start))
        self._score = saved[1] if saved else Score()
        self.stopwatch = Stopwatch(clock, self._score.time_ms)
        """It starts with the first move, and stands while the player reads or is away."""
        self.reading = False
        """Whether a mistake or a hint is being explained."""
        self.moved = Signal[Move, list[int]]()
        self.refused = Signal[Answer]()
        """Sent for a slip or a guess. The board stays as it was."""
        self.changed = Signal[()]()
        """Sent when the score or `reading` has changed, or the clock has started or stopped."""
        self._clock = clock
        self._waiting: deque[Move] = deque()
        self._judging, self._looking = Latest(), Latest()
        self._safe: set[int] = set()
        """The cells known to be proven safe. More numbers never take a proof away."""
        self._mistake: int | None = None
        self._reacted_by = float("-inf")
        self._looking.start(self._look_ahead())

    @property
    def score(self) -> Score:
        return self._score._replace(time_ms=self.stopwatch.elapsed_ms)

    def play(self, action: Action, cell: int) -> None:
        """Play a move now, or after the earlier ones if they are still being judged."""
        digs_nothing = action in _DIGS and not self.game.position.dug_by(Move(action, cell))
        if self.game.over or (digs_nothing and not self._waiting):
            return
        if self._clock.now() >= self._reacted_by:
            self.play_on()
        self._waiting.append(Move(action, cell, self.stopwatch.lap()))
        if not self._judging.running:
            self._judging.start(self._play_waiting())

    def play_on(self) -> None:
        self._reacted_by = float("-inf")
        if not (self.stopwatch.running or self.game.over):
            self.reading = False
            self.stopwatch.start()
            self.changed.emit()

    def take_hint(self) -> None:
        self._score = self._score._replace(hints=self._score.hints + 1)
        self._read()

    def pause(self) -> None:
        """Stop the clock. Moves that are waiting are played first, since the page may be going."""
        self._judging.cancel()
        self._looking.cancel()
        while self._waiting:
            self._play_first(finish(self._objection(self._waiting[0])))
        if self.stopwatch.running:
            self.stopwatch.stop()
            self.changed.emit()

    async def _play_waiting(self) -> None:
        while self._waiting:
            self._play_first(await in_slices(self._objection(self._waiting[0]), self._clock))

    def _objection(self, move: Move) -> Steps[Answer | None]:
        """Say what is wrong with a move, or return None. No proof is written for a right one."""
        dug = self.game.position.dug_by(move)
        if not self._safe.issuperset(dug):
            yield from self._find_safe_cells()
        if self._safe.issuperset(dug):
            return None
        answer = yield from examine(self.game.position, dug)
        return None if answer.right else answer

    def _find_safe_cells(self) -> Steps[None]:
        odds = yield from probabilities(self.game.position.copy())
        self._safe.update(cell for cell, chance in enumerate(odds.chances) if chance == 0)

    async def _look_ahead(self) -> None:
        """Find the safe cells while the player thinks, so that their next dig need not wait."""
        await self._clock.sleep(_PAINTING_MS)
        await in_slices(self._find_safe_cells(), self._clock)

    def _play_first(self, objection: Answer | None) -> None:
        move = self._waiting.popleft()
        if objection:
            self._refuse(objection)
        elif changed := self.game.apply(move):
            self._mistake = None
            if self.game.over:
                self._waiting.clear()
                self._looking.cancel()
                self.stopwatch.stop(move.time_ms)
            elif move.action in _DIGS:
                self._looking.start(self._look_ahead())
            self.moved.emit(move, changed)

    def _refuse(self, answer: Answer) -> None:
        score = self._score
        if answer.cell != self._mistake:  # A double tap is one mistake.
            slip = answer.risk == 1
            self._score = score._replace(
                slips=score.slips + slip, guesses=score.guesses + (not slip)
            )
        self._mistake, self._reacted_by = answer.cell, self._clock.now() + _REACTION_MS
        self._read()
        self.refused.emit(answer)

    def _read(self) -> None:
        self.reading = True
        self.stopwatch.stop()
        self.changed.emit()

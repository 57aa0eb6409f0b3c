"""Plays moves in order. One that awaits a judgement holds up the rest, and none is lost."""

from collections.abc import Callable

from game.rules import Layout, Move
from game.runtime.clock import Clock
from game.runtime.signals import Signal
from game.runtime.slices import in_slices
from game.runtime.tasks import Latest
from game.solver.effort import TooTangledError
from game.steps import Steps, finish


class MoveQueue:
    def __init__(
        self,
        clock: Clock,
        judge: Callable[[Move], Steps[Layout | None] | None],
        apply: Callable[[Move, Layout | None], object],
    ) -> None:
        """`judge` gives None for a move that needs no judgement."""
        self._clock = clock
        self._judge = judge
        self._apply = apply
        self._waiting: list[Move] = []
        self._case: tuple[Move, Steps[Layout | None]] | None = None
        self._slices = Latest()
        self.delayed = Signal[Move]()
        """This move's judgement is taking longer than a moment."""
        self.caught_up = Signal[()]()
        """A judgement is over."""
        self.undecided = Signal[()]()
        """It could neither excuse the move nor prove it wrong, so the move was not played."""

    @property
    def busy(self) -> bool:
        return self._case is not None

    def submit(self, move: Move) -> None:
        self._waiting.append(move)
        self._go_on()

    def settle(self) -> None:
        """Play all that is waiting, now. A dig that could be called off would be a free look."""
        while self._case:
            self._slices.cancel()
            move, work = self._case
            try:
                relaid = finish(work)
            except TooTangledError:
                self._pass_over()
            else:
                self._conclude(move, relaid)

    def drop(self) -> None:
        self._slices.cancel()
        self._waiting.clear()
        self._case = None

    def _go_on(self) -> None:
        while self._waiting and not self._case:
            move = self._waiting.pop(0)
            if work := self._judge(move):
                case = self._case = move, work
                self._slices.start(self._deliberate(move, work))
                if self._case is case:
                    self.delayed.emit(move)
            else:
                self._apply(move, None)

    async def _deliberate(self, move: Move, work: Steps[Layout | None]) -> None:
        try:
            relaid = await in_slices(work, self._clock)
        except TooTangledError:
            self._pass_over()
            return
        except Exception:
            self.drop()  # Or the board would never answer again.
            raise
        self._conclude(move, relaid)

    def _pass_over(self) -> None:
        self._case = None
        self.caught_up.emit()
        self.undecided.emit()
        self._go_on()

    def _conclude(self, move: Move, relaid: Layout | None) -> None:
        self._case = None
        self.caught_up.emit()
        self._apply(move, relaid)
        self._go_on()

"""Plays moves in order.

Most are played at once. In a mode that forgives forced guesses, a dig on a mine is judged first,
and in Strict a dig that is not plainly safe. That can take a while. Later moves wait their turn, so
none is lost.
"""

from collections.abc import Callable
from typing import TypeAlias

from game.rules import Layout, Move
from game.runtime.clock import Clock
from game.runtime.signals import Signal
from game.runtime.slices import in_slices
from game.runtime.tasks import Latest
from game.solver.effort import TooTangledError
from game.steps import Steps, finish

Ruling: TypeAlias = Layout | Move | None
"""A new layout that forgives the move, the move to play in its place, or None to let it stand."""


class MoveQueue:
    def __init__(
        self,
        clock: Clock,
        judge: Callable[[Move], Steps[Ruling] | None],
        apply: Callable[[Move, Ruling], object],
    ) -> None:
        """`judge` returns the work of judging a move, or None if it can be played at once.

        The work ends with a `Ruling`, which is passed to `apply`.
        """
        self._clock = clock
        self._judge = judge
        self._apply = apply
        self._waiting: list[Move] = []
        self._judging: tuple[Move, Steps[Ruling]] | None = None
        self._slices = Latest()
        self.delayed = Signal[Move]()
        """Sent when judging this move is taking long enough for the player to notice."""
        self.caught_up = Signal[()]()
        """Sent when a move has been judged."""
        self.undecided = Signal[()]()
        """Sent when a move was too hard to judge, and so was not played."""

    @property
    def busy(self) -> bool:
        return self._judging is not None

    def submit(self, move: Move) -> None:
        self._waiting.append(move)
        self._play_waiting()

    def settle(self) -> None:
        """Judge and play every waiting move now.

        A wait hints at how the move will go, so a player who could cancel it, by pausing for
        example, would get a free look.
        """
        while self._judging:
            self._slices.cancel()
            move, work = self._judging
            try:
                ruling = finish(work)
            except TooTangledError:
                self._skip_move()
            else:
                self._play_judged(move, ruling)

    def drop(self) -> None:
        self._slices.cancel()
        self._waiting.clear()
        self._judging = None

    def _play_waiting(self) -> None:
        while self._waiting and not self._judging:
            move = self._waiting.pop(0)
            if work := self._judge(move):
                judging = self._judging = move, work
                self._slices.start(self._judge_in_slices(move, work))
                if self._judging is judging:
                    self.delayed.emit(move)
            else:
                self._apply(move, None)

    async def _judge_in_slices(self, move: Move, work: Steps[Ruling]) -> None:
        try:
            ruling = await in_slices(work, self._clock)
        except TooTangledError:
            self._skip_move()
            return
        except Exception:
            # Otherwise the queue would stay blocked, and no move could be played again.
            self.drop()
            raise
        self._play_judged(move, ruling)

    def _skip_move(self) -> None:
        self._judging = None
        self.caught_up.emit()
        self.undecided.emit()
        self._play_waiting()

    def _play_judged(self, move: Move, ruling: Ruling) -> None:
        self._judging = None
        self.caught_up.emit()
        self._apply(move, ruling)
        self._play_waiting()

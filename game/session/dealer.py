"""Lays the mines after the first dig. A slow deal runs in slices, so the page stays responsive."""

from collections.abc import Callable
from typing import TypeVar

from game.errors import InputError
from game.runtime.clock import Clock
from game.runtime.signals import Signal
from game.runtime.slices import in_slices
from game.runtime.tasks import Latest
from game.steps import Steps

T = TypeVar("T")


class Dealer:
    def __init__(self, clock: Clock, on_wait: Callable[[], object]) -> None:
        """`on_wait` is called when the player has to start waiting, and if that is cancelled."""
        self._clock = clock
        self._on_wait = on_wait
        self._work = Latest()
        self.cell: int | None = None
        """The cell of the first dig, while the player is waiting for the deal."""
        self.progressed = Signal[float]()
        self.failed = Signal[str, int]()
        """Sent with the reason and the cell of the first dig, when no layout could be found."""

    def run(self, work: Steps[T], cell: int, then: Callable[[T], object]) -> None:
        self._work.start(self._run(work, cell, then))
        if self._work.running:
            self.cell = cell
            self._on_wait()

    def cancel(self) -> None:
        self._work.cancel()
        if self.cell is not None:
            self.cell = None
            self._on_wait()

    async def _run(self, work: Steps[T], cell: int, then: Callable[[T], object]) -> None:
        try:
            answer = await in_slices(work, self._clock, self.progressed.emit)
        except InputError as error:
            self.cancel()
            self.failed.emit(str(error), cell)
        else:
            self.cell = None
            then(answer)

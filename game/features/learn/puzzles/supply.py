"""Makes the next puzzle while the player is busy with this one."""

from random import Random
from typing import NamedTuple

from game.features.learn.puzzles.generator import puzzle_near
from game.features.learn.puzzles.puzzle import Puzzle, puzzle_named
from game.features.learn.puzzles.store import PuzzleRecord
from game.rules import Layout
from game.runtime.clock import Clock
from game.runtime.slices import in_slices
from game.runtime.tasks import Future, Task
from game.solver.effort import Effort
from game.solver.knowledge import Knowledge
from game.solver.proofs.patterns import Pattern
from game.solver.sampling import sample

_SPREAD = 70
"""Ratings vary this much round the one asked for, so a steady player meets many patterns."""
_CLOSE_ENOUGH = 60
_SETTLING_MS = 100
"""The next puzzle is begun after this delay, so that the current one is painted first."""


class Posed(NamedTuple):
    puzzle: Puzzle
    layout: Layout
    """Any layout that fits, so that a cell has a number to show when it opens."""


class _Order(NamedTuple):
    rating: float
    pattern: Pattern | None
    made: Future[Posed]
    making: Task


class PuzzleSupply:
    def __init__(self, record: PuzzleRecord, clock: Clock, rng: Random) -> None:
        self._record, self._clock, self._rng = record, clock, rng
        self._order: _Order | None = None
        self._last: Pattern | None = None

    def prepare(self, rating: float, pattern: Pattern | None = None) -> None:
        self._ordered(rating, pattern, _SETTLING_MS)

    async def take(self, rating: float, pattern: Pattern | None = None) -> Posed:
        made, self._order = self._ordered(rating, pattern, 0).made, None
        posed = await made
        self._last = posed.puzzle.pattern
        return posed

    async def named(self, text: str) -> Posed:
        """Return the puzzle with this id, or raise `InputError`."""
        return await self._posed(await in_slices(puzzle_named(text), self._clock))

    def _ordered(self, rating: float, pattern: Pattern | None, wait_ms: int) -> _Order:
        if order := self._order:
            if order.pattern is pattern and abs(order.rating - rating) <= _CLOSE_ENOUGH:
                return order
            order.making.cancel()
        made = Future[Posed]()
        self._order = _Order(
            rating, pattern, made, Task(self._make(rating, pattern, made, wait_ms))
        )
        return self._order

    async def _make(
        self, rating: float, pattern: Pattern | None, made: Future[Posed], wait_ms: int
    ) -> None:
        if wait_ms:
            await self._clock.sleep(wait_ms)
        rating, seen = self._rng.gauss(rating, _SPREAD), self._record.known.first_attempts
        search = puzzle_near(rating, self._rng, pattern, seen, unlike=self._last)
        made.resolve(await self._posed(await in_slices(search, self._clock)))

    async def _posed(self, puzzle: Puzzle) -> Posed:
        drawing = sample(Knowledge(puzzle.position, Effort()), self._rng)
        return Posed(puzzle, await in_slices(drawing, self._clock))

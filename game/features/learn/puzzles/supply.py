"""Makes the next puzzle while the player is busy with this one."""

from random import Random
from typing import NamedTuple

from game.features.learn.puzzles.generator import puzzle_near
from game.features.learn.puzzles.ids import is_long
from game.features.learn.puzzles.long_puzzles import long_puzzle_named, long_puzzle_near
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
from game.steps import Steps

_SPREAD = 70
"""Ratings vary this much round the one asked for, so a steady player meets many patterns."""
_CLOSE_ENOUGH = 60
_SETTLING_MS = 100
"""The next puzzle is begun after this delay, so that the current one is painted first."""


class Posed(NamedTuple):
    puzzle: Puzzle
    layout: Layout
    """Any layout that fits, so that a cell has a number to show when it opens."""


class Wish(NamedTuple):
    rating: float
    pattern: Pattern | None = None
    among: frozenset[Pattern] = frozenset(Pattern)
    """The patterns that may come up, if no one `pattern` is asked for."""
    long: bool = False

    def is_like(self, other: "Wish") -> bool:
        return self[1:] == other[1:] and abs(self.rating - other.rating) <= _CLOSE_ENOUGH


class _Order(NamedTuple):
    wish: Wish
    made: Future[Posed]
    making: Task


class PuzzleSupply:
    def __init__(self, record: PuzzleRecord, clock: Clock, rng: Random) -> None:
        self._record, self._clock, self._rng = record, clock, rng
        self._order: _Order | None = None
        self._last: Pattern | None = None

    def prepare(self, wish: Wish) -> None:
        self._ordered(wish, _SETTLING_MS)

    async def take(self, wish: Wish) -> Posed:
        made, self._order = self._ordered(wish, 0).made, None
        posed = await made
        self._last = posed.puzzle.pattern
        return posed

    async def named(self, text: str) -> Posed:
        """Return the puzzle with this id, or raise `InputError`."""
        reading = long_puzzle_named(text) if is_long(text) else puzzle_named(text)
        return await self._posed(await in_slices(reading, self._clock))

    def _ordered(self, wish: Wish, wait_ms: int) -> _Order:
        if order := self._order:
            if order.wish.is_like(wish):
                return order
            order.making.cancel()
        made = Future[Posed]()
        self._order = _Order(wish, made, Task(self._make(wish, made, wait_ms)))
        return self._order

    async def _make(self, wish: Wish, made: Future[Posed], wait_ms: int) -> None:
        if wait_ms:
            await self._clock.sleep(wait_ms)
        made.resolve(await self._posed(await in_slices(self._search(wish), self._clock)))

    def _search(self, wish: Wish) -> Steps[Puzzle]:
        rng, seen = self._rng, self._record.known.first_attempts
        rating = rng.gauss(wish.rating, _SPREAD)
        if wish.long and (puzzle := (yield from long_puzzle_near(rating, rng, wish.among, seen))):
            return puzzle
        search = puzzle_near(rating, rng, wish.pattern, seen, self._last, among=wish.among)
        return (yield from search)

    async def _posed(self, puzzle: Puzzle) -> Posed:
        if puzzle.layout:
            return Posed(puzzle, puzzle.layout)
        drawing = sample(Knowledge(puzzle.position, Effort()), self._rng)
        return Posed(puzzle, await in_slices(drawing, self._clock))

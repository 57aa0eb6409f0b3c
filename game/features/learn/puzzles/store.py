"""Stores the player's puzzle attempts and timed runs, and works out their rating."""

from game.features.learn.puzzles.rating import Attempt, Ladder
from game.features.learn.store import Learning
from game.runtime.clock import Clock
from game.runtime.slices import in_slices
from game.runtime.tasks import Future, Task
from game.schema.records import Record
from game.schema.stores import is_misdated
from game.steps import Steps


class PuzzleRecord:
    def __init__(self, learning: Learning, clock: Clock) -> None:
        self._learning, self._clock = learning, clock
        self.known = Ladder()
        """The ratings as last read. `ladder()` may have newer ones."""
        self._stale = True
        self._writing = False
        self._reading: Future[None] | None = None
        learning.changed.connect(self._outdate)

    async def ladder(self) -> Ladder:
        """Return the ratings.

        They are read again, in slices, only after a change from elsewhere.
        """
        if self._stale and not self._reading:
            self._reading = Future()
            Task(self._read(self._reading))  # Apart, as whoever asked first may be cancelled.
        if self._reading:
            await self._reading
        return self.known

    def add(self, puzzle: str, rating: int, *, solved: bool, rated: bool) -> Attempt:
        """Store an attempt at once, so that a quick reload cannot erase a miss.

        A puzzle that is tried again is stored again only until it has been solved.
        """
        now, next_at = self._clock.timestamp(), self.known.latest + 1
        at = now if is_misdated(self.known.latest, now) else max(now, next_at)
        first = puzzle not in self.known.first_attempts
        rated = rated and first
        attempt = Attempt(at, puzzle, rating, solved, rated)
        if first or puzzle in self.known.missed:
            # The time is in the name, so that two devices' attempts at one puzzle both stay.
            self._write("puzzle", f"{puzzle}/{at}", at, rating=rating, solved=solved, rated=rated)
            self.known.add(attempt)
            self._stale |= self._reading is not None
        return attempt

    async def best_run(self) -> int:
        return max((run["score"] for run in (await self._learning.all("run")).values()), default=0)

    def add_run(self, score: int) -> None:
        at = self._clock.timestamp()
        self._write("run", str(at), at, score=score)

    def _write(self, kind: str, name: str, at: int, **fields: object) -> None:
        self._writing = True
        try:
            self._learning.add(kind, name, at=at, **fields)
        finally:
            self._writing = False

    def _outdate(self) -> None:
        self._stale |= not self._writing

    async def _read(self, reading: Future[None]) -> None:
        try:
            while self._stale:
                self._stale = False
                stored = await self._learning.all("puzzle")
                building = _ladder_from(stored, self._clock.timestamp())
                self.known = await in_slices(building, self._clock)
        finally:
            self._reading = None
            reading.resolve(None)


def _ladder_from(stored: dict[str, Record], now: int) -> Steps[Ladder]:
    attempts = []
    for name, each in stored.items():
        puzzle = name.partition("/")[0]
        attempts.append(Attempt(each["at"], puzzle, each["rating"], each["solved"], each["rated"]))
        yield 0
    ladder = Ladder()
    # An attempt that is dated in the future was still made before any that is yet to come.
    for attempt in sorted(attempts, key=lambda each: (not is_misdated(each.at, now), each)):
        ladder.add(attempt)
        yield 0
    return ladder

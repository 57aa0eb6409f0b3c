"""Analyses the player's latest games in the background, and stores what it finds."""

from typing import NamedTuple

from game.errors import InputError
from game.features.learn.coach.findings import LONGEST_THOUGHT_MS, Cause, Origin, findings_of
from game.features.learn.coach.schedule import Drill
from game.features.learn.coach.tallies import Tally, added
from game.features.learn.patterns.families import FAMILY_OF, Family
from game.features.learn.puzzles.puzzle import puzzle_named
from game.features.learn.store import Learning
from game.runtime.clock import Clock
from game.runtime.signals import Signal
from game.runtime.slices import in_slices
from game.runtime.tasks import Latest
from game.schema.records import Record
from game.schema.results import Outcome
from game.schema.stores import is_misdated
from game.solver.proofs.patterns import Pattern
from game.storage.history import History

RECENT_GAMES = 500
"""Older games say little about how the player plays now, and would cost an hour of battery."""
_MOST_MOVES, _MOST_CELLS = 2000, 10_000
"""In a game that is longer or larger than this, only the losing move is analysed."""
_PROGRESS_EVERY_MS = 2000
_PATTERNS = {pattern.value: pattern for pattern in Pattern}


class Report(NamedTuple):
    games: int
    tallies: dict[Pattern, Tally]
    drills: list[Drill]

    @property
    def families(self) -> dict[Family, Tally]:
        return added((FAMILY_OF[pattern], tally) for pattern, tally in self.tallies.items())


class Coach:
    def __init__(self, history: History, learning: Learning, clock: Clock) -> None:
        self._history = history
        self._learning = learning
        self._clock = clock
        self._working = Latest()
        self._progressed_at = float("-inf")
        self._skipped: set[str] = set()
        """Games that were skipped because they are abandoned, have no replay or are not plain.

        The first two may change.
        """
        self._unplayable: set[str] = set()
        self.progressed = Signal[()]()
        """There are new findings, or the work has ended.

        This is emitted at most every two seconds.
        """
        history.recorded.connect(lambda result: self._skipped.discard(result.id))
        history.replaced.connect(self._skipped.clear)

    @property
    def busy(self) -> bool:
        return self._working.running

    def wake(self) -> None:
        """Work until every recent game has been analysed, or until `rest` is called."""
        self._working.start(self._work())

    def rest(self) -> None:
        self._working.cancel()

    async def catch_up(self, games: int) -> None:
        """Analyse those of the newest `games` games that have no findings yet."""
        for game_id, found in (await self._newest(games)).items():
            if not found and game_id not in self._skipped:
                await self._analyse(game_id)

    async def report(self) -> Report:
        """Add up the findings.

        Only games that are still in the history count, and each only once.
        """
        found = (await self._newest(RECENT_GAMES)).values()
        games = [record["patterns"] for record in found if record and record["patterns"]]
        tallies = added(
            (_PATTERNS[name], Tally(met, missed, min(ms, (met - missed) * LONGEST_THOUGHT_MS)))
            for patterns in games
            for name, (met, missed, ms) in patterns.items()
            if name in _PATTERNS and met
        )
        return Report(len(games), tallies, await self.drills())

    async def drills(self) -> list[Drill]:
        drills = {
            name: Drill(name, _origin(record), record["at"])
            for name, record in (await self._learning.all("drill")).items()
            if name not in self._unplayable
        }
        attempts, now = await self._learning.all("attempt"), self._clock.timestamp()
        for name, attempt in sorted(attempts.items(), key=lambda item: item[1]["at"]):
            # An attempt that is dated in the future is ignored, or its drill would not be due until
            # then.
            if (drill := drills.get(name.partition("/")[0])) and not is_misdated(
                attempt["at"], now
            ):
                drills[drill.id] = drill.after(attempt["at"], solved=attempt["solved"])
        return list(drills.values())

    async def can_play(self, drill: Drill) -> bool:
        """Check that the drill's id is a valid puzzle, since a backup can hold anything.

        A drill that fails this check is not listed again.
        """
        try:
            await in_slices(puzzle_named(drill.id), self._clock)
        except InputError:
            self._unplayable.add(drill.id)
            return False
        return True

    def attempted(self, drill: Drill, *, solved: bool) -> Drill:
        at = self._clock.timestamp()
        self._learning.add("attempt", f"{drill.id}/{at}", at=at, solved=solved)
        return drill.after(at, solved=solved)

    async def _work(self) -> None:
        await self.catch_up(RECENT_GAMES)
        self._working.cancel()
        self.progressed.emit()

    async def _newest(self, games: int) -> dict[str, Record | None]:
        """Return the findings of each recent game, newest first, or None if it has none yet."""
        ids = await self._history.newest(games)
        found = await self._learning.all("game", since=ids[-1]) if ids else {}
        return {game_id: found.get(game_id) for game_id in ids}

    async def _analyse(self, game_id: str) -> None:
        result = await self._history.result(game_id)
        finished = result and result.outcome is not Outcome.ABANDONED
        # Drills are cut from whole rectangles of squares, and patterns are timed on them.
        wanted = finished and result and result.board.plain
        saved = await self._history.replay(game_id) if wanted else None
        if not (result and saved):
            self._skipped.add(game_id)
            return
        # With help, or on a layout seen before, the moves do not show what the player can do.
        own_work = not (result.assisted or result.repeat)
        small = result.moves <= _MOST_MOVES and result.board.cells <= _MOST_CELLS
        work = findings_of(saved.record, only_the_loss=not (own_work and small))
        tallies, drills = await in_slices(work, self._clock)
        for origin, puzzle in drills:
            if not await self._learning.has("drill", puzzle.id):
                fields = origin._asdict() | {"cause": origin.cause.value}
                self._learning.add("drill", puzzle.id, at=result.ended_at, **fields)
        patterns = {pattern.value: list(tally) for pattern, tally in tallies.items()}
        self._learning.add("game", result.id, at=result.ended_at, patterns=patterns)
        if self._clock.now() - self._progressed_at > _PROGRESS_EVERY_MS:
            self._progressed_at = self._clock.now()
            self.progressed.emit()


def _origin(drill: Record) -> Origin:
    return Origin(
        Cause(drill["cause"]), drill.get("move"), drill.get("own_board", False), drill.get("cell")
    )

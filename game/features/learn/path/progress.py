"""Where the player is on the path. It is all worked out from the `learning` records."""

from collections.abc import Mapping
from enum import StrEnum
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.features.learn.path.chapters import (
    CHAPTER_OF,
    CHAPTERS,
    STOPS,
    Chapter,
    Stop,
    patterns_taught_by,
)
from game.features.learn.store import Learning
from game.runtime.clock import DAY_MS
from game.runtime.tasks import Task, begun
from game.schema.records import Record
from game.solver.proofs.patterns import Pattern

if TYPE_CHECKING:
    from game.features.learn.path.levels import Level

_KINDS = ("lesson", "finish", "reset", "stop", "level", "placement", "chapter")


class Star(StrEnum):
    CLEARED = "cleared"
    CLEAN = "clean"
    """Cleared with no slip, guess or hint."""
    PAR = "par"


class Score(NamedTuple):
    """How one attempt at a level went. A slip is an attempt to open a mine."""

    time_ms: int = 0
    slips: int = 0
    guesses: int = 0
    hints: int = 0

    @classmethod
    def of(cls, record: Record) -> "Score":
        return cls(*(record[name] for name in cls._fields))

    @property
    def clean(self) -> bool:
        return not (self.slips or self.guesses or self.hints)

    def stars(self, level: "Level") -> frozenset[Star]:
        """The stars for clearing the level with this score."""
        won = {Star.CLEARED: True, Star.CLEAN: self.clean, Star.PAR: self.time_ms < level.par_ms}
        return frozenset(star for star in Star if won[star])


class Progress:
    def __init__(self, records: Mapping[str, Mapping[str, Record]] | None = None) -> None:
        """`records` holds the records of each kind by name, as `Learning.all` gives them."""
        found = {kind: (records or {}).get(kind, {}) for kind in _KINDS}
        reset_at = max((record["at"] for record in found["reset"].values()), default=-1)
        self._done_at: dict[str, int] = {}
        """When each finished stop was last finished, by its id."""
        self._scores: dict[str, list[Score]] = {}
        for name, record in [*found["lesson"].items(), *found["finish"].items()]:
            if record["at"] > reset_at:
                self._note("lesson", name, record)
        for name, record in found["stop"].items():
            self._note("puzzles", name, record)
        for name, record in found["level"].items():
            self._note("level", name, record)
            self._scores.setdefault(name.partition("/")[0], []).append(Score.of(record))
        placements = [
            (record["at"], str(record["chapter"]))
            for record in found["placement"].values()
            if record["at"] > reset_at and record["chapter"] in CHAPTERS
        ]
        self.placed = max(placements)[1] if placements else None
        """The id of the chapter that the latest placement chose."""
        self._celebrated = set(found["chapter"])

    def _note(self, kind: str, name: str, record: Record) -> None:
        """A stop that this release does not know counts for nothing."""
        stop = STOPS.get(name.partition("/")[0])
        if stop and stop.kind == kind:
            self._done_at[stop.id] = max(record["at"], self._done_at.get(stop.id, 0))

    def stars(self, level_id: str) -> frozenset[Star]:
        """The stars of all attempts together."""
        if level_id not in self._scores:
            return frozenset()
        # Someone who has played no level never loads them.
        from game.features.learn.path.levels import LEVELS  # noqa: PLC0415

        scores = self._scores[level_id] if level_id in LEVELS else ()
        return frozenset(star for score in scores for star in score.stars(LEVELS[level_id]))

    def best_ms(self, level_id: str) -> int | None:
        return min((score.time_ms for score in self._scores.get(level_id, ())), default=None)

    def stars_in(self, chapter: Chapter) -> int:
        return sum(len(self.stars(stop.id)) for stop in chapter.stops)

    @property
    def star_count(self) -> int:
        return sum(len(self.stars(level_id)) for level_id in self._scores)

    def done(self, stop: Stop) -> bool:
        return stop.id in self._done_at

    def chapter_done(self, chapter: Chapter) -> bool:
        return all(map(self.done, chapter.stops))

    @property
    def lessons(self) -> frozenset[str]:
        """The ids of the lessons that have been finished since the last reset."""
        return frozenset(each for each in self._done_at if STOPS[each].kind == "lesson")

    @property
    def taught_patterns(self) -> frozenset[Pattern]:
        """The patterns of the finished lessons, and of the chapters that a placement skipped."""
        skipped = list(STOPS)[: self._first_stop]
        return patterns_taught_by([*self.lessons, *skipped])

    def next_stop(self, after: Stop | None = None) -> Stop | None:
        """The first stop still to do, from the placed chapter on, and then from the very start.

        With `after`, the search starts there, and takes in all of its chapter before moving on.
        """
        stops = list(STOPS.values())
        start = stops.index(after) + 1 if after else self._first_stop
        order = stops[start:] + stops[:start]
        if after:
            order.sort(key=lambda stop: CHAPTER_OF[stop.id] is not CHAPTER_OF[after.id])
        return next((stop for stop in order if not self.done(stop)), None)

    def chapter_to_celebrate(self, now: int) -> Chapter | None:
        """The chapter that the player has just finished, unless it has had its celebration."""
        at, stop_id = max(((at, each) for each, at in self._done_at.items()), default=(0, ""))
        chapter = CHAPTER_OF.get(stop_id)
        if chapter is None or chapter.id in self._celebrated or now - at > DAY_MS:
            return None
        return chapter if self.chapter_done(chapter) else None

    @property
    def _first_stop(self) -> int:
        return list(STOPS).index(CHAPTERS[self.placed].stops[0].id) if self.placed else 0


async def read_progress(learning: Learning) -> Progress:
    return Progress(await _read(learning, *_KINDS))


def finish_lesson(learning: Learning, lesson_id: str, slips: int) -> None:
    """A lesson's own record keeps its first date, so each finish gets a dated record too."""
    learning.add("lesson", lesson_id, slips=slips)
    Task(_add_last(learning, "finish", f"{lesson_id}/", ("reset",)))


def reset_lessons(learning: Learning) -> None:
    """Start the lessons again, and forget the placement. Stars and puzzles are kept."""
    Task(_add_last(learning, "reset", "", ("lesson", "finish", "placement")))


def place(learning: Learning, chapter: Chapter) -> None:
    Task(_add_last(learning, "placement", "", ("reset", "placement"), chapter=chapter.id))


async def _add_last(
    learning: Learning, kind: str, prefix: str, after: tuple[str, ...], **fields: object
) -> None:
    """Add a record that is dated after all those of these kinds, even if a clock was wrong."""
    found = await _read(learning, *after)
    dates = [record["at"] + 1 for records in found.values() for record in records.values()]
    at = max([learning.now(), *dates])
    learning.add(kind, f"{prefix}{at}", at=at, **fields)


async def _read(learning: Learning, *kinds: str) -> dict[str, dict[str, Record]]:
    reads = {kind: begun(partial(learning.all, kind)) for kind in kinds}
    return {kind: await read for kind, read in reads.items()}

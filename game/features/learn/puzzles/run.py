"""The state of a three-minute run, and the note that carries it over a reload."""

from collections.abc import Mapping
from typing import NamedTuple

from game.runtime.clock import MINUTE_MS
from game.storage.ports import Notebook

LENGTH_MS = 3 * MINUTE_MS
LIVES = 3
NOTE = "run"

_FIRST_RATING, _RISE = 600, 50
_HIGHEST_SCORE = 1000


class Run(NamedTuple):
    best: int = 0
    """The score to beat, as it was when the run began."""
    score: int = 0
    misses: tuple[str, ...] = ()
    """The ids of the puzzles that were missed."""
    elapsed_ms: int = 0
    puzzle: str = ""
    """The id of the puzzle that is waiting for an answer, so that a reload cannot skip it."""

    @property
    def begun(self) -> bool:
        return bool(self.score or self.misses)

    @property
    def out_of_lives(self) -> bool:
        return len(self.misses) >= LIVES

    def rating(self, ahead: int = 0) -> int:
        """Return the rating for the next puzzle, or for the one `ahead` places after it."""
        return _FIRST_RATING + _RISE * (self.score + len(self.misses) + ahead)

    def after(self, *, solved: bool) -> "Run":
        if solved:
            return self._replace(score=self.score + 1, puzzle="")
        return self._replace(misses=(*self.misses, self.puzzle), puzzle="")


def unfinished_run(note: Mapping[str, object]) -> Run | None:
    """Read a run that was written with `_asdict`. A note may hold anything."""
    match [note.get(name) for name in Run._fields]:
        case [int(best), int(score), list(misses), int(elapsed_ms), str(puzzle)] if (
            best >= 0
            and 0 <= score <= _HIGHEST_SCORE
            and 0 <= elapsed_ms <= LENGTH_MS
            and len(misses) <= LIVES
        ):
            run = Run(best, score, tuple(map(str, misses)), elapsed_ms, puzzle)
            return run if run.begun else None
    return None


class RunNote:
    """Only the tab that took the run last may write its note, so no tab puts back an old score."""

    def __init__(self, note: Notebook) -> None:
        self._note = note
        self._taken_at = 0

    def take(self, now: int) -> Run | None:
        """Take the run over from any other tab. Return it, if it is unfinished."""
        note, self._taken_at = self._note.read(), now
        self._note.write(note | {"taken_at": now})
        return unfinished_run(note)

    def write(self, run: Run) -> bool:
        """Return False, and write nothing, if another tab has taken the run."""
        ours: bool = self._note.read().get("taken_at", self._taken_at) == self._taken_at
        if ours:
            self._note.write(run._asdict() | {"taken_at": self._taken_at})
        return ours

"""Keeps a level that is in progress. Each save is a new record that replaces the one before.

Another tab or a backup can leave several saves of one level. The one that got furthest counts,
unless the level was cleared or started again after it.
"""

from game.features.learn.path.attempt import Attempt
from game.features.learn.path.levels import Level
from game.features.learn.path.progress import Score
from game.features.learn.store import Learning
from game.rules import Position
from game.rules.position import HIDDEN
from game.schema.records import Record


class LevelSave:
    """Call `load` before anything else."""

    def __init__(self, learning: Learning, level: Level) -> None:
        self._learning, self._level = learning, level
        self._attempt: Attempt | None = None
        self._record: Record | None = None
        """The save that counts."""
        self._keys: set[str] = set()
        """The saves that the next one replaces."""
        self._latest = 0
        self._since = 0
        """Saves from before this time no longer count."""

    @property
    def saved(self) -> tuple[Position, Score] | None:
        record = self._record
        position = self._position(record) if record else None
        return (position, Score.of(record)) if record and position else None

    async def load(self) -> tuple[Position, Score] | None:
        await self.catch_up()
        return self.saved

    async def catch_up(self) -> bool:
        """Read the records again. If `saved` changes, stop keeping the attempt, and return True."""
        saves, clears = await self._own("unfinished"), await self._own("level")
        self._keys.update(f"unfinished/{name}" for name in saves)
        # A read that fails, or that a move overtakes, lacks our own save.
        known = [self._record] if self._record else []
        found = [*known, *saves.values()]
        cleared = [record["at"] for record in clears.values()]
        self._latest = max([self._latest, *cleared, *(record["at"] for record in found)])
        restarted = (min(record.get("since", 0), record["at"]) for record in found)
        self._since = max([self._since, *restarted, *(at + 1 for at in cleared)])
        usable = (it for it in found if it["at"] >= self._since and self._position(it))
        best = max(usable, key=_progress, default=None)
        if best is self._record:
            return False
        self._record, self._attempt = best, None
        return True

    def keep(self, attempt: Attempt, *, retry: bool = False) -> None:
        """Store this attempt whenever it changes. A `retry` outranks all the saves before it."""
        self._attempt = attempt

        def store() -> None:
            if self._attempt is attempt:
                self.store(attempt)

        attempt.moved.connect(lambda _move, _changed: store())
        # The clock also starts when the player comes back to a tab, whose board may be outdated.
        attempt.changed.connect(lambda: None if attempt.stopwatch.running else store())
        if retry:
            self._since = self._latest = self._next_date()
            store()

    def store(self, attempt: Attempt) -> None:
        """Store the attempt as it stands. Once it is won, its score takes the place of the save."""
        at = self._latest = self._next_date()
        name, record = f"{self._level.id}/{at}", {"at": at, **attempt.score._asdict()}
        replaced = self._keys
        if attempt.game.over:
            self._record, self._keys, self._since = None, set(), at + 1
            self._learning.add("level", name, replaced, **record)
        else:
            position = "".join(f"{look:x}" for look in attempt.game.position.cells)
            self._record = record | {"position": position, "since": self._since}
            self._keys = {f"unfinished/{name}"}
            self._learning.add("unfinished", name, replaced, **self._record)

    def _next_date(self) -> int:
        """A record is dated after all the earlier ones, even if a clock was wrong."""
        return max(self._learning.now(), self._latest + 1)

    async def _own(self, kind: str) -> dict[str, Record]:
        prefix = f"{self._level.id}/"
        records = await self._learning.all(kind, since=prefix)
        return {name: record for name, record in records.items() if name.startswith(prefix)}

    def _position(self, record: Record) -> Position | None:
        """The record's position, if it is one that this level can be played on from."""
        level, cells = self._level, _cells(record)
        if len(cells) != level.layout.grid.size:
            return None
        position = Position(level.layout.grid, level.board.mines, cells)
        fits = position.fits(level.layout)
        unfinished = sum(look >= HIDDEN for look in position.cells) > level.board.mines
        return position if fits and unfinished and position.is_open(level.start) else None


def _cells(record: Record) -> bytes:
    return bytes(int(digit, 16) for digit in record["position"])


def _progress(record: Record) -> tuple[int, int]:
    return sum(look < HIDDEN for look in _cells(record)), record["at"]

"""Keeps a level that is in progress. Each save is a new record that replaces the one before."""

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
        self._keys: list[str] = []
        self._latest = 0

    async def load(self) -> tuple[Position, Score] | None:
        """The latest save, unless the level was cleared after it, as it may be in an old backup."""
        saves, clears = await self._own("unfinished"), await self._own("level")
        self._keys = [f"unfinished/{name}" for name in saves]
        self._latest = max((it["at"] for it in (*saves.values(), *clears.values())), default=0)
        for record in saves.values():
            if record["at"] == self._latest and (position := self._position(record)):
                return position, Score.of(record)
        return None

    def store(self, attempt: Attempt) -> None:
        """Store the attempt as it stands. Once it is won, its score takes the place of the save."""
        # A record is dated after all the earlier ones, even if a clock was wrong.
        at = self._latest = max(self._learning.now(), self._latest + 1)
        name, fields = f"{self._level.id}/{at}", attempt.score._asdict()
        if attempt.game.over:
            self._learning.add("level", name, self._keys, at=at, **fields)
            self._keys = []
        else:
            position = "".join(f"{look:x}" for look in attempt.game.position.cells)
            self._learning.add("unfinished", name, self._keys, at=at, position=position, **fields)
            self._keys = [f"unfinished/{name}"]

    async def _own(self, kind: str) -> dict[str, Record]:
        prefix = f"{self._level.id}/"
        records = await self._learning.all(kind, since=prefix)
        return {name: record for name, record in records.items() if name.startswith(prefix)}

    def _position(self, record: Record) -> Position | None:
        """The record's position, if it is one that this level can be played on from."""
        level, cells = self._level, bytes(int(digit, 16) for digit in record["position"])
        if len(cells) != level.layout.grid.size:
            return None
        position = Position(level.layout.grid, level.board.mines, cells)
        fits = position.fits(level.layout)
        unfinished = sum(look >= HIDDEN for look in position.cells) > level.board.mines
        return position if fits and unfinished and position.is_open(level.start) else None

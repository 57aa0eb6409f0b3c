"""What a backup changes on a device that has records of its own."""

from collections import Counter
from collections.abc import Callable, Generator
from functools import partial
from typing import TypeVar

from game.profile.backup import Backup, Stores
from game.profile.records import DamagedRecordError, NewerRecordError, Record, is_newer
from game.profile.results import Outcome, Result, read_result
from game.profile.saves import SavedGame, by_game, read_save, read_whole, save_records
from game.profile.templates import read_template

T = TypeVar("T")


class Merge:
    """A local record that cannot be read, being damaged or too new, is never written over."""

    def __init__(self, local: Stores, backup: Backup) -> None:
        self._local = local
        self._backup = backup
        self._saves = by_game(local["saves"])
        self.changes: dict[tuple[str, str], Record | None] = {}
        self.taken: Counter[str] = Counter()
        """For each store, how many of the backup's records are taken."""
        self.games: set[str] = set()
        """The ids of the unfinished games that change or end."""

    def plan(self) -> Generator[None, None, None]:
        steps: dict[str, Callable[[str, Record], None]] = {
            "settings": partial(self._setting, fresh=self._is_fresh()),
            "templates": self._template,
            "results": self._result,
            "replays": self._replay,
            "saves": self._save,
            "damaged": self._damaged,
        }
        for store, step in steps.items():
            for key, record in self._backup[store].items():
                step(key, record)
                yield

    def _is_fresh(self) -> bool:
        games = map(self._own_save, self._saves)
        return not self._local["results"] and not any(g and g.setup.started_at for g in games)

    def _setting(self, name: str, record: Record, *, fresh: bool) -> None:
        own = self._local["settings"].get(name)
        wanted = own is None or (fresh and own != record and not is_newer(own))
        if wanted and name != "current":
            self._take("settings", name, record)

    def _template(self, key: str, record: Record) -> None:
        if key in self._local["templates"]:
            own = _readable(lambda: read_template(self._local["templates"][key]))
            if own is None or own.edited_at >= record["edited_at"]:
                return
        self._take("templates", key, record)

    def _result(self, key: str, record: Record) -> None:
        if key in self._local["results"]:
            if self._local["results"][key] == record:
                return
            own = _readable(lambda: read_result(self._local["results"][key]))
            if own is None or not _replaces(read_result(record), own):
                return
            if key in self._local["replays"] and not is_newer(self._local["replays"][key]):
                self.changes["replays", key] = None
        self._take("results", key, record)
        saved = self._own_save(key)
        if saved and not _goes_on(read_result(record), saved):
            self._drop_save(key)

    def _replay(self, key: str, record: Record) -> None:
        own_result = self._local["results"].get(key)
        missing = key not in self._local["replays"]
        fits = ("results", key) in self.changes or own_result == self._backup["results"].get(key)
        if fits and (missing or ("replays", key) in self.changes):
            self._take("replays", key, record)

    def _save(self, key: str, record: Record) -> None:
        saved = read_whole(record)
        if not saved.setup.started_at:  # Nothing lists a board that was never opened.
            return
        if ended := self.changes.get(("results", key)) or self._local["results"].get(key):
            result = _readable(lambda: read_result(ended))
            if result is None or not _goes_on(result, saved):
                return
        if key in self._saves:
            own = self._own_save(key)
            if own is None or _progress(own) >= _progress(saved):
                return
            self._drop_save(key)
        self.changes |= {("saves", name): page for name, page in save_records(saved).items()}
        self.taken["saves"] += 1
        self.games.add(key)

    def _damaged(self, key: str, record: Record) -> None:
        if key not in self._local["damaged"]:
            self._take("damaged", key, record)

    def _own_save(self, key: str) -> SavedGame | None:
        return _readable(lambda: read_save(key, self._saves[key])) if key in self._saves else None

    def _drop_save(self, key: str) -> None:
        self.changes |= {("saves", name): None for name in self._saves[key]}
        self.games.add(key)

    def _take(self, store: str, key: str, record: Record) -> None:
        self.changes[store, key] = record
        self.taken[store] += 1


def _readable(read: Callable[[], T]) -> T | None:
    try:
        return read()
    except (DamagedRecordError, NewerRecordError):
        return None


def _progress(saved: SavedGame) -> tuple[bool, int, int]:
    return bool(saved.setup.started_at), len(saved.moves), saved.elapsed_ms


def _was_undone(result: Result, moves: int) -> bool:
    """An assisted game keeps its id when its loss is undone, so it can outlive a result."""
    return result.assisted and result.outcome is Outcome.LOST and moves > result.moves


def _goes_on(result: Result, saved: SavedGame) -> bool:
    return saved.setup.assisted and _was_undone(result, len(saved.moves))


def _replaces(result: Result, own: Result) -> bool:
    played_out = own.outcome is Outcome.ABANDONED and result.outcome is not Outcome.ABANDONED
    return played_out or (result.assisted and _was_undone(own, result.moves))

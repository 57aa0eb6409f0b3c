"""Stores what the player has done: lessons, levels, puzzles, drills and attempts."""

from collections.abc import Iterable
from functools import partial

from game.runtime.clock import Clock
from game.runtime.signals import Signal
from game.schema.records import Record, stamped
from game.schema.stores import read_learning
from game.storage.database import BATCH, Storage
from game.storage.ports import Address, Changes, Tabs
from game.storage.quarantine import Quarantine

_STORE = "learning"
_UNANNOUNCED = ("game/", "drill/", "unfinished/")
"""These records do not emit `changed`. The coach adds hundreds, and a level adds one a move."""
_MOVED = "unfinished"
"""This tells other tabs of a move in a level."""


class Learning:
    def __init__(self, storage: Storage, quarantine: Quarantine, clock: Clock, tabs: Tabs) -> None:
        self._storage = storage
        self._quarantine = quarantine
        self._clock = clock
        self._tabs = tabs
        self._known: set[str] = set()
        self.changed = Signal[()]()
        """The records changed, whether in this tab, in another tab or through an import."""
        self.outdated = Signal[()]()
        """Any record may have changed since it was read, even a level in progress."""
        storage.written.connect(self._notice)
        storage.stored.connect(self._tell)
        storage.readable.connect(self._hear)
        tabs.heard.connect(self._hear)

    async def all(self, kind: str, *, since: str = "") -> dict[str, Record]:
        """Read the valid records of this kind, keyed by name, starting at the name `since`."""
        found = {}

        def note(key: str, raw: object) -> None:
            read = partial(read_learning, key, raw)
            if record := self._quarantine.decode(_STORE, {key: raw}, read):
                self._known.add(key)
                found[key.partition("/")[2]] = record

        await self._storage.scan(_STORE, f"{kind}/", note, sliced=True, since=since)
        return found

    async def has(self, kind: str, name: str) -> bool:
        records, _complete = await self._storage.read(_STORE, key := f"{kind}/{name}")
        return key in records

    async def forget(self, kind: str) -> None:
        """Delete the records of this kind in batches. Those written by a newer release are kept."""
        keys = [f"{kind}/{name}" for name in await self.all(kind)]
        self._known.difference_update(keys)
        for start in range(0, len(keys), BATCH):
            self._storage.write({(_STORE, key): None for key in keys[start : start + BATCH]})
            await self._storage.flush()

    def now(self) -> int:
        """The date that a record added now would get."""
        return self._clock.timestamp()

    def add(self, kind: str, name: str, replacing: Iterable[str] = (), /, **fields: object) -> None:
        """Store a record, dated now unless `at` is given. One that is already known is kept.

        The records whose keys are in `replacing` are deleted in the same transaction.
        """
        key = f"{kind}/{name}"
        if key not in self._known and (_STORE, key) not in self._quarantine.newer:
            record = read_learning(key, stamped(at=self._clock.timestamp()) | fields)
            gone = set(replacing)
            self._known -= gone
            self._known.add(key)
            deleted: dict[Address, Record | None] = {(_STORE, old): None for old in gone}
            self._storage.write(deleted | {(_STORE, key): record})

    def _notice(self, changes: Changes) -> None:
        if _touches(changes):
            self.changed.emit()

    def _tell(self, changes: Changes) -> None:
        if _touches(changes):
            self._tabs.tell(_STORE)
        elif any(store == _STORE and key.startswith(f"{_MOVED}/") for store, key in changes):
            self._tabs.tell(_MOVED)

    def _hear(self, topic: str, _detail: str = "") -> None:
        if topic in (_STORE, "woke"):
            self.changed.emit()
        if topic in (_STORE, "woke", _MOVED):
            self.outdated.emit()


def _touches(changes: Changes) -> bool:
    return any(store == _STORE and not key.startswith(_UNANNOUNCED) for store, key in changes)

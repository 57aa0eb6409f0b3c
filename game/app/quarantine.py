"""One unreadable record must not hide the others, and must not be destroyed either."""

import json
from collections.abc import Callable, Mapping
from typing import TypeVar
from zlib import crc32

from game.app.ports import Address
from game.app.signals import Signal
from game.app.storage import Storage
from game.profile.records import DamagedRecordError, NewerRecordError, Record, stamped

T = TypeVar("T")


class Quarantine:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.newer: set[Address] = set()
        """Records from a later release, which stay where and as they are."""
        self.found_damage = Signal[()]()

    def decode(
        self,
        store: str,
        records: Mapping[str, object],
        read: Callable[[], T],
        *,
        set_aside: bool = True,
    ) -> T | None:
        """What `read` makes of these records, or None if they are damaged or too new."""
        try:
            return read()
        except NewerRecordError:
            self.newer.update((store, key) for key in records)
        except DamagedRecordError:
            if set_aside:
                self._move_aside(store, records)
        return None

    def _move_aside(self, store: str, records: Mapping[str, object]) -> None:
        changes: dict[Address, Record | None] = {}
        for key, raw in records.items():
            # Named for its content too: a key that is damaged twice keeps both.
            name = f"{store}/{key}/{crc32(json.dumps(raw).encode()):08x}"
            changes["damaged", name] = stamped(store=store, key=key, record=raw)
            changes[store, key] = None
        self._storage.write(changes)
        self.found_damage.emit()

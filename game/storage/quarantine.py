"""Sets damaged records aside, so that they neither hide the good ones nor get destroyed."""

from collections.abc import Callable, Generator, Mapping
from typing import TypeVar

from game.runtime.signals import Signal
from game.schema.records import DamagedRecordError, NewerRecordError, Record, damaged_entry
from game.storage.database import Storage
from game.storage.ports import Address

T = TypeVar("T")


class Quarantine:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.newer: set[Address] = set()
        """Records from a newer release. They are left exactly as they are."""
        self.found_damage = Signal[()]()
        self.found_newer = Signal[()]()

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
        except (NewerRecordError, DamagedRecordError) as error:
            self._note(error, store, records, set_aside=set_aside)
        return None

    def decoding(
        self,
        store: str,
        records: Mapping[str, object],
        reading: Generator[None, None, T],
        *,
        set_aside: bool = True,
    ) -> Generator[None, None, T | None]:
        """The same as `decode`, for a reader that works in steps."""
        try:
            return (yield from reading)
        except (NewerRecordError, DamagedRecordError) as error:
            self._note(error, store, records, set_aside=set_aside)
        return None

    def _note(
        self, error: Exception, store: str, records: Mapping[str, object], *, set_aside: bool
    ) -> None:
        if isinstance(error, NewerRecordError):
            self.newer.update((store, key) for key in records)
            self.found_newer.emit()
        elif set_aside:
            self._move_aside(store, records)

    def _move_aside(self, store: str, records: Mapping[str, object]) -> None:
        changes: dict[Address, Record | None] = {}
        for key, raw in records.items():
            name, entry = damaged_entry(store, key, raw)
            changes["damaged", name] = entry
            changes[store, key] = None
        self._storage.write(changes)
        self.found_damage.emit()

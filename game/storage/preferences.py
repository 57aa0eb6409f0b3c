"""The current settings, kept in step with storage and with other tabs."""

from functools import partial
from typing import Any

from game.runtime.signals import Signal
from game.runtime.tasks import Task
from game.schema.records import is_newer
from game.schema.settings import (
    DEFAULTS,
    SWITCHES,
    Settings,
    mode_of_switches,
    read_setting,
    setting_record,
)
from game.storage.database import Storage
from game.storage.ports import Changes, Tabs
from game.storage.quarantine import Quarantine

_PER_TAB = ("flag_mode", "board", "mode", "current")
"""These do not follow other tabs, or a tap could do something that the player did not mean."""


class Preferences:
    def __init__(self, storage: Storage, quarantine: Quarantine, tabs: Tabs) -> None:
        self._storage = storage
        self._quarantine = quarantine
        self._tabs = tabs
        self._loads: list[set[str]] = []
        """For each load under way, the settings that it must leave alone."""
        self._unwritable: set[str] = set()
        """Settings stored in a newer format, which we never overwrite.

        A setting that merely has an unknown value is overwritten when the player picks another.
        """
        self.values = DEFAULTS
        self.changed = Signal[Settings]()
        """Gives the settings as they were before the change."""
        storage.stored.connect(self._tell_other_tabs)
        storage.readable.connect(self._load_late)
        tabs.heard.connect(self._hear)

    async def load(self, skip: tuple[str, ...] = ()) -> None:
        kept = set(skip)
        self._loads.append(kept)
        records, _complete = await self._storage.read("settings")
        self._loads = [other for other in self._loads if other is not kept]
        self._unwritable |= {name for name, raw in records.items() if is_newer(raw)}
        found: dict[str, Any] = {}
        for name, raw in records.items():
            read = partial(read_setting, name, raw)
            value = self._quarantine.decode("settings", {name: raw}, read)
            if value is not None:
                found[name] = value
        if "mode" not in records and (mode := mode_of_switches(found)):
            found["mode"] = mode
        self._adopt({name: found[name] for name in found.keys() - kept - {*SWITCHES}})

    def change(self, **values: Any) -> None:
        for kept in self._loads:
            kept.update(values)
        writable = (name for name in values if name not in self._unwritable)
        self._storage.write({("settings", name): setting_record(values[name]) for name in writable})
        self._adopt(values)

    def _adopt(self, values: dict[str, Any]) -> None:
        before, self.values = self.values, self.values._replace(**values)
        if self.values != before:
            self.changed.emit(before)

    def _load_late(self, store: str) -> None:
        if store == "settings":
            Task(self.load(skip=("flag_mode", "current")))

    def _tell_other_tabs(self, changes: Changes) -> None:
        if any(store == "settings" and name not in _PER_TAB for store, name in changes):
            self._tabs.tell("settings")

    def _hear(self, topic: str, _detail: str) -> None:
        if topic in ("settings", "woke"):
            Task(self.load(skip=_PER_TAB))

"""Writes a backup that is sure to import."""

import json
from collections import Counter
from collections.abc import Container, Generator, Iterator, Mapping

from game.schema.backup import (
    FORMAT,
    FORMAT_VERSION,
    HEAD,
    LARGEST_BACKUP,
    ROOM_FOR_NEWER,
    SPOOLED,
    longest_in,
    memory_for,
    names_a_section,
)
from game.schema.json_reader import LONGEST_VALUE, MOST_VALUES, can_read
from game.schema.records import (
    DamagedRecordError,
    NewerRecordError,
    Record,
    damaged_entry,
    stamped,
)
from game.schema.saves import game_of
from game.schema.spool import Keep, Source, Spool
from game.schema.stores import TABLE, WAITING, Entry, checked

_END_OF_SECTION = "\n}"
_END = "}\n"


class BackupWriter:
    """Writes newer records unchanged and damaged ones as text, and counts any that do not fit."""

    def __init__(self, keep: Keep, exported_at: int, stores: Container[str]) -> None:
        """`stores` names the stores that the database has."""
        self._keep = keep
        self._stores = stores
        self._room_for_newer = ROOM_FOR_NEWER
        head = dict(zip(HEAD, (FORMAT, FORMAT_VERSION, exported_at), strict=True))
        self._head = json.dumps(head).removesuffix("}")
        self._sections: dict[str, Spool] = {}
        self._counts: Counter[str] = Counter()
        self._size = len(self._head + _END)
        self._values = len(head)
        self._waiting: dict[tuple[str, str], object] = {}
        self._games: dict[str, Entry] = {}
        self._damaged: set[str] = set()
        self.left_out = 0
        for store in TABLE:
            self._open(store)

    @property
    def share_written(self) -> float:
        """The progress so far. Replays are nearly all of the work, and each result has one."""
        return min(1, self._counts["replays"] / max(1, self._counts["results"]))

    def add(self, store: str, key: str, raw: object) -> None:
        """Add a record.

        Give one store at a time, starting with `WAITING`, because a record in its proper store
        replaces a waiting one.
        """
        if store == WAITING:
            section, _slash, name = key.partition("/")
            if section in self._stores:
                self._waiting[section, name] = raw
            else:
                self._write(section, name, {name: raw})
            return
        self._waiting.pop((store, key), None)
        if store == "saves":
            self._games.setdefault(game_of(key), {})[key] = raw
        else:
            self._write_games()
            self._write(store, key, {key: raw})

    def finish(self) -> Generator[None, None, list[Source]]:
        self._write_games()
        for (store, key), raw in self._waiting.items():
            self._write(store, key, {key: raw})
            yield
        parts = [self._keep(self._head.encode())]
        for section in self._sections.values():
            section.write(_END_OF_SECTION)
            parts += section.parts()
        return [*parts, self._keep(_END.encode())]

    def _write_games(self) -> None:
        """Write the unfinished games before the replays, so that a full file loses only replays."""
        games, self._games = self._games, {}
        for game_id, entry in games.items():
            self._write("saves", game_id, entry)

    def _write(self, store: str, key: str, entry: Entry) -> None:
        place, records = _section_and_records(store, key, entry)
        if place == "damaged":
            records = {name: raw for name, raw in records.items() if name not in self._damaged}
            self._damaged.update(records)
        lines = [_line(name, record) for name, record in records.items()]
        held_as_it_came = records is entry and store in TABLE and store not in SPOOLED
        memory = sum(map(memory_for, entry.values())) if held_as_it_came else 0
        framing = 0 if place in self._sections else len(_heading(place) + _END_OF_SECTION)
        size = sum(len(line) + len(",\n") for line in lines)
        if (
            self._size + framing + size > LARGEST_BACKUP
            or self._values + len(lines) > MOST_VALUES
            or any(len(line) > min(longest_in(place), LONGEST_VALUE) for line in lines)
            or memory > self._room_for_newer
        ):
            self.left_out += 1
            return
        self._size += size
        self._room_for_newer -= memory
        self._values += len(lines)
        section = self._sections.get(place) or self._open(place)
        for line in lines:
            section.write(f",\n{line}" if self._counts[place] else line)
            self._counts[place] += 1

    def _open(self, store: str) -> Spool:
        section = self._sections[store] = Spool(self._keep)
        section.write(_heading(store))
        self._size += len(_heading(store) + _END_OF_SECTION)
        return section


def _heading(store: str) -> str:
    return f',\n"{store}": {{\n'


def _line(key: str, record: object) -> str:
    return f"{json.dumps(key)}: {json.dumps(record, separators=(',', ':'))}"


def _section_and_records(store: str, key: str, entry: Entry) -> tuple[str, Mapping[str, object]]:
    """The section of the file that the entry goes in, and the records to write there."""
    try:
        record = checked(store, key, entry)
    except NewerRecordError:
        longest = longest_in(store)
        if names_a_section(store) and all(can_read(raw, longest) for raw in entry.values()):
            return store, entry
    except DamagedRecordError:
        pass
    else:
        return store, {key: record} if record else {}
    return "damaged", dict(_set_aside(store, entry))


def _set_aside(store: str, records: Mapping[str, object]) -> Iterator[tuple[str, Record]]:
    """The damaged records as text, which is safe to import whatever it holds."""
    for key, raw in records.items():
        if store == "damaged":
            yield key, stamped(text=json.dumps(raw))
        else:
            name, entry = damaged_entry(store, key, raw)
            yield name, stamped(text=json.dumps(entry))

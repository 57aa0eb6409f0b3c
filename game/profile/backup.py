"""The backup file: one JSON object, with a section of records for each store.

It is written and read a record at a time, so that a large one never stalls the page.
"""

import json
import re
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from typing import Any, TypeAlias

from game.decoding import decode_text
from game.errors import InputError
from game.profile.records import (
    DamagedRecordError,
    Fields,
    NewerRecordError,
    Record,
    damaged_entry,
    stamped,
)
from game.profile.results import read_result, result_record
from game.profile.saves import by_game, read_save, read_whole, whole_record
from game.profile.settings import read_setting, setting_record
from game.profile.templates import read_template, template_record
from game.text import _

FORMAT = "minesweeper-backup"
FORMAT_VERSION = 1
LARGEST_BACKUP = 128_000_000
"""Bytes. 20,000 long Expert games take about two thirds of it."""

Backup: TypeAlias = dict[str, dict[str, Record]]
"""Checked records, by store and key. An unfinished game is one record here."""
Stores: TypeAlias = Mapping[str, Mapping[str, object]]
"""Records as a database holds them, by store and key."""

_MOST_RECORDS = 500_000
_LONGEST_RECORD = 4_000_000
_LONGEST_TEXT = 1000

# A record is an object that holds at most flat lists. Matching that shape first keeps deep
# nesting away from the JSON decoder, which would overflow the browser's stack.
_STRING = r'"[^"\\]*+(?:\\.[^"\\]*+)*+"'
_FLAT = rf'[^"\[\]{{}}]++|{_STRING}'
_VALUE = re.compile(rf"\{{(?:{_FLAT}|\[(?:{_FLAT})*+\])*+\}}|{_STRING}|[\w.+-]++")
_KEY = re.compile(rf"\s*+({_STRING})\s*+:\s*+")
_MARK = re.compile(r"\s*+([{},]?)")


def is_backup(name: str, data: bytes) -> bool:
    """Whether it is meant as one, however damaged."""
    return name.lower().endswith(".json") or FORMAT in decode_text(data[:400])


def check_backup_size(size: int) -> None:
    if size > LARGEST_BACKUP:
        message = _("The file is too large. A backup can be up to {size} MB.")
        raise InputError(message.format(size=LARGEST_BACKUP // 1_000_000))


def write_backup(stores: Stores, exported_at: int) -> Generator[None, None, bytes]:
    """A record that cannot be read goes among the damaged, so the file always imports."""
    lines: dict[str, dict[str, bytes]] = {store: {} for store in _CHECKS}
    for store, check in _CHECKS.items():
        for key, own in _entries(store, stores[store]):
            try:
                raw = whole_record(read_save(key, own)) if store == "saves" else own[key]
                if record := check(key, raw):
                    lines[store][key] = _line(key, record)
            except (DamagedRecordError, NewerRecordError):
                for name, kept in _set_aside(store, own):
                    lines["damaged"][name] = _line(name, kept)
            yield
    head = {"format": FORMAT, "version": FORMAT_VERSION, "exported_at": exported_at}
    pieces = [json.dumps(head).removesuffix("}").encode()]
    for store, section in lines.items():
        pieces += f',\n"{store}": {{\n'.encode(), b",\n".join(section.values()), b"\n}"
        yield
    return b"".join([*pieces, b"}\n"])


def read_backup(data: bytes) -> Generator[None, None, Backup]:
    """Every record, checked; or an `InputError` that says what is wrong."""
    check_backup_size(len(data))
    text = decode_text(data)
    if FORMAT not in text:
        raise InputError(_("This file is not a backup of this game."))
    reader = _Reader(text)
    try:
        return (yield from _read_sections(reader))
    except NewerRecordError:
        message = _("This backup is from a newer version. Update the game, then try again.")
    except ValueError:
        message = _("The backup is damaged or cut short at line {line}. Nothing was changed.")
    raise InputError(message.format(line=reader.line))


class _Reader:
    """Walks through JSON objects. Anything unexpected is a `ValueError`."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._at = 0
        self._values = 0

    @property
    def line(self) -> int:
        return self._text.count("\n", 0, self._at) + 1

    def names(self) -> Iterator[str]:
        """The keys of the object that begins here. Read each one's value before the next."""
        if not self._skip("{"):
            raise ValueError("not an object")
        more = not self._skip("}")
        while more:
            yield json.loads(self._take(_KEY)[1])
            more = self._skip(",")
            if not more and not self._skip("}"):
                raise ValueError("unclosed")

    def value(self) -> object:
        self._values += 1
        if self._values > _MOST_RECORDS:
            raise ValueError("too many records")
        return json.loads(self._take(_VALUE)[0])

    def end(self) -> None:
        if self._text[self._at :].strip():
            raise ValueError("more after the end")

    def _skip(self, mark: str) -> bool:
        found = self._take(_MARK)
        if found[1] != mark:
            self._at = found.start(1)
        return found[1] == mark

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str]:
        found = pattern.match(self._text, self._at, self._at + _LONGEST_RECORD)
        if found is None:
            raise ValueError("unexpected text")
        self._at = found.end()
        return found


def _read_sections(reader: _Reader) -> Generator[None, None, Backup]:
    backup: Backup = {}
    head: dict[str, object] = {}
    for name in reader.names():
        if name in backup or name in head:
            raise DamagedRecordError(name)
        if name in _CHECKS:
            records = backup[name] = {}
            for key in reader.names():
                if record := _CHECKS[name](key, reader.value()):
                    records[key] = record
                yield
        else:
            value = head[name] = reader.value()
            if name == "version" and type(value) is int and value > FORMAT_VERSION:
                raise NewerRecordError(value)
            yield
    reader.end()
    Fields(head)
    if head.get("format") != FORMAT or backup.keys() != _CHECKS.keys():
        raise DamagedRecordError("format")
    return backup


def _entries(store: str, records: Mapping[str, object]) -> Iterable[tuple[str, dict[str, object]]]:
    """The stored records that make up each entry of the file."""
    if store == "saves":
        return by_game(records).items()
    return ((key, {key: raw}) for key, raw in records.items())


def _line(key: str, record: Record) -> bytes:
    return f"{json.dumps(key)}: {json.dumps(record, separators=(',', ':'))}".encode()


def _set_aside(store: str, records: Mapping[str, object]) -> Iterator[tuple[str, Record]]:
    """Each as text, which is safe to carry whatever it holds."""
    for key, raw in records.items():
        if store == "damaged":
            yield key, stamped(text=json.dumps(raw))
        else:
            name, entry = damaged_entry(store, key, raw)
            yield name, stamped(text=json.dumps(entry))


def _under(key: str, record: Record) -> Record:
    texts = record["name"], record.get("fingerprint", "")
    if record["id"] != key or max(map(len, texts)) > _LONGEST_TEXT:
        raise DamagedRecordError(key)
    return record


def _setting(name: str, raw: object) -> Record | None:
    value = read_setting(name, raw)
    return None if value is None else setting_record(value)


def _game(key: str, raw: Any) -> Record:
    without_moves = whole_record(read_whole(raw)._replace(moves=()))
    return _under(key, without_moves | {"moves": raw["moves"]})


_CHECKS: dict[str, Callable[[str, object], Record | None]] = {
    "settings": _setting,
    "templates": lambda key, raw: _under(key, template_record(read_template(raw))),
    "saves": _game,
    "results": lambda key, raw: _under(key, result_record(read_result(raw))),
    "replays": _game,
    "damaged": lambda _key, raw: stamped(text=Fields(raw).text("text")),
}
"""For each store, what makes a record afresh from the fields that this release knows."""

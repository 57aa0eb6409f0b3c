"""Stored records: JSON objects that each carry the version of their format."""

import json
from collections.abc import Callable, Mapping
from random import Random
from typing import Any, TypeVar
from zlib import crc32

from game.geometry import TILINGS
from game.geometry.outlines import OUTLINES
from game.rules import Board

VERSION = 3
"""The newest version that this release reads. It added shapes and outlines."""
PLAIN_VERSION = 2
"""The version of a record that holds no shape or outline, so that older releases can read it."""
LARGEST = 2**53 - 1
"""JavaScript holds no larger integer exactly."""
LAST_MOMENT = 250_000_000_000_000
"""The latest time allowed, in ms since 1970. Calendars cannot show years after 9999."""

Record = dict[str, Any]
T = TypeVar("T")


def _exempt_from_floors(record: Record) -> Record:
    """Version 2 needs a minimum 3BV for a best time. Results from before then are exempt."""
    return record | {"exempt": True} if "outcome" in record else record


MIGRATIONS: dict[int, Callable[[Record], Record]] = {1: _exempt_from_floors, 2: lambda it: it}
"""For each old version, the step that brings a record to the next."""


class DamagedRecordError(ValueError):
    pass


class NewerRecordError(ValueError):
    """A newer release wrote this record, so we must not read, change or delete it."""


def stamped(**fields: object) -> Record:
    """A record with these fields, in the oldest version that can hold them."""
    record = {"version": PLAIN_VERSION, **fields}
    for name, value in fields.items():
        if isinstance(value, Board):
            record[name] = [*value.written.values()]
            if not value.plain:
                record["version"] = VERSION
    return record


def damaged_entry(store: str, key: str, raw: object) -> tuple[str, Record]:
    """The key and record that hold a damaged record in the "damaged" store.

    The key includes a checksum, so that two damaged records with the same key are both kept.
    """
    name = f"{store}/{key}/{crc32(json.dumps(raw).encode()):08x}"
    return name, stamped(store=store, key=key, record=raw)


def is_newer(raw: object) -> bool:
    """Whether its version is newer than ours.

    A record of our own version can still prove to be newer when it is read, for example by
    naming a mode that we lack.
    """
    return isinstance(raw, dict) and type(raw.get("version")) is int and raw["version"] > VERSION


def is_word(text: str) -> bool:
    """Whether this could be the name of a mode, a theme or a store in some release."""
    letters = text.replace("-", "").replace("_", "")
    return text[:1].isalpha() and letters.isascii() and letters.isalnum() and len(text) <= 40


class Fields:
    """Reads a record's fields and checks each one, because stored data may hold anything."""

    def __init__(self, raw: object) -> None:
        if not isinstance(raw, dict) or type(raw.get("version")) is not int or raw["version"] < 1:
            raise DamagedRecordError("version")
        if is_newer(raw):
            raise NewerRecordError(raw["version"])
        for version in range(raw["version"], VERSION):
            raw = MIGRATIONS[version](raw)
        self._record: Record = raw

    def has(self, name: str) -> bool:
        return self._record.get(name) is not None

    def of_type(self, name: str, kind: type[T]) -> T:
        value = self._record.get(name)
        if type(value) is not kind:
            raise DamagedRecordError(name)
        return value

    def text(self, name: str) -> str:
        return self.of_type(name, str)

    def switch(self, name: str) -> bool:
        return self.of_type(name, bool)

    def count(self, name: str, most: int = LARGEST) -> int:
        value = self._record.get(name)
        if type(value) is not int or not 0 <= value <= most:
            raise DamagedRecordError(name)
        return value

    def moment(self, name: str) -> int:
        return self.count(name, LAST_MOMENT)

    def parsed(self, name: str, parse: Callable[[str], T]) -> T:
        try:
            return parse(self.text(name))
        except NewerRecordError:
            raise
        except ValueError:
            raise DamagedRecordError(name) from None

    def one_of(self, name: str, known: Mapping[str, T]) -> T:
        """Look the field's word up in `known`. An unknown word may come from a newer release."""
        word = self.text(name)
        if word not in known:
            raise self.unknown(name)
        return known[word]

    def unknown(self, name: str) -> NewerRecordError | DamagedRecordError:
        """The error for a word or an amount that this release does not offer."""
        value = self._record.get(name)
        sound = (
            is_word(value) if type(value) is str else type(value) is int and 0 < value <= LARGEST
        )
        return NewerRecordError(name) if sound else DamagedRecordError(name)

    def board(self, name: str) -> Board:
        match self._record.get(name):
            case [width, height, mines]:
                board = Board(width, height, mines)
            case [width, height, mines, str(shape), str(outline)]:
                board = Board(width, height, mines, shape, outline)
            case _:
                raise DamagedRecordError(name)
        if not type(width) is type(height) is type(mines) is int:
            raise DamagedRecordError(name)
        if board.shape not in TILINGS or (board.outline and board.outline not in OUTLINES):
            sound = is_word(board.shape) and is_word(board.outline or "none")
            raise NewerRecordError(name) if sound else DamagedRecordError(name)
        try:
            return board.checked()
        except ValueError:
            raise DamagedRecordError(name) from None


def new_id(timestamp: int, rng: Random) -> str:
    """A new id. It starts with the time, so ids sort by age."""
    return f"{timestamp:012x}{rng.getrandbits(40):010x}"


def identifier(text: str) -> str:
    """Check a stored id. Keys are built from ids, so an id must not contain a separator."""
    if not (text.isascii() and text.isalnum() and len(text) <= 40):
        raise ValueError(text)
    return text

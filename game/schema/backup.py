"""The backup file: one JSON object, with a section of records for each store.

It is written and read a record at a time, so that a large one neither stalls the page nor fills
its memory.
"""

import json

from game.decoding import decode_text
from game.errors import file_too_large
from game.schema.json_reader import LONGEST_VALUE
from game.schema.records import is_word

FORMAT = "minesweeper-backup"
FORMAT_VERSION = 1
"""The version of the file's layout. Records have their own, and a new section needs no change."""
LARGEST_BACKUP = 1_000_000_000
"""The limit in bytes. An Expert game takes about 3,500."""
LONGEST_RECORD = 1_000_000
"""The limit in characters. Games and damaged records may be longer: see `longest_in`."""
ROOM_FOR_NEWER = 50_000_000
"""How many bytes of memory an import may spend on records from a newer release."""
_BYTES_A_PART = 60

HEAD = ("format", "version", "exported_at")
SPOOLED = ("results", "replays")
"""These stores can be too large for memory, so they are never read all at once."""


def is_backup(name: str, data: bytes) -> bool:
    """Whether the file is meant to be a backup, even if it is damaged."""
    return name.lower().endswith(".json") or FORMAT in decode_text(data[:400])


def check_backup_size(size: int) -> None:
    if size > LARGEST_BACKUP:
        raise file_too_large(LARGEST_BACKUP // 1_000_000)


def longest_in(section: str) -> int:
    return LONGEST_VALUE if section in ("saves", "replays", "damaged") else LONGEST_RECORD


def memory_for(record: object) -> int:
    """About how many bytes of memory the record takes once it is decoded."""
    text = json.dumps(record)
    return len(text) + _BYTES_A_PART * sum(map(text.count, "[{,"))


def names_a_section(name: str) -> bool:
    return is_word(name) and name not in HEAD

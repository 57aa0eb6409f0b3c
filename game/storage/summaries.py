"""A cache of the statistics for all but the latest results, and an index of those results.

It goes straight to the database: `Storage` would keep retrying one that does not fit, and no move
could be saved behind it.
"""

import marshal
from contextlib import suppress
from typing import NamedTuple
from zlib import crc32

from game.schema.records import VERSION, Record, stamped
from game.stats.summary import EDITION
from game.storage.ports import SUMMARY, Changes, Database, StorageError

_KEY = "figures"
_CHANGED = "changed/"
_INDEX = "index/"
_ALL = 100_000
_PARTS_AT_ONCE = 50


class Summary(NamedTuple):
    figures: Record
    """The statistics, as `stats.summary.pack` gives them."""
    last_key: str
    """The summary covers the results up to this key, except for the `loose` ones."""
    loose: list[str]
    games: int
    checksum: int
    """The sum of the checksums of the records that it covers."""
    newest: str
    """The key of the covered result that ended last."""
    index_checksum: int
    """The sum of the checksums of the parts of its index."""


def checksum(value: object) -> int:
    return crc32(marshal.dumps(value, 2))  # type: ignore[arg-type]


def note_of_change(game_id: str) -> Changes:
    """A marker to store with each change to a result, in case the summary covers that result."""
    return {(SUMMARY, _CHANGED + game_id): stamped()}


class Summaries:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def read(self) -> tuple[Summary | None, set[str]]:
        """The summary, if an intact one is stored, and the ids of the results changed since."""
        records: dict[str, object] = {}
        with suppress(StorageError):
            if SUMMARY in await self._database.names():
                records = dict(await self._database.read(SUMMARY, "", _KEY, _ALL))
        summary = _summary_if_intact(records.pop(_KEY, None))
        return summary, {key.removeprefix(_CHANGED) for key in records}

    async def results_within(self, summary: Summary) -> int | None:
        """How many results are stored up to the summary's last key. No record is read."""
        with suppress(StorageError):
            return await self._database.count("results", summary.last_key)
        return None

    async def read_index(self, summary: Summary) -> list[str] | None:
        """The parts of the summary's index, or None if they are not those that it was made with."""
        parts: list[object] = []
        total, after, last = 0, _INDEX, _index_key(summary.games)
        with suppress(StorageError):
            while after < last and (
                batch := await self._database.read(SUMMARY, after, last, _PARTS_AT_ONCE)
            ):
                texts = [raw.get("entries") for _key, raw in batch if isinstance(raw, dict)]
                parts += texts
                total += sum(map(checksum, texts))
                after = batch[-1][0]
        return list(map(str, parts)) if total == summary.index_checksum else None

    async def write(self, summary: Summary, index: dict[int, str], changed: set[str]) -> None:
        """Store the summary, and delete the markers of the changes that it now includes.

        `index` has the new parts, each under the number of its last game.
        """
        values = list(summary)
        notes: Changes = {(SUMMARY, _CHANGED + key): None for key in changed}
        parts = {(SUMMARY, _index_key(end)): stamped(entries=text) for end, text in index.items()}
        with suppress(StorageError):
            record = stamped(values=values, seal=_seal(values))
            await self._database.commit({**notes, **parts, (SUMMARY, _KEY): record})

    async def discard(self) -> None:
        with suppress(StorageError):
            exists = SUMMARY in await self._database.names()
            if exists and (keys := await self._database.last_keys(SUMMARY, _ALL)):
                await self._database.commit({(SUMMARY, key): None for key in keys})


def _index_key(end: int) -> str:
    return f"{_INDEX}{end:08}"


def _seal(values: object) -> int:
    """A checksum that no longer matches if the summary is damaged or our way of counting
    changes.
    """
    return checksum([VERSION, EDITION, values])


def _summary_if_intact(raw: object) -> Summary | None:
    sound = isinstance(raw, dict) and raw.get("seal") == _seal(raw.get("values"))
    return Summary(*raw["values"]) if sound and isinstance(raw, dict) else None

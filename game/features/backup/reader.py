"""Checks a backup from end to end, and keeps what a merge needs of it."""

import json
from collections import defaultdict
from collections.abc import Callable, Container, Mapping

from game.decoding import decode_text
from game.errors import InputError
from game.features.backup.endings import Ending, ending_of
from game.runtime.clock import Clock
from game.runtime.slices import SLICE_MS
from game.schema.backup import (
    FORMAT,
    FORMAT_VERSION,
    HEAD,
    LONGEST_RECORD,
    ROOM_FOR_NEWER,
    SPOOLED,
    check_backup_size,
    longest_in,
    memory_for,
    names_a_section,
)
from game.schema.json_reader import JsonReader, TooLargeError
from game.schema.records import DamagedRecordError, NewerRecordError, Record
from game.schema.saves import by_game, game_of
from game.schema.spool import SLICE, Keep, Source, Spool
from game.schema.stores import TABLE, WAITING, Entry, checked, is_whole
from game.text import _

IN_SPOOL: Record = {}
"""A placeholder for a record that waits in the spool, because the merge need not look at it."""


class Backup:
    """A checked backup.

    Results, replays, damaged records and unknown sections can be of any size, so they wait in a
    spool, outside Python's heap.
    """

    def __init__(self, keep: Keep) -> None:
        self.spool = Spool(keep)
        self.endings: dict[str, Ending] = {}
        self.replays: dict[str, bool] = {}
        """For each replay's key, whether a newer release wrote it."""
        self.assisted_replays: set[str] = set()
        self.known: defaultdict[str, dict[str, Record]] = defaultdict(dict)
        """The checked records of the other stores. An unfinished game is one record here."""
        self.newer: defaultdict[str, dict[str, Entry]] = defaultdict(dict)
        """A newer release's records in those stores, exactly as they came."""
        self.has_newer = False
        self._room = ROOM_FOR_NEWER

    def make_room_for(self, raw: object) -> None:
        """Count the memory of a record that is held unchecked, and raise if there is no room
        left.
        """
        self._room -= memory_for(raw)
        if self._room < 0:
            raise NewerRecordError("room")

    def admit(self, store: str, key: str, entry: Entry) -> None:
        try:
            record, newer = checked(store, key, entry), False
        except NewerRecordError:
            json.dumps(entry, allow_nan=False)  # Python reads numbers that a browser will not.
            record, newer = entry.get(key), True
            self.has_newer = True
        if store in SPOOLED:
            self._put_away(store, key, record)
            if store == "results":
                self.endings[key] = ending_of(record)
            else:
                self.replays[key] = newer
                if record and not newer and record["assisted"]:
                    self.assisted_replays.add(key)
        elif store not in TABLE:
            self._put_away(WAITING, f"{store}/{key}", record)
            self.newer[store][key] = {key: IN_SPOOL}
        elif newer:
            if store != "saves" or is_whole(key, entry):  # Pages were counted as they came.
                self.make_room_for(entry[key])
            self.newer[store][key] = entry
        elif store == "damaged":
            self._put_away(store, key, record)
            self.known[store][key] = IN_SPOOL
        elif record:
            self.known[store][key] = record

    def had_help(self, game_id: str) -> bool:
        """Help taken in an abandoned game's replay is marked there, and not on its result."""
        save, ending = self.known["saves"].get(game_id), self.endings.get(game_id)
        in_play = (save and save["assisted"]) or (ending and ending.assisted)
        return bool(in_play) or game_id in self.assisted_replays

    def _put_away(self, store: str, key: str, record: object) -> None:
        self.spool.write(json.dumps([store, key, record]) + "\n")


async def unspool(
    part: Source, wanted: Mapping[str, Container[str]]
) -> dict[tuple[str, str], Record]:
    """The records in a part of a backup's spool whose keys are wanted for their store."""
    lines = map(json.loads, (await part.read(0, part.size)).splitlines())
    return {(store, key): record for store, key, record in lines if key in wanted[store]}


async def read_backup(
    file: Source, keep: Keep, clock: Clock, report: Callable[[float], object]
) -> Backup:
    """Read and check every record. Raises an `InputError` that says what is wrong."""
    check_backup_size(file.size)
    beginning = await file.read(0, SLICE)
    reading = _Reading(JsonReader(file, beginning), Backup(keep), clock, report)
    try:
        return await reading.sections()
    except InputError:
        raise
    except NewerRecordError:
        message = _("This backup is from a newer version. Update the game, then try again.")
    except TooLargeError:
        message = _(
            "Part of the backup is too large or damaged (line {line}). Nothing was changed. "
            "Update the game, or export the backup again."
        )
    except ValueError:
        message = _(
            "The backup is damaged or cut short at line {line}. Nothing was changed. "
            "Export the backup again, or try another one."
        )
    if reading.seen.get("format") != FORMAT and FORMAT not in decode_text(beginning):
        message = _(
            "This file is not a backup of this game. "
            "Look for one with “minesweeper-backup” in its name."
        )
    raise InputError(message.format(line=reading.line))


class _Reading:
    def __init__(
        self, reader: JsonReader, backup: Backup, clock: Clock, report: Callable[[float], object]
    ) -> None:
        self._reader = reader
        self._backup = backup
        self._clock = clock
        self._report = report
        self._pause_at = clock.now() + SLICE_MS
        self._line_of_game = 0
        self.seen: dict[str, object] = {}

    @property
    def line(self) -> int:
        return self._line_of_game or self._reader.line

    async def sections(self) -> Backup:
        reader, seen = self._reader, self.seen
        await reader.enter()
        while (name := await reader.name()) is not None:
            if name in seen:
                raise DamagedRecordError(name)
            seen[name] = None
            if name == "saves":
                await self._saves()
            elif name in TABLE or (reader.at_object and names_a_section(name)):
                await self._section(name)
            else:
                value = await reader.value(LONGEST_RECORD)
                seen[name] = value if name in HEAD else None
                if name == "version" and type(value) is int and value > FORMAT_VERSION:
                    raise NewerRecordError(value)
            await self._let_the_page_paint()
        await reader.end()
        version = seen.get("version")
        if seen.get("format") != FORMAT or type(version) is not int or version < 1:
            raise DamagedRecordError("format")
        return self._backup

    async def _section(self, store: str) -> None:
        await self._reader.enter()
        while (key := await self._reader.name()) is not None:
            self._backup.admit(store, key, {key: await self._reader.value(longest_in(store))})
            await self._let_the_page_paint()

    async def _saves(self) -> None:
        """Read the unfinished games. One game may be spread over several records, in any order."""
        saves, lines = {}, {}
        await self._reader.enter()
        while (key := await self._reader.name()) is not None:
            line, raw = self._reader.line, await self._reader.value(longest_in("saves"))
            if key == game_of(key) and is_whole(key, {key: raw}):
                self._backup.admit("saves", key, {key: raw})
            else:
                self._backup.make_room_for(raw)
                lines[key], saves[key] = line, raw
            await self._let_the_page_paint()
        for game_id, entry in by_game(saves).items():
            self._line_of_game = lines[min(entry)]
            self._backup.admit("saves", game_id, entry)
            await self._let_the_page_paint()
        self._line_of_game = 0

    async def _let_the_page_paint(self) -> None:
        self._report(self._reader.share_read)
        if self._clock.now() >= self._pause_at:
            await self._clock.pause()
            self._pause_at = self._clock.now() + SLICE_MS

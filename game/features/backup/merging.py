"""What a backup changes on a device that has records of its own."""

from collections import Counter, defaultdict
from collections.abc import Callable, Generator, Iterator
from functools import partial
from operator import attrgetter
from typing import TypeVar

from game.features.backup.endings import Ending, ending_of, first_id
from game.features.backup.reader import Backup
from game.features.backup.recount import Copies, recount
from game.schema.records import DamagedRecordError, NewerRecordError, Record
from game.schema.results import Outcome, result_record
from game.schema.saves import SavedGame, by_game, read_whole, save_records
from game.schema.settings import SWITCHES, mode_of_switches, setting_record
from game.schema.stores import TABLE, WAITING, Entry, reading_unfinished
from game.steps import finish
from game.storage.ports import Address

T = TypeVar("T")


class Device:
    """What a merge with this backup needs to know of the device's own records."""

    def __init__(self, backup: Backup) -> None:
        self._backup = backup
        self.records: defaultdict[str, dict[str, object]] = defaultdict(dict)
        """The records by store and key, except results. A replay is None unless it might change."""
        self.endings: dict[str, Ending] = {}
        self.assisted_replays: set[str] = set()

    def note(self, store: str, key: str, raw: object) -> None:
        """Take note of a record. All results must be noted before the replays."""
        if store == "results":
            own, theirs = ending_of(raw), self._backup.endings.get(key)
            # Equal results share one object, to save memory.
            self.endings[key] = theirs if theirs and theirs == own else own
        else:
            self.records[store][key] = (
                None if store == "replays" and self._replay_stays(key) else raw
            )
            if store == "replays" and isinstance(raw, dict) and raw.get("assisted") is True:
                self.assisted_replays.add(key)

    def _replay_stays(self, key: str) -> bool:
        own, theirs = self.endings.get(key), self._backup.endings.get(key)
        resumed = key in self._backup.known["saves"]
        if own and own.abandoned and self._backup.had_help(key):
            return False
        return not (own and (resumed or (theirs and theirs.replaces(own))))


class Merge:
    """Plans the changes that an import makes.

    A record on the device that is damaged or from a newer release is never overwritten.
    """

    def __init__(self, device: Device, backup: Backup) -> None:
        self._local, self._endings = device.records, device.endings
        self._assisted_replays = device.assisted_replays
        self._backup = backup
        self._saves = by_game(self._local["saves"])
        self.changes: dict[Address, Record | None] = {}
        self.spooled: dict[str, set[str]] = {"results": set(), "replays": set()}
        """The keys to take from the backup's spool, once `changes` are made."""
        self._replay_edits: dict[str, Record] = {}
        """The fields to change in a replay from the spool. With a new id, it gets a new key too."""
        self.taken: Counter[str] = Counter()
        """For each store, how many of the backup's records are taken; a later release's count as
        "newer". "recounted" means that no result is new, but some count differently, and "assisted"
        counts the device's own games that the backup shows to have had help."""
        self.games: set[str] = set()
        """The ids of the unfinished games that change or end."""
        self._ids_here: dict[str, str] = {}
        """For a game that ended on both sides, the id that the backup's result has here."""

    def plan(self) -> Generator[None, None, None]:
        backup = self._backup
        steps: dict[str, Callable[[str, Record], None]] = {
            "settings": partial(self._setting, fresh=self._is_fresh()),
            "saves": self._save,
        }
        # A game's result, replay and save depend on each other, in that order.
        for key, ending in backup.endings.items():
            self._result(key, ending)
            yield
        for key, newer in backup.replays.items():
            self._replay(key, newer=newer)
            yield
        for store in dict.fromkeys([*TABLE, *backup.newer]):
            for key, entry in backup.newer[store].items():
                self._keep_newer(store, key, entry)
                yield
            step = steps.get(store, partial(self._ordinary_record, store))
            for key, record in backup.known[store].items():
                step(key, record)
                yield
        self._mode_of_an_old_backup(steps["settings"])
        yield from self._keep_help()
        yield from self._keep_what_counted()

    def with_replays_edited(self, records: dict[Address, Record]) -> dict[Address, Record]:
        """Records from the spool, as they are to be stored."""
        edits = self._replay_edits
        for key in [key for store, key in records if store == "replays" and key in edits]:
            replay = records.pop(("replays", key)) | edits[key]
            records["replays", replay["id"]] = replay
        return records

    def _keep_help(self) -> Generator[None, None, None]:
        """A game that can still be won is assisted if it had help on either side."""
        for key in self._saves:
            untouched = ("saves", key) not in self.changes
            own = self._own_save(key) if untouched and self._backup.had_help(key) else None
            if own and not own.setup.assisted:
                self._write_save(_assisted(own))
                self.taken["assisted"] += 1
            yield
        for key in self.spooled["replays"]:
            theirs = self._backup.endings.get(key)
            newer = self._backup.replays[key]  # A newer release's record is never changed.
            if theirs and theirs.abandoned and not newer and self._had_help(key):
                self._replay_edits.setdefault(key, {})["assisted"] = True
            yield
        for key, ending in self._endings.items():
            if ending.abandoned and self._backup.had_help(key):
                self._mark_own_replay_assisted(key)
            yield

    def _mark_own_replay_assisted(self, key: str) -> None:
        raw = self._local["replays"].get(key)
        record = _readable(lambda: TABLE["replays"].check(key, raw))
        if record and not record["assisted"] and ("replays", key) not in self.changes:
            self.changes["replays", key] = record | {"assisted": True}
            self.taken["assisted"] += 1

    def _had_help(self, key: str) -> bool:
        ending, save = self._endings.get(key), self._own_save(key)
        here = (ending and ending.assisted) or (save and save.setup.assisted)
        return bool(here) or key in self._assisted_replays or self._backup.had_help(key)

    def _keep_what_counted(self) -> Generator[None, None, None]:
        if not self._endings or self._endings == self._backup.endings:
            return
        games: list[Copies] = []
        for game in self._copies():
            games.append(game)
            yield
        games.sort(key=attrgetter("id"))
        yield
        games.sort(key=attrgetter("ended_at"))
        for key, result in (yield from recount(games)).items():
            if not self.taken["results"]:
                self.taken["recounted"] = 1
            self.spooled["results"].discard(key)
            self.changes["results", key] = result_record(result)

    def _copies(self) -> Iterator[Copies]:
        """Every readable result of either side, under the id that it has after the merge."""
        spooled, paired = self.spooled["results"], {}
        for their_key, theirs in self._backup.endings.items():
            key = self._ids_here.get(their_key, their_key)
            if _is_same(self._endings.get(key), theirs):
                paired[key] = theirs
            elif theirs.outcome:
                taken = key in spooled or key != their_key
                yield Copies(theirs.ended_at, key, None, theirs, theirs if taken else None)
        for key, own in self._endings.items():
            if own.outcome:
                gone = key in spooled or ("results", key) in self.changes
                yield Copies(own.ended_at, key, own, paired.get(key), None if gone else own)

    def _mode_of_an_old_backup(self, offer: Callable[[str, Record], None]) -> None:
        """Carry over the mode of a first-release backup, which has switches in place of `mode`.

        This is needed only if the device has a `mode`, which would otherwise hide those
        switches.
        """
        theirs = {name: record["value"] for name, record in self._backup.known["settings"].items()}
        outranked = "mode" in self._local["settings"] and "mode" not in theirs
        if outranked and (mode := mode_of_switches(theirs)):
            offer("mode", setting_record(mode))

    def _is_fresh(self) -> bool:
        games = map(self._own_save, self._saves)
        return not self._endings and not any(g and g.setup.started_at for g in games)

    def _setting(self, name: str, record: Record, *, fresh: bool) -> None:
        local = self._local["settings"]
        if name == "mode" and not fresh and not local.keys().isdisjoint(SWITCHES):
            return  # The player chose one here, under the first release.
        own = local.get(name)
        differs = _readable(lambda: TABLE["settings"].check(name, own)) != record
        wanted = own is None or (fresh and differs and not self._is_newer("settings", name))
        if wanted and name != "current":
            self._take("settings", name, record)

    def _ordinary_record(self, store: str, key: str, record: Record) -> None:
        if key in self._local[store]:
            check, replaces = TABLE[store]
            own = _readable(lambda: check(key, self._local[store][key]))
            if not (own and replaces and replaces(record, own)):
                return
        self._take(store, key, record)

    def _keep_newer(self, store: str, key: str, entry: Entry) -> None:
        """Take a newer release's record only if the device has none, since we cannot compare
        them.
        """
        if store not in TABLE:
            store, key, entry = WAITING, f"{store}/{key}", {f"{store}/{key}": entry[key]}
        if store == "saves":
            free = self._has_no_game(key)
        else:
            free = key not in self._local[store] and (store, key) != ("settings", "current")
        if free:
            self.changes |= {(store, name): raw for name, raw in entry.items()}
            self.taken["newer"] += 1

    def _has_no_game(self, key: str) -> bool:
        return key not in self._saves and key not in self._endings

    def _result(self, key: str, theirs: Ending) -> None:
        own, saved = self._endings.get(key), self._own_save(key)
        if theirs.outcome is None:
            if self._has_no_game(key):
                self._take_spooled("results", key, newer=True)
            return
        for here in first_id(key), theirs.second_id(key):
            if here != key and _is_same(self._endings.get(here), theirs):
                self._ids_here[key] = here
                return
        if own and not theirs.replaces(own):
            if own.outcome and theirs.outcome is Outcome.WON and not _is_same(own, theirs):
                self._add_second_ending(key, theirs)
            return
        if theirs.abandoned and any(map(theirs.goes_on_in, (saved, self._their_save(key)))):
            return
        if own:
            self._drop_replay(key)
        self._take_spooled("results", key, newer=False)
        if saved and not theirs.goes_on_in(saved):
            self._drop_save(key)

    def _add_second_ending(self, key: str, win: Ending) -> None:
        """Keep a win beside another ending of the same game, since either may hold a record."""
        second = win.second_id(key)
        if second not in self._endings:
            self._ids_here[key] = second
            self._take("results", second, result_record(win.result(second)))

    def _replay(self, key: str, *, newer: bool) -> None:
        if here := self._ids_here.get(key):  # The replay follows its result to the other id.
            if not newer and here not in self._local["replays"]:
                self._replay_edits[key] = {"id": here}
                self._take_spooled("replays", key, newer=False)
            return
        own, theirs = self._endings.get(key), self._backup.endings.get(key)
        same_result = own is theirs is None or _is_same(own, theirs)
        fits = same_result or key in self.spooled["results"]
        if fits and (key not in self._local["replays"] or ("replays", key) in self.changes):
            self._take_spooled("replays", key, newer=newer)

    def _save(self, key: str, record: Record) -> None:
        saved = read_whole(record)
        if not saved.setup.started_at:  # Nothing lists a board that was never opened.
            return
        endings = self._backup.endings if key in self.spooled["results"] else self._endings
        ending = endings.get(key)
        if ending and not ending.goes_on_in(saved):
            return
        if key in self._saves:
            own = self._own_save(key)
            if own is None or _progress(own) >= _progress(saved):
                return
            self._drop_save(key)
        if ending and ending.abandoned:
            self.changes["results", key] = None
            self._drop_replay(key)
        self._write_save(_assisted(saved) if self._had_help(key) else saved)
        self.taken["saves"] += 1

    def _write_save(self, saved: SavedGame) -> None:
        self.changes |= {("saves", name): page for name, page in save_records(saved).items()}
        self.games.add(saved.setup.id)

    def _is_newer(self, store: str, key: str) -> bool:
        try:
            TABLE[store].check(key, self._local[store][key])
        except (DamagedRecordError, NewerRecordError) as error:
            return isinstance(error, NewerRecordError)
        return False

    def _own_save(self, key: str) -> SavedGame | None:
        records = self._saves.get(key, {})
        return _readable(lambda: finish(reading_unfinished(key, records))) if records else None

    def _their_save(self, key: str) -> SavedGame | None:
        record = self._backup.known["saves"].get(key)
        return read_whole(record) if record else None

    def _drop_replay(self, key: str) -> None:
        if key in self._local["replays"] and not self._is_newer("replays", key):
            self.changes["replays", key] = None

    def _take_spooled(self, store: str, key: str, *, newer: bool) -> None:
        self.spooled[store].add(key)
        self.taken["newer" if newer else store] += 1

    def _drop_save(self, key: str) -> None:
        self.changes |= {("saves", name): None for name in self._saves[key]}
        self.games.add(key)

    def _take(self, store: str, key: str, record: Record) -> None:
        self.changes[store, key] = record
        self.taken[store] += 1


def _assisted(saved: SavedGame) -> SavedGame:
    return saved._replace(setup=saved.setup._replace(assisted=True))


def _is_same(own: Ending | None, theirs: Ending | None) -> bool:
    return own is not None and theirs is not None and own.packed == theirs.packed


def _readable(read: Callable[[], T]) -> T | None:
    try:
        return read()
    except (DamagedRecordError, NewerRecordError):
        return None


def _progress(saved: SavedGame) -> tuple[bool, int, int]:
    return bool(saved.setup.started_at), len(saved.moves), saved.elapsed_ms

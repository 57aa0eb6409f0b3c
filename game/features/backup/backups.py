"""Making a backup of what is stored, and merging one in."""

from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

from game.errors import InputError
from game.features.backup.merging import Device, Merge
from game.features.backup.reader import IN_SPOOL, Backup, read_backup, unspool
from game.features.backup.writer import BackupWriter
from game.runtime.clock import Clock
from game.runtime.slices import in_slices
from game.schema.spool import Keep, Source
from game.schema.stores import TABLE, WAITING
from game.session.app import App
from game.session.session import Session
from game.storage.database import Storage
from game.storage.history import History
from game.storage.ports import Bulk, Changes, StorageError, StorageFullError, Tabs
from game.storage.preferences import Preferences
from game.text import _

Report = Callable[[float], object]
"""A function that is told, many times, what share of the work is done."""

_CHECKING = 0.6
"""About the share of an import that checking the file takes."""


class Export(NamedTuple):
    parts: list[Source]
    complete: bool
    """False if a read failed: it then holds only what could be read or was still in memory."""
    left_out: int
    """How many records would have taken the file past what can be imported."""


class Backups(NamedTuple):
    storage: Storage
    session: Session
    reload: Callable[[], Awaitable[object]]
    """Loads the current game again from storage."""
    preferences: Preferences
    history: History
    clock: Clock
    tabs: Tabs
    bulk: Bulk
    """An import writes straight to the database.

    `Storage` would keep retrying an import that does not fit, and no move could be saved until
    it did.
    """
    keep: Keep

    @classmethod
    def of(cls, app: App, bulk: Bulk, keep: Keep) -> "Backups":
        return cls(
            storage=app.stores.storage,
            session=app.session,
            reload=app.autosave.take_again,
            preferences=app.stores.preferences,
            history=app.stores.history,
            clock=app.clock,
            tabs=app.stores.tabs,
            bulk=bulk,
            keep=keep,
        )

    async def export(self, report: Report) -> Export:
        stores, complete = await self.storage.names()
        writer = BackupWriter(self.keep, self.clock.timestamp(), stores)

        def add(store: str, key: str, raw: object) -> None:
            writer.add(store, key, raw)
            report(writer.share_written)

        for store in dict.fromkeys([WAITING, *stores]):
            complete &= await self.storage.scan(store, "", partial(add, store), sliced=True)
        parts = await in_slices(writer.finish(), self.clock)
        return Export(parts, complete, writer.left_out)

    async def merge(self, file: Source, report: Report) -> Counter[str]:
        """Import the file, and count what each store took, as well as the lessons and puzzles.

        After an `InputError` nothing has changed.
        """
        backup = await read_backup(
            file, self.keep, self.clock, lambda share: report(share * _CHECKING)
        )
        try:
            merge = await self._plan(backup)
            if backup.has_newer:
                self.storage.imported_newer.emit()
            if merge.taken:
                await self._apply(merge, backup.spool.parts(), report)
        except StorageFullError:
            raise InputError(
                _(
                    "Storage is full, so nothing was imported. "
                    "Free some space on this device, then try again."
                )
            ) from None
        except StorageError:
            raise InputError(
                _(
                    "The browser isn’t letting the game save, so nothing was imported. "
                    "Reload, then try again."
                )
            ) from None
        return merge.taken + _learnt(merge.changes)

    async def _plan(self, backup: Backup) -> Merge:
        while True:
            game, moves = self.session.game, len(self.session.game.events)
            game_id = self.session.setup.id
            device = Device(backup)
            stores, complete = await self.storage.names()
            for store in stores:
                visit = partial(_note, device, store)
                complete &= await self.storage.scan(store, "", visit, sliced=True)
            if not complete or self.storage.trouble:
                raise self.storage.trouble or StorageError("incomplete")
            merge = Merge(device, backup)
            await in_slices(merge.plan(), self.clock)
            played_meanwhile = self.session.game is not game or len(game.events) != moves
            if not (played_meanwhile and merge.games & {game_id, self.session.setup.id}):
                return merge

    async def _apply(self, merge: Merge, parts: list[Source], report: Report) -> None:
        held = {at: record for at, record in merge.changes.items() if record is not IN_SPOOL}
        wanted = defaultdict(set, merge.spooled)
        for store, key in merge.changes.keys() - held:
            wanted[store].add(key)

        async def changes() -> Changes:
            return held

        async def spooled(index: int) -> Changes:
            report(_CHECKING + (1 - _CHECKING) * index / len(parts))
            return merge.with_replays_edited(await unspool(parts[index], wanted))

        from_spool = {store for store, keys in wanted.items() if keys}
        stores = from_spool | {store for store, _key in merge.changes}
        batches = [partial(spooled, index) for index in range(len(parts)) if from_spool]
        session = self.session
        # Whichever tab has one of these games lets go of it, this tab included.
        for game_id in merge.games:
            self.tabs.tell("taken", game_id)
        if session.setup.id in merge.games:
            session.pause()
            self.tabs.heard.emit("taken", session.setup.id)
        try:
            await self.bulk.commit_all(stores, [changes, *batches])
        finally:
            if session.elsewhere and session.setup.id in merge.games:
                await self.reload()
        if merge.taken["settings"]:
            await self.preferences.load(skip=("current",))
        await self.history.start_afresh()
        self.history.replaced.emit()
        if "results" in from_spool:
            self.tabs.tell("results")
        if merge.taken["learning"]:
            self.tabs.tell("learning")
        self.storage.written.emit(held)
        self.storage.stored.emit(held)


def describe_import(taken: Counter[str], number: Callable[[int], str]) -> str:
    """What to tell the player, given what `Backups.merge` returned."""
    sentences = {
        "results": _("Finished games: {count}."),
        "saves": _("Unfinished games: {count}."),
        "templates": _("Templates: {count}."),
        "lessons": _("Lessons: {count}."),
        "puzzles": _("Puzzles: {count}."),
        "levels": _("Levels: {count}."),
    }
    added = [words.format(count=number(taken[it])) for it, words in sentences.items() if taken[it]]
    if added:
        return " ".join([_("Backup imported."), *added])
    if taken["recounted"]:
        return _("Backup imported. It brought back a record or a streak.")
    if taken:
        return _("Backup imported. It added no new games.")
    return _("Everything in this backup is here already.")


def _note(device: Device, store: str, key: str, raw: object) -> None:
    """Note a record of the device.

    For a damaged one, or one of an unknown store, the key is enough.
    """
    device.note(store, key, raw if store in TABLE and store != "damaged" else None)


def _learnt(changes: Changes) -> Counter[str]:
    """Count the new lessons, puzzles and levels. Each counts once, however often it was tried."""
    keys = (key.split("/") for store, key in changes if store == "learning")
    kinds = Counter(kind for kind, _name in {tuple(parts[:2]) for parts in keys if len(parts) > 1})
    return Counter(lessons=kinds["lesson"], puzzles=kinds["puzzle"], levels=kinds["level"])

"""The database, made dependable: a change is held in memory until it is known to be stored."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from game.runtime.clock import Clock
from game.runtime.signals import Signal, call_each
from game.runtime.slices import in_slices
from game.runtime.tasks import Future, Latest, Task, begun
from game.schema.records import Record, is_newer
from game.storage.ports import STORES, SUMMARY, Address, Changes, Database, StorageError

BATCH = 200
"""How many records are read at a time. It is few enough to decode between two frames."""
RETRY_MS = (250, 1000, 2000, 4000)

_LAST_KEY = "\uffff"
_Visit = Callable[[str, object], object]


class Storage:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        self._unsaved: dict[Address, Record | None] = {}
        self._writes = 0
        self._written_in: dict[Address, int] = {}
        self._missed_reads: set[str] = set()
        self._retry, self._delayed = Latest(), Latest()
        self._failures = 0
        self.trouble: StorageError | None = None
        """Why the last read or write failed; None while all is well."""
        self.changed = Signal[()]()
        """`trouble` or `saved` may have changed."""
        self.written = Signal[Changes]()
        """Reads now show these changes, whether or not they are stored yet."""
        self.stored = Signal[Changes]()
        self.readable = Signal[str]()
        """Gives the name of a store that could not be read earlier and is worth reading again."""
        self.imported_newer = Signal[()]()
        """An imported backup held records from a newer release."""
        self.before_retry: list[Callable[[], Awaitable[None]]] = []
        """These run before a retry, and may withdraw changes that went out of date while they
        waited.
        """

    @property
    def saved(self) -> bool:
        return not self._unsaved

    def write(self, changes: Changes, *, delayed: bool = False) -> None:
        """Store these changes together, now or as soon as the database allows.

        A `delayed` write lets the page paint first, though reads show it at once. The next write of
        either kind ends the delay, so only the latest changes are ever held back.
        """
        if delayed and self._delayed.running:
            self._commit_now()
        self._writes += 1
        self._unsaved.update(changes)
        self._written_in.update(dict.fromkeys(changes, self._writes))
        # A listener that fails must not keep the changes from the database.
        written = partial(self.written.emit, changes)
        call_each([self.changed.emit, self._commit_soon if delayed else self._commit_now, written])

    async def flush(self) -> bool:
        """Store everything that is unsaved now. Returns False if some of it is still unsaved."""
        if self._unsaved:
            await self._commit()
        return self.saved

    def withdraw(self, store: str, prefix: str) -> None:
        """Drop unsaved records that another tab has made out of date.

        Unsaved deletions are kept.
        """
        for key, record in self._unsaved_in(store, prefix).items():
            if record is not None:
                self._forget((store, key))
        self.changed.emit()

    async def scan(
        self, store: str, prefix: str, visit: _Visit, *, sliced: bool = False, since: str = ""
    ) -> bool:
        """Visit each record with this key prefix, unsaved ones too. Returns False if a read failed.

        Slow visits should be `sliced`, which lets the page paint between them. With `since`,
        the keys below `prefix + since` are left out.
        """
        unsaved = self._unsaved_in(store, prefix)
        complete = True
        try:
            await self._scan_stored(
                store,
                prefix,
                lambda key, raw: key in unsaved or visit(key, raw),
                sliced=sliced,
                since=since,
            )
        except StorageError as error:
            complete = False
            self._missed_reads.add(store)
            self._fail(error)
        for key, record in unsaved.items():
            if record is not None and key >= prefix + since:
                visit(key, record)
        return complete

    async def read(self, store: str, prefix: str = "") -> tuple[dict[str, object], bool]:
        records: dict[str, object] = {}
        complete = await self.scan(store, prefix, records.__setitem__)
        return records, complete

    async def last_keys(self, store: str, limit: int) -> list[str]:
        """The highest keys first, unsaved ones too.

        If the database fails, only the unsaved ones.
        """
        keys: set[str] = set()
        with suppress(StorageError):
            keys.update(await self._database.last_keys(store, limit))
        unsaved = self._unsaved_in(store, "")
        kept = (key for key in keys.union(unsaved) if unsaved.get(key, key) is not None)
        return sorted(kept, reverse=True)[:limit]

    async def names(self) -> tuple[list[str], bool]:
        """The names of all stores, even a newer release's, and whether the database answered."""
        names, complete = dict.fromkeys(STORES), True
        try:
            names |= dict.fromkeys(await self._database.names())
        except StorageError as error:
            self._fail(error)
            complete = False
        return [name for name in names if name != SUMMARY], complete

    async def read_stored(self, store: str, prefix: str) -> dict[str, object]:
        """The records as other tabs see them, without our unsaved changes.

        May raise `StorageError`.
        """
        records: dict[str, object] = {}
        await self._scan_stored(store, prefix, records.__setitem__)
        return records

    async def _scan_stored(
        self, store: str, prefix: str, visit: _Visit, *, sliced: bool = False, since: str = ""
    ) -> None:
        first = prefix + since
        after = first[:-1] + chr(ord(first[-1]) - 1) + _LAST_KEY if first else ""

        def read(after: str) -> Future[list[tuple[str, object]]]:
            return begun(partial(self._database.read, store, after, prefix + _LAST_KEY, BATCH))

        coming = read(after)
        while batch := await coming:
            if more := len(batch) == BATCH:
                coming = read(batch[-1][0])  # The database works while these are visited.
            if sliced:
                await in_slices((visit(key, raw) for key, raw in batch), self._clock)
            else:
                for key, raw in batch:
                    visit(key, raw)
            if not more:
                break

    def _unsaved_in(self, store: str, prefix: str) -> dict[str, Record | None]:
        return {
            key: record
            for (name, key), record in self._unsaved.items()
            if name == store and key.startswith(prefix)
        }

    def _forget(self, address: Address) -> None:
        self._unsaved.pop(address, None)
        self._written_in.pop(address, None)

    def _commit_now(self) -> None:
        Task(self._commit())

    def _commit_soon(self) -> None:
        self._delayed.start(self._commit_after_pause())

    async def _commit_after_pause(self) -> None:
        # This waits for no frame and no timer, because a hidden tab may get neither.
        await self._clock.pause()
        if self._unsaved:
            self._commit_now()

    async def _commit(self) -> None:
        self._delayed.cancel()
        try:
            if "settings" in self._missed_reads:
                await self._spare_newer_settings()
            if self.trouble:
                for review in self.before_retry:
                    await review()
            # Every unsaved change is included, so a later one is never stored without an earlier
            # one.
            changes, writes = dict(self._unsaved), self._writes
            await self._database.commit(changes)
        except StorageError as error:
            self._fail(error)
            return
        for address in changes:
            if self._written_in.get(address, 0) <= writes:
                self._forget(address)
        self.trouble = None
        if changes:
            self._failures = 0
        missed, self._missed_reads = self._missed_reads, set()
        readable = (partial(self.readable.emit, store) for store in sorted(missed))
        call_each([partial(self.stored.emit, changes), self.changed.emit, *readable])

    async def _spare_newer_settings(self) -> None:
        """Do not overwrite a newer release's settings that we failed to read at the start.

        Only settings run this risk, because every other key is one that we have read or made
        ourselves.
        """
        for key, raw in (await self.read_stored("settings", "")).items():
            if is_newer(raw):
                self._forget(("settings", key))

    def _fail(self, error: StorageError) -> None:
        self.trouble = error
        self._retry.start(self._try_again(RETRY_MS[min(self._failures, len(RETRY_MS) - 1)]))
        self._failures += 1
        self.changed.emit()

    async def _try_again(self, delay_ms: int) -> None:
        await self._clock.sleep(delay_ms)
        if self.trouble or self._unsaved:
            self.write({})

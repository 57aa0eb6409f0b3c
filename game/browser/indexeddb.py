"""The real `Database`, kept in IndexedDB."""

import json
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Self

from js import JSON, clearTimeout, document, setTimeout, window
from pyodide.ffi import JsException

from game.browser.interop import Js, callback, plain
from game.runtime.tasks import Future
from game.schema.stores import WAITING
from game.storage.ports import (
    STORES,
    SUMMARY,
    Changes,
    StorageBlockedError,
    StorageError,
    StorageFullError,
)

PATIENCE_MS = 4000
"""How long to wait for the database, because some browsers neither answer nor fail."""
_PATIENCE_PER_RECORD_MS = 10
_PATIENCE_WHEN_BLOCKED_MS = 500
"""A short wait is still needed, because a tab that has let go may be finishing a write."""
_MANY = 1000
_BATCH = 40
_OPENING = -1
_FRAME = "storage-frame"


class IndexedDb:
    def __init__(self, name: str) -> None:
        self._name = name
        self._connection: Js = None
        self._opening: Future[None] | None = None
        self._stuck: StorageError | None = None
        self._upgrading = False
        self._timer: Js = None
        self._tickets = count()
        self._transactions: dict[int, Future[None]] = {}
        self._flushed = plain({"durability": "strict"})
        self._on_upgrade = callback(_upgrade)
        self._on_blocked = callback(lambda _event: self._wait(_PATIENCE_WHEN_BLOCKED_MS))
        self._on_open = callback(self._opened)
        self._on_close = callback(lambda _event: self._disconnect())
        self._on_cursor = callback(_take_last_keys)
        self._on_end = callback(self._ended)
        self._on_timeout = callback(self._timed_out)

    async def names(self) -> list[str]:
        if self._connection is None:
            await self._connect()
        return _names(self._connection)

    async def read(self, store: str, after: str, last: str, limit: int) -> list[tuple[str, object]]:
        requests: list[Js] = []

        def ask(transaction: Js) -> None:
            records = transaction.objectStore(store)
            keys = window.IDBKeyRange.bound(after, last, True)  # noqa: FBT003 - lower bound open
            # Do not call `commit` here, or Chromium completes before it has handed over a large
            # record.
            requests[:] = records.getAllKeys(keys, limit), records.getAll(keys, limit)

        await self._transact(ask, min(limit, _MANY), store)
        keys, records = (_to_python(request.result) for request in requests)
        return [(str(key), record) for key, record in zip(keys, records, strict=True)]

    async def last_keys(self, store: str, limit: int) -> list[str]:
        requests: list[Js] = []

        def ask(transaction: Js) -> None:
            request = transaction.objectStore(store).openKeyCursor(None, "prev")
            request.toSkip, request.onsuccess = limit - 1, self._on_cursor
            requests[:] = [request]

        await self._transact(ask, min(limit, _MANY), store)
        return [str(key) for key in _to_python(requests[0].lastKeys.result)]

    async def count(self, store: str, last: str) -> int:
        requests: list[Js] = []

        def ask(transaction: Js) -> None:
            requests[:] = [
                transaction.objectStore(store).count(window.IDBKeyRange.upperBound(last))
            ]

        await self._transact(ask, _MANY, store)
        return int(requests[0].result)

    async def commit(self, changes: Changes) -> None:
        if any(store == SUMMARY for store, _key in changes) and SUMMARY not in await self.names():
            # The upgrade that adds this store has failed. The result must still be saved.
            changes = {at: record for at, record in changes.items() if at[0] != SUMMARY}
        names = {store for store, _key in changes} or {"settings"}

        # Waiting for the disk is too slow for every move, but a result should outlive a power cut.
        options = [self._flushed] if "results" in names else []
        scope = plain(list(names)) if len(names) > 1 else min(names)
        with _Writer(changes) as writer:
            await self._transact(writer.write, len(changes), scope, "readwrite", *options)

    async def _transact(self, work: Callable[[Js], None], records: int, *arguments: Js) -> None:
        transaction = None
        for last_try in (False, True):
            if self._connection is None:
                await self._connect()
            try:
                transaction = self._connection.transaction(*arguments)
                break
            except JsException as error:  # iOS closes connections in the background.
                self._disconnect()
                if last_try:
                    raise storage_error(error) from None
        await self._run(transaction, work, PATIENCE_MS + records * _PATIENCE_PER_RECORD_MS)

    async def _run(self, transaction: Js, work: Callable[[Js], None], patience_ms: int) -> None:
        try:
            work(transaction)
        except Exception as error:
            _abort(transaction)  # Otherwise it would store only a part of the changes.
            if isinstance(error, JsException):
                raise storage_error(error) from None
            raise
        ticket = transaction.ticket = next(self._tickets)
        ended = self._transactions[ticket] = Future[None]()
        transaction.oncomplete = transaction.onabort = self._on_end
        timer = setTimeout(self._on_timeout, patience_ms, ticket)
        try:
            await ended
        finally:
            clearTimeout(timer)

    def _ended(self, event: Js) -> None:
        transaction = event.currentTarget
        if ended := self._transactions.pop(transaction.ticket, None):
            if event.type == "complete":
                ended.resolve(None)
            else:
                self._disconnect()  # The connection may be what failed.
                ended.fail(storage_error(transaction.error))

    def _timed_out(self, ticket: int) -> None:
        error = StorageError("no answer")
        if ticket == _OPENING:
            # A frozen tab holds up an upgrade with no `blocked` event.
            self._stuck = error = StorageBlockedError("blocked") if self._upgrading else error
            waiting, self._opening = self._opening, None
        else:
            self._disconnect()
            waiting = self._transactions.pop(ticket, None)
        if waiting:
            waiting.fail(error)

    async def _connect(self) -> None:
        # While our own upgrade is under way, a second request would only queue behind it.
        if self._opening is None and not self._upgrading:
            self._open()
            self._opening = Future()
        if self._stuck:  # The request stays open, but it has timed out once, so fail at once.
            raise type(self._stuck)(*self._stuck.args)
        if self._opening:
            await self._opening
        if self._connection is None:
            raise StorageError("closed")

    def _open(self, *version: int, as_it_is: bool = False, afresh: bool = False) -> None:
        """Open the database. Without a version, this works even after a newer release's upgrade."""
        try:
            request = _factory(afresh=afresh).open(self._name, *version)
        except (JsException, AttributeError) as error:
            raise storage_error(error) from None
        request.onupgradeneeded = self._on_upgrade
        request.onblocked = self._on_blocked
        request.onsuccess = request.onerror = self._on_open
        request.upgrades, request.asItIs, request.afresh = bool(version), as_it_is, afresh
        self._upgrading |= bool(version)
        self._wait(PATIENCE_MS)

    def _wait(self, patience_ms: int) -> None:
        clearTimeout(self._timer)
        self._timer = setTimeout(self._on_timeout, patience_ms, _OPENING)

    def _opened(self, event: Js) -> None:
        request = event.target
        connection = request.result if event.type == "success" else None
        if request.upgrades:
            self._upgrading = False
        if connection is None and request.upgrades:
            # Another tab got further, or the disk is full: the stores that exist still serve.
            self._open(as_it_is=True)
        elif connection is None and not request.afresh:
            self._open(as_it_is=request.asItIs, afresh=True)
        elif connection is not None and not request.asItIs and _missing(connection):
            connection.close()
            self._open(connection.version + 1)
        else:
            self._adopt(connection, request.error)

    def _adopt(self, connection: Js, error: Js) -> None:
        clearTimeout(self._timer)
        self._stuck = None
        waiting, self._opening = self._opening or Future(), None
        if connection is None:
            waiting.fail(storage_error(error))
            return
        self._disconnect()
        self._connection = connection
        # Letting go at once lets a later release upgrade. The next transaction connects again.
        connection.onversionchange = connection.onclose = self._on_close
        waiting.resolve(None)

    def _disconnect(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None


class _Writer:
    """Hands changes to a transaction a batch at a time. All of them are stored, or none."""

    def __init__(self, changes: Changes) -> None:
        self._left = list(changes.items())
        self._on_success: Js = None
        self._request: Js = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        if self._on_success is not None:
            if self._left:  # It has failed, or has run out of time.
                self._request.onsuccess = None
                _abort(self._request.transaction)
            self._on_success.destroy()

    def write(self, transaction: Js) -> None:
        batch, later = self._left[:_BATCH], self._left[_BATCH:]
        stores = {name: transaction.objectStore(name) for name in {at[0] for at, _record in batch}}
        for (name, key), record in batch:
            store = stores[name]
            self._request = store.delete(key) if record is None else store.put(plain(record), key)
        self._left = later
        if later:  # A transaction takes more requests only during one of its own events.
            self._on_success = self._on_success or callback(self._write_more)
            self._request.onsuccess = self._on_success
        else:
            transaction.commit()

    def _write_more(self, event: Js) -> None:
        transaction = event.target.transaction
        try:
            self.write(transaction)
        except Exception as error:
            _abort(transaction)  # Otherwise it would store only a part of the changes.
            if not isinstance(error, JsException):
                raise


def _take_last_keys(event: Js) -> None:
    """Step back from the end of the store, and then ask for the keys from there on."""
    request = event.target
    cursor = request.result
    if cursor and request.toSkip:
        cursor.advance(request.toSkip)
        request.toSkip = 0
    else:
        keys = window.IDBKeyRange.lowerBound(cursor.key) if cursor else None
        request.lastKeys = request.source.getAllKeys(keys)


def _abort(transaction: Js) -> None:
    with suppress(JsException):  # It has ended already.
        transaction.abort()


def _factory(*, afresh: bool) -> Js:
    """Once WebKit's storage process has died, a window's `indexedDB` never opens anything again.

    That of a new frame does, and serves until it fails in its turn.
    """
    frame = document.getElementById(_FRAME)
    if afresh:
        if frame:
            frame.remove()
        frame = document.createElement("iframe")
        frame.id = _FRAME
        document.head.append(frame)
    return (frame.contentWindow if frame else window).indexedDB


def _names(connection: Js) -> list[str]:
    return [str(name) for name in connection.objectStoreNames]


def _missing(connection: Js) -> set[str]:
    return set(STORES).difference(_names(connection))


def _upgrade(event: Js) -> None:
    """Add the stores that are missing, and move into each what was waiting for it."""
    request = event.target
    created = {name: request.result.createObjectStore(name) for name in _missing(request.result)}
    if WAITING in created:
        return

    def move(step: Js) -> None:
        if cursor := step.target.result:
            store, _slash, key = str(cursor.key).partition("/")
            if store in created:
                created[store].put(cursor.value, key)
                cursor.delete()
            cursor.continue_()

    request.transaction.objectStore(WAITING).openCursor().onsuccess = callback(move)


def storage_error(error: Js) -> StorageError:
    name = getattr(error, "name", None) or "unknown"
    return StorageFullError(name) if name == "QuotaExceededError" else StorageError(name)


def _to_python(array: Js) -> list[object]:
    try:
        values: list[object] = json.loads(_as_json(array))
    except JsException:  # One of them is not JSON. It will read as damaged; the rest are good.
        return [_one_to_python(value) for value in array]
    return values


def _as_json(value: Js) -> bytes:
    """The value as JSON bytes.

    The string is kept inside JavaScript arrays, because Pyodide copies a string one character at
    a time, but copies bytes all at once.
    """
    encoder = window.TextEncoder.new()
    encoded = window.Array.of(value).map(JSON.stringify).map(encoder.encode, encoder)
    return bytes(encoded.pop().to_bytes())


def _one_to_python(value: Js) -> object:
    try:
        return json.loads(JSON.stringify(value))
    except (JsException, TypeError):
        return repr(value)

"""One transaction of any size, during which the page goes on painting and taking input."""

from collections.abc import Awaitable, Callable, Iterable

from pyodide.ffi import JsException

from game.browser.indexeddb import IndexedDb, storage_error
from game.browser.interop import Js, callback, plain
from game.runtime.tasks import Future, begun
from game.storage.ports import Changes

_PUTS_AT_ONCE = 100

_Batch = Callable[[], Awaitable[Changes]]


class BulkDb(IndexedDb):
    async def commit_all(self, stores: Iterable[str], batches: Iterable[_Batch]) -> None:
        await self._connect()
        try:
            names = plain(list(stores))
            transaction = self._connection.transaction(names, "readwrite", self._flushed)
            await _Writing(transaction).write(batches)
        except JsException as error:
            raise storage_error(error) from None
        finally:
            self._disconnect()


class _Writing:
    """Keeps one transaction open across many batches.

    IndexedDB commits as soon as no request is pending, and accepts new requests only while it
    reports on an earlier one.
    """

    def __init__(self, transaction: Js) -> None:
        self._transaction = transaction
        self._stores = {
            name: transaction.objectStore(name) for name in transaction.objectStoreNames
        }
        self._heard = Future[None]()
        self._ended = False
        self._wake = transaction.oncomplete = transaction.onabort = callback(self._hear)

    async def write(self, batches: Iterable[_Batch]) -> None:
        try:
            for batch in batches:
                await self._put(await self._fetch(batch))
            await self._heard
        finally:
            if not self._ended:  # Left alone, the part written would be committed.
                self._transaction.onabort = None
                self._transaction.abort()

    async def _fetch(self, batch: _Batch) -> Changes:
        fetched = begun(batch)
        while not fetched.done:
            await self._catch_up()
        return await fetched

    async def _put(self, changes: Changes) -> None:
        for count, ((store, key), record) in enumerate(changes.items(), 1):
            if record is None:
                self._stores[store].delete(key)
            else:
                self._stores[store].put(plain(record), key)
            if count % _PUTS_AT_ONCE == 0:
                await self._catch_up()

    async def _catch_up(self) -> None:
        """Wait for the earlier requests.

        They succeed in order, so a dummy one shows when they are done.
        """
        next(iter(self._stores.values())).getKey("").onsuccess = self._wake
        await self._heard

    def _hear(self, event: Js) -> None:
        heard, self._heard = self._heard, Future()
        self._ended = event.type != "success"
        if event.type == "abort":
            heard.fail(storage_error(self._transaction.error))
        else:
            heard.resolve(None)

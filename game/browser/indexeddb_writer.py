"""Hands changes to a transaction. Many go a batch at a time, and still stand or fall together."""

from contextlib import suppress
from typing import Self

from pyodide.ffi import JsException

from game.browser.interop import Js, callback, plain
from game.storage.ports import Changes

_BATCH = 40


class Writer:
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
                abort(self._request.transaction)
            self._on_success.destroy()

    def write(self, transaction: Js) -> None:
        batch, later = self._left[:_BATCH], self._left[_BATCH:]
        stores = {name: transaction.objectStore(name) for name in {at[0] for at, _record in batch}}
        for (name, key), record in batch:
            store = stores[name]
            self._request = store.delete(key) if record is None else store.put(plain(record), key)
        self._left = later
        if later:  # Only from a request's own event can a transaction be asked for more.
            self._on_success = self._on_success or callback(self._write_more)
            self._request.onsuccess = self._on_success
        else:
            transaction.commit()

    def _write_more(self, event: Js) -> None:
        transaction = event.target.transaction
        try:
            self.write(transaction)
        except Exception as error:
            abort(transaction)  # Left alone, it would store the part that it has.
            if not isinstance(error, JsException):
                raise


def abort(transaction: Js) -> None:
    with suppress(JsException):  # It has ended already.
        transaction.abort()

"""The interfaces that storage needs. `game.browser` implements them, and the tests fake them."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from typing import Any, Protocol

from game.runtime.signals import Signal
from game.schema.records import Record
from game.schema.stores import TABLE, WAITING

SUMMARY = "summary"
"""This store is a cache of the statistics. It is never backed up, and may be missing."""
STORES = (*TABLE, WAITING, SUMMARY)

Address = tuple[str, str]
"""A store and a key in it."""
Changes = Mapping[Address, Record | None]
"""The records to write. None deletes a record."""


class StorageError(Exception):
    """A read or a write failed. The database may work again later."""


class StorageFullError(StorageError):
    pass


class StorageBlockedError(StorageError):
    """The database needs an upgrade, and another tab will not let go of it."""


class Database(Protocol):
    async def names(self) -> list[str]:
        """The names of its stores, including any that a newer release has added."""

    async def read(self, store: str, after: str, last: str, limit: int) -> list[tuple[str, object]]:
        """Up to `limit` keys and records, in order, with `after` < key <= `last`."""

    async def last_keys(self, store: str, limit: int) -> list[str]:
        """Up to `limit` of the highest keys, in order. No record is read."""

    async def count(self, store: str, last: str) -> int:
        """How many keys there are up to `last`. No record is read."""

    async def commit(self, changes: Changes) -> None:
        """Make all the changes or none. Commits take effect in the order of the calls."""


class Bulk(Protocol):
    async def commit_all(
        self, stores: Iterable[str], batches: Iterable[Callable[[], Awaitable[Changes]]]
    ) -> None:
        """Make all the changes or none. Each batch is fetched only when its turn comes."""


class Notebook(Protocol):
    """One small note outside the database. A write may leave it empty."""

    def read(self) -> dict[str, Any]: ...

    def write(self, content: dict[str, Any]) -> None: ...


class Tabs(Protocol):
    """Messages to and from the other tabs that have this copy of the game open.

    "taken" and "saved" carry the id of a game that a tab has opened or written; "settings",
    "results" and "learning" say that some changed, and "unfinished" that a level in progress did.
    "woke" is this tab's own: it may have missed any of those.
    """

    @property
    def heard(self) -> Signal[str, str]: ...

    def tell(self, topic: str, detail: str = "") -> None: ...

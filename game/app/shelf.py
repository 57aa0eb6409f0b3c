"""Unfinished games."""

from enum import Enum, auto
from functools import partial

from game.app.ports import Address, Changes, Tabs
from game.app.quarantine import Quarantine
from game.app.storage import Storage
from game.profile.records import Record
from game.profile.saves import (
    SavedGame,
    page_count,
    page_key,
    page_record,
    read_save,
    save_records,
)


class Standing(Enum):
    SAME = auto()
    CHANGED = auto()
    MISSING = auto()
    """Gone without a result, as when the browser has cleared the site's data."""


class Shelf:
    def __init__(self, storage: Storage, quarantine: Quarantine, tabs: Tabs) -> None:
        self._storage = storage
        self._quarantine = quarantine
        self._tabs = tabs
        storage.stored.connect(self._tell_other_tabs)
        tabs.heard.connect(self._hear)

    def save(self, saved: SavedGame) -> None:
        self._storage.write(additions(saved))

    def save_latest(self, saved: SavedGame) -> None:
        """Store the last move and the clock of a game whose earlier moves are saved."""
        page = page_count(len(saved.moves)) - 1
        self._storage.write({("saves", page_key(saved.setup.id, page)): page_record(saved, page)})

    def remove(self, saved: SavedGame) -> None:
        self._storage.write(removals(saved))

    async def load(self, game_id: str) -> SavedGame | None:
        own, complete = await self._records_of(game_id)
        # After a failed read a game may only seem to lack pages, so nothing is set aside.
        return self._decode(game_id, own, set_aside=complete) if own else None

    async def standing(self, saved: SavedGame) -> Standing:
        """How the stored game compares with this one. A failed read counts as agreement."""
        game_id, moves = saved.setup.id, list(saved.moves)
        own, complete = await self._records_of(game_id)
        if not complete:
            return Standing.SAME
        if own:
            stored = self._decode(game_id, own, set_aside=False)
            same = stored and (stored.setup, stored.moves) == (saved.setup, moves)
            return Standing.SAME if same else Standing.CHANGED
        results, complete = await self._storage.read("results", game_id)
        if not complete:
            return Standing.SAME
        return Standing.CHANGED if game_id in results else Standing.MISSING

    async def started(self) -> list[SavedGame]:
        """Every game that got past its opening tap, newest first."""
        records, _complete = await self._storage.read("saves")
        by_game: dict[str, dict[str, object]] = {}
        for key, raw in records.items():
            by_game.setdefault(_game_of(key), {})[key] = raw
        games = []
        for game_id, own in by_game.items():
            # A game that ends between two batches of the read looks damaged, so look again.
            saved = self._decode(game_id, own, set_aside=False) or await self.load(game_id)
            if saved and saved.setup.started_at:
                games.append(saved)
        return sorted(games, key=lambda saved: saved.played_at, reverse=True)

    async def _records_of(self, game_id: str) -> tuple[dict[str, object], bool]:
        records, complete = await self._storage.read("saves", game_id)
        return {key: raw for key, raw in records.items() if _game_of(key) == game_id}, complete

    def _decode(self, game_id: str, own: dict[str, object], *, set_aside: bool) -> SavedGame | None:
        read = partial(read_save, game_id, own)
        return self._quarantine.decode("saves", own, read, set_aside=set_aside)

    def _tell_other_tabs(self, changes: Changes) -> None:
        for game_id in {_game_of(key) for store, key in changes if store == "saves"}:
            self._tabs.tell("saved", game_id)

    def _hear(self, topic: str, game_id: str) -> None:
        if topic == "saved" and game_id:  # Of two tabs with moves waiting, the first to store wins.
            self._storage.withdraw("saves", game_id)


def _game_of(key: str) -> str:
    return key.partition("/")[0]


def additions(saved: SavedGame) -> dict[Address, Record | None]:
    return {("saves", key): record for key, record in save_records(saved).items()}


def removals(saved: SavedGame) -> dict[Address, Record | None]:
    pages = (page_key(saved.setup.id, page) for page in range(page_count(len(saved.moves))))
    return {("saves", key): None for key in (saved.setup.id, *pages)}

"""Unfinished games."""

from functools import partial

from game.app.ports import Address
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


class Shelf:
    def __init__(self, storage: Storage, quarantine: Quarantine) -> None:
        self._storage = storage
        self._quarantine = quarantine

    def save(self, saved: SavedGame) -> None:
        self._storage.write(additions(saved))

    def save_latest(self, saved: SavedGame) -> None:
        """Store the last move and the clock of a game whose earlier moves are saved."""
        page = page_count(len(saved.moves)) - 1
        self._storage.write({("saves", page_key(saved.setup.id, page)): page_record(saved, page)})

    def remove(self, saved: SavedGame) -> None:
        self._storage.write(removals(saved))

    def yield_to_another_tab(self, game_id: str) -> None:
        self._storage.withdraw("saves", game_id)

    async def load(self, game_id: str) -> SavedGame | None:
        games = await self._read(game_id)
        return next((saved for saved in games if saved.setup.id == game_id), None)

    async def started(self) -> list[SavedGame]:
        """Every game that got past its opening tap, newest first."""
        games = [saved for saved in await self._read("") if saved.setup.started_at]
        return sorted(games, key=lambda saved: saved.played_at, reverse=True)

    async def _read(self, prefix: str) -> list[SavedGame]:
        records, complete = await self._storage.read("saves", prefix)
        by_game: dict[str, dict[str, object]] = {}
        for key, raw in records.items():
            by_game.setdefault(key.partition("/")[0], {})[key] = raw
        games = []
        for game_id, own in by_game.items():
            read = partial(read_save, game_id, own)
            # After a failed read a game may only seem to lack pages, so nothing is set aside.
            saved = self._quarantine.decode("saves", own, read, set_aside=complete)
            if saved:
                games.append(saved)
        return games


def additions(saved: SavedGame) -> dict[Address, Record | None]:
    return {("saves", key): record for key, record in save_records(saved).items()}


def removals(saved: SavedGame) -> dict[Address, Record | None]:
    pages = (page_key(saved.setup.id, page) for page in range(page_count(len(saved.moves))))
    return {("saves", key): None for key in (saved.setup.id, *pages)}

"""Stores and loads unfinished games."""

from enum import Enum, auto

from game.runtime.clock import Clock
from game.runtime.slices import in_slices
from game.schema.move_text import page_count
from game.schema.records import Record
from game.schema.saves import (
    SavedGame,
    by_game,
    game_of,
    page_key,
    page_record,
    save_records,
)
from game.schema.stores import is_whole, reading_unfinished
from game.storage.database import Storage
from game.storage.ports import Address, Changes, Tabs
from game.storage.quarantine import Quarantine


class Standing(Enum):
    """How a game in memory compares with its stored copy."""

    SAME = auto()
    CHANGED = auto()
    MISSING = auto()
    """The game is gone and has no result, as when the browser has cleared the site's data."""


class SavedGames:
    def __init__(self, storage: Storage, quarantine: Quarantine, clock: Clock, tabs: Tabs) -> None:
        self._clock = clock
        self._storage = storage
        self._quarantine = quarantine
        self._tabs = tabs
        self._waiting: dict[str, SavedGame] = {}
        storage.before_retry.append(self._catch_up_on_missed_news)
        storage.stored.connect(self._on_stored)
        tabs.heard.connect(self._hear)

    def save(self, saved: SavedGame, since: int = 0, *, delayed: bool = False) -> None:
        """Store the game's setup and events. The first `since` events are stored already."""
        self._waiting[saved.setup.id] = saved
        self._storage.write(additions(saved, since), delayed=delayed)

    def save_latest(self, saved: SavedGame, new_events: int, *, delayed: bool = False) -> None:
        """Store the last few events and the clock of a game whose earlier events are saved."""
        game_id, events = saved.setup.id, len(saved.events)
        self._waiting[game_id] = saved
        pages = range(page_count(events - max(new_events - 1, 0)) - 1, page_count(events))
        self._storage.write(
            {("saves", page_key(game_id, page)): page_record(saved, page) for page in pages},
            delayed=delayed,
        )

    def remove(self, saved: SavedGame) -> None:
        self._storage.write(removals(saved))

    async def load(self, game_id: str) -> SavedGame | None:
        own, complete = await self._records_of(game_id)
        # After a failed read a game may only seem to lack pages, so nothing is set aside.
        saved = await self._decode(game_id, own, set_aside=complete) if own else None
        # Cut it into pages now, because the next move writes only its own page.
        if saved and is_whole(game_id, own):
            self._storage.write(additions(saved))
        return saved

    async def standing(self, saved: SavedGame) -> Standing:
        """How the stored game compares with this one. A failed read counts as agreement."""
        game_id, events = saved.setup.id, list(saved.events)
        own, complete = await self._records_of(game_id)
        if not complete:
            return Standing.SAME
        if own:
            stored = await self._decode(game_id, own, set_aside=False)
            same = stored and (stored.setup, stored.events) == (saved.setup, events)
            return Standing.SAME if same else Standing.CHANGED
        results, complete = await self._storage.read("results", game_id)
        if not complete:
            return Standing.SAME
        return Standing.CHANGED if game_id in results else Standing.MISSING

    async def started(self) -> list[SavedGame]:
        """Every game that got past its opening tap, newest first."""
        records, _complete = await self._storage.read("saves")
        games = []
        for game_id, own in by_game(records).items():
            # A game that ends between two batches of the read looks damaged, so look again.
            saved = await self._decode(game_id, own, set_aside=False) or await self.load(game_id)
            if saved and saved.setup.started_at:
                games.append(saved)
        return sorted(games, key=lambda saved: saved.played_at, reverse=True)

    async def _records_of(self, game_id: str) -> tuple[dict[str, object], bool]:
        records, complete = await self._storage.read("saves", game_id)
        return _own(game_id, records), complete

    async def _decode(
        self, game_id: str, own: dict[str, object], *, set_aside: bool
    ) -> SavedGame | None:
        reading = reading_unfinished(game_id, own)
        work = self._quarantine.decoding("saves", own, reading, set_aside=set_aside)
        return await in_slices(work, self._clock)

    async def _catch_up_on_missed_news(self) -> None:
        """A tab that slept with unsaved moves may have missed that another tab played the game
        on.
        """
        for game_id, ours in list(self._waiting.items()):
            if await self._overtaken(ours):
                self._tabs.heard.emit("saved", game_id)
                self._tabs.heard.emit("results", "")

    async def _overtaken(self, ours: SavedGame) -> bool:
        """Whether another tab has played this game on.

        Moves are only ever added, so if only this tab has stored it, the stored moves are the
        first of ours.
        """
        game_id = ours.setup.id
        records = _own(game_id, await self._storage.read_stored("saves", game_id))
        if records:
            stored = await self._decode(game_id, records, set_aside=False)
            return stored is not None and not _grew_from(ours, stored)
        replays = _own(game_id, await self._storage.read_stored("replays", game_id))
        # If we took an abandoned game up again, the stored replay is ours and is waiting to be
        # deleted.
        return bool(replays) and bool((await self._storage.read("replays", game_id))[0])

    def _on_stored(self, changes: Changes) -> None:
        if self._storage.saved:
            self._waiting.clear()
        for game_id in {game_of(key) for store, key in changes if store == "saves"}:
            self._tabs.tell("saved", game_id)

    def _hear(self, topic: str, game_id: str) -> None:
        if topic == "saved" and game_id:  # Of two tabs with moves waiting, the first to store wins.
            self._waiting.pop(game_id, None)
            self._storage.withdraw("saves", game_id)


def _own(game_id: str, records: dict[str, object]) -> dict[str, object]:
    return by_game(records).get(game_id, {})


def _grew_from(later: SavedGame, earlier: SavedGame) -> bool:
    return list(later.events[: len(earlier.events)]) == list(earlier.events)


def additions(saved: SavedGame, since: int = 0) -> dict[Address, Record | None]:
    return {("saves", key): record for key, record in save_records(saved, since).items()}


def removals(saved: SavedGame) -> dict[Address, Record | None]:
    pages = (page_key(saved.setup.id, page) for page in range(page_count(len(saved.events))))
    return {("saves", key): None for key in (saved.setup.id, *pages)}

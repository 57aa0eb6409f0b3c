"""The finished games that the player has starred, as stored."""

from functools import partial

from game.runtime.clock import Clock
from game.schema.stores import Favourite, favourite_record, read_favourite
from game.storage.database import Storage
from game.storage.quarantine import Quarantine


class Favourites:
    def __init__(self, storage: Storage, quarantine: Quarantine, clock: Clock) -> None:
        self._storage = storage
        self._quarantine = quarantine
        self._clock = clock
        self._edited_at: dict[str, int] = {}

    async def all(self) -> set[str]:
        """The ids of the starred games."""
        starred = set()

        def note(key: str, raw: object) -> None:
            found = self._quarantine.decode("favourites", {key: raw}, partial(read_favourite, raw))
            if found:
                self._edited_at[key] = found.edited_at
                if found.starred:
                    starred.add(key)

        await self._storage.scan("favourites", "", note)
        return starred

    def mark(self, game_id: str, *, starred: bool) -> None:
        if ("favourites", game_id) in self._quarantine.newer:
            return
        # It must be later than the mark that it replaces, even if that one's clock ran ahead.
        now = max(self._clock.timestamp(), self._edited_at.get(game_id, 0) + 1)
        self._edited_at[game_id] = now
        record = favourite_record(Favourite(game_id, starred, now))
        self._storage.write({("favourites", game_id): record})

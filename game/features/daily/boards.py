"""Starts daily boards, and works out how the player has done on them."""

from typing import NamedTuple

from game.features.daily.offer import Offer, dealt, offer_for
from game.features.daily.status import DailyStatus
from game.modes.daily import Daily
from game.runtime.clock import Clock
from game.schema.results import Outcome
from game.schema.saves import Setup
from game.session.app import App
from game.session.autosave import Autosave
from game.session.new_games import NewGames
from game.session.scoring import Scoring
from game.stats.daily_streaks import Day, days_after, days_played, streaks
from game.storage.history import History
from game.storage.saved_games import SavedGames


class DailyBoards(NamedTuple):
    new_games: NewGames
    autosave: Autosave
    scoring: Scoring
    saved_games: SavedGames
    history: History
    clock: Clock

    @classmethod
    def of(cls, app: App) -> "DailyBoards":
        saved_games, history = app.stores.saved_games, app.stores.history
        return cls(app.new_games, app.autosave, app.scoring, saved_games, history, app.clock)

    async def days(self) -> dict[str, Day]:
        """Each date whose board has been played."""
        unfinished = await self._unfinished()
        return days_played((await self.history.summary()).dailies, unfinished, self.clock.zone)

    async def status(self) -> DailyStatus:
        days, today = await self.days(), self.clock.today()
        # The player may travel to a time zone that is a day behind, or have come from one ahead.
        near = (days_after(today, offset) for offset in range(-1, 4))
        return DailyStatus(
            begun=today if today in days else "",
            played=today if days.get(today, Day()).cleared else "",
            streaks={date: streak for date in near if (streak := streaks(days, date).current)},
        )

    async def offer(self, iso_date: str, day: Day) -> Offer:
        """What `play` would open."""
        going = (setup for setup in await self._unfinished() if setup.mode.date == iso_date)
        return offer_for(iso_date, day, next(going, None))

    async def _unfinished(self) -> list[Setup]:
        """The unfinished daily games, with first attempts before later ones."""
        setups = (saved.setup for saved in await self.saved_games.started())
        return sorted((each for each in setups if each.mode.date), key=lambda each: each.repeat)

    async def play(self, iso_date: str) -> None:
        """Go on with an unfinished or abandoned attempt, or begin one."""
        mode = Daily(iso_date)
        for setup in await self._unfinished():
            if setup.mode == mode and await self.autosave.restore(setup.id):
                return
        shown = (await self.days()).get(iso_date, Day()).result
        if shown and shown.outcome is Outcome.ABANDONED and await self.scoring.revive(shown.id):
            return
        layout, start = dealt(iso_date)
        attempts = (await self.history.summary()).dailies.get(iso_date, ())
        # An older release's board for this date is another board, and gives nothing away.
        repeat = any(attempt.board == layout.board for attempt in attempts)
        self.new_games.begin(Setup("", layout.board, mode, layout, start, repeat=repeat))

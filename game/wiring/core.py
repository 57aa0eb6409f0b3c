"""The game without its page. The tests run this on ports in memory."""

from random import Random
from typing import TYPE_CHECKING

from game.app.auto_flagger import AutoFlagger
from game.app.autosave import Autosave
from game.app.new_games import NewGames
from game.app.practice import Practice
from game.app.scoring import Scoring
from game.app.session import Session
from game.profile.records import new_id
from game.profile.saves import Setup
from game.runtime.clock import Clock
from game.storage.database import Storage
from game.storage.history import History
from game.storage.ports import Bulk, Database, Tabs
from game.storage.preferences import Preferences
from game.storage.quarantine import Quarantine
from game.storage.saved_games import SavedGames
from game.storage.summaries import Summaries

if TYPE_CHECKING:
    from game.app.backups import Backups
    from game.app.daily import DailyBoards
    from game.profile.spool import Keep


class Stores:
    def __init__(self, database: Database, clock: Clock, tabs: Tabs) -> None:
        self.tabs = tabs
        self.storage = storage = Storage(database, clock)
        self.quarantine = quarantine = Quarantine(storage)
        self.preferences = Preferences(storage, quarantine, tabs)
        self.history = History(storage, quarantine, Summaries(database), clock, tabs)
        self.saved_games = SavedGames(storage, quarantine, clock, tabs)


class App:
    """Opens on a fresh board of the kind chosen last, so the settings must be loaded first."""

    def __init__(self, stores: Stores, clock: Clock, rng: Random) -> None:
        preferences, saved_games = stores.preferences, stores.saved_games
        self._stores, self._clock = stores, clock
        settings = preferences.values
        first = Setup(new_id(clock.timestamp(), rng), settings.board, settings.mode)
        self.session = session = Session(first, clock, rng)
        self.new_games = NewGames(session, preferences, clock, rng)
        self.autosave = Autosave(
            session, saved_games, preferences, stores.tabs, clock, self.new_games.another
        )
        self.scoring = Scoring(
            session, self.autosave, saved_games, stores.history, clock, self.new_games.another
        )
        AutoFlagger(session, preferences, clock)
        practice = Practice(
            session, self.autosave, self.scoring, saved_games, stores.history, clock
        )
        self.scoring.revived.connect(practice.check)

    @property
    def daily_boards(self) -> "DailyBoards":
        from game.app.daily import DailyBoards

        stores = self._stores
        return DailyBoards(
            self.new_games,
            self.autosave,
            self.scoring,
            stores.saved_games,
            stores.history,
            self._clock,
        )

    def backups(self, bulk: Bulk, keep: "Keep") -> "Backups":
        from game.app.backups import Backups

        stores = self._stores
        return Backups(
            storage=stores.storage,
            session=self.session,
            reload=self.autosave.take_again,
            preferences=stores.preferences,
            history=stores.history,
            clock=self._clock,
            tabs=stores.tabs,
            bulk=bulk,
            keep=keep,
        )

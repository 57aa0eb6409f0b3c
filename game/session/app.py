"""The game without its page. The tests run this with a fake database, clock and tabs."""

from random import Random

from game.runtime.clock import Clock
from game.schema.records import new_id
from game.schema.saves import Setup
from game.session.auto_flagger import AutoFlagger
from game.session.autosave import Autosave
from game.session.new_games import NewGames
from game.session.scoring import Scoring
from game.session.seen_layouts import SeenLayouts
from game.session.session import Session
from game.storage.database import Storage
from game.storage.history import History
from game.storage.ports import Database, Tabs
from game.storage.preferences import Preferences
from game.storage.quarantine import Quarantine
from game.storage.saved_games import SavedGames
from game.storage.summaries import Summaries


class Stores:
    def __init__(self, database: Database, clock: Clock, tabs: Tabs) -> None:
        self.tabs = tabs
        self.storage = storage = Storage(database, clock)
        self.quarantine = quarantine = Quarantine(storage)
        self.preferences = Preferences(storage, quarantine, tabs)
        self.history = History(storage, quarantine, Summaries(database), clock, tabs)
        self.saved_games = SavedGames(storage, quarantine, clock, tabs)


class App:
    """Joins the session to saving and scoring.

    It starts with a board of the kind that was chosen last, so the settings must be loaded first.
    """

    def __init__(self, stores: Stores, clock: Clock, rng: Random) -> None:
        preferences, saved_games = stores.preferences, stores.saved_games
        self.stores, self.clock = stores, clock
        settings = preferences.values
        first = Setup(new_id(clock.timestamp(), rng), settings.board, settings.mode)
        self.session = session = Session(first, self, clock, rng)
        self.new_games = NewGames(session, preferences, clock, rng)
        self.autosave = Autosave(
            session,
            saved_games,
            preferences,
            stores.tabs,
            clock,
            self.new_games.another,
            self._game_reopened,
        )
        self.scoring = Scoring(
            session, self.autosave, saved_games, stores.history, clock, self.new_games.another
        )
        AutoFlagger(session, preferences, clock)
        self._seen_layouts = SeenLayouts(
            session, self.autosave, self.scoring, saved_games, stores.history, clock
        )
        self.scoring.revived.connect(self._seen_layouts.check)

    # The session calls these, as its `Recorder`.

    def game_began(self) -> None:
        self.autosave.start_new_game()
        self._seen_layouts.check()

    def layout_dealt(self) -> None:
        self._seen_layouts.check_soon()

    def setup_changed(self) -> None:
        self.autosave.save_setup()

    def game_advanced(self, new_events: int) -> None:
        self.autosave.save_latest(new_events)

    def game_resumed(self) -> None:
        self.autosave.check_on_resume()

    def game_ended(self) -> None:
        self.autosave.release()
        self.scoring.score()

    def game_leaving(self) -> None:
        self.autosave.put_away()
        self.scoring.record_ending()

    def _game_reopened(self) -> None:
        self._seen_layouts.check_later_games()

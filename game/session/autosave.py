"""Keeps the session's game stored, and lets only one tab at a time play it."""

from collections.abc import Callable

from game.rules import Status
from game.runtime.clock import Clock
from game.runtime.signals import Signal
from game.runtime.slices import in_slices
from game.runtime.tasks import Task
from game.schema.saves import Setup, ready_to_play
from game.session.session import Phase, Session
from game.storage.ports import Tabs
from game.storage.preferences import Preferences
from game.storage.saved_games import SavedGames, Standing


class Autosave:
    def __init__(  # noqa: PLR0913, PLR0917
        self,
        session: Session,
        saved_games: SavedGames,
        preferences: Preferences,
        tabs: Tabs,
        clock: Clock,
        new_game: Callable[[], object],
        on_return: Callable[[], object],
    ) -> None:
        """`on_return` is called when the player comes back to a saved game from another game."""
        self._session = session
        self._saved_games = saved_games
        self._preferences = preferences
        self._tabs = tabs
        self._clock = clock
        self._new_game = new_game
        self._on_return = on_return
        self._stored: Setup | None = None
        """The setup as it was last saved. It is None unless this tab may write the saved game."""
        self._events_stored = 0
        self.kept = Signal[()]()
        """Sent when an unfinished game has been put away to make room for another."""
        tabs.heard.connect(self._hear)

    async def restore(self, game_id: str) -> bool:
        """Load a saved game, paused. Return False if there is no such game."""
        self._tabs.tell("taken", game_id)
        former = self._session.game
        saved = await self._saved_games.load(game_id)
        if saved is None:
            return False
        played = await in_slices(ready_to_play(saved), self._clock)
        if self._session.game is not former:  # The player did not wait, and has begun another.
            return True
        self._session.load(saved, stored=True, played=played)
        if not self._session.game.over:
            self._stored, self._events_stored = saved.setup, len(saved.events)
        if game_id != self._preferences.values.current:
            self._make_current()
            self._on_return()
        return True

    async def take_again(self) -> bool:
        """Load this game again from storage. If it has gone, start a new one and return False."""
        if await self.restore(self._session.setup.id):
            return True
        self._new_game()
        return False

    def let_go(self, game_id: str) -> None:
        """Stop every tab from playing this saved game, because it is about to be removed."""
        self._tabs.tell("taken", game_id)
        if game_id == self._session.setup.id:
            self.release()
            self._new_game()

    def start_new_game(self) -> None:
        setup = self._session.setup
        self._events_stored = 0
        # Any other new game need not be saved, because a reload makes one just like it.
        if setup.layout or setup.seed is not None:
            self.save()
        self._make_current()

    def save_setup(self) -> None:
        """Save a change of setup, unless the board is still one that a reload would make again."""
        setup = self._session.setup
        special = setup.layout or setup.seed is not None or setup.assisted
        if self._stored or special or self._session.game.events:
            self.save()

    def save(self, *, delayed: bool = False) -> None:
        saved = self._session.saved
        goes_on = self._stored and self._stored.id == saved.setup.id
        self._saved_games.save(saved, self._events_stored if goes_on else 0, delayed=delayed)
        self._stored, self._events_stored = saved.setup, len(saved.events)
        if self._preferences.values.current != saved.setup.id:
            self._preferences.change(current=saved.setup.id)

    def save_latest(self, new_events: int) -> None:
        # Only a running game's save may follow the paint. Hiding or closing the page pauses such a
        # game, and that saves it at once.
        delayed = self._session.phase is Phase.PLAYING
        if self._stored is self._session.setup:
            self._saved_games.save_latest(self._session.saved, new_events, delayed=delayed)
            self._events_stored += new_events
        else:
            self.save(delayed=delayed)

    def _make_current(self) -> None:
        setup = self._session.setup
        chosen = {} if setup.one_off else {"board": setup.board}
        self._preferences.change(current=setup.id, **chosen)

    def put_away(self) -> None:
        """Pause and keep a game that is under way. One that was never started is removed."""
        session = self._session
        if self._stored and session.game.status is Status.READY:
            self._saved_games.remove(session.saved)
        elif self._stored:
            session.pause()
            self.kept.emit()
        self.release()

    def release(self) -> None:
        """Stop writing to the saved game."""
        self._stored = None

    def check_on_resume(self) -> None:
        Task(self._take_back() if self._session.elsewhere else self._check_save())

    async def _take_back(self) -> None:
        if await self.take_again():
            self._session.resume()

    async def _check_save(self) -> None:
        """Compare the game with its save.

        A tab that was asleep may not know that another took it.
        """
        if not self._stored:
            return
        session = self._session
        setup, game, events = session.setup, session.game, len(session.game.events)
        standing = await self._saved_games.standing(session.saved)
        if not self._stored or session.game is not game:
            return
        if standing is Standing.MISSING:
            self._events_stored = 0
            self.save()
            self._make_current()
        elif standing is Standing.CHANGED and (setup, events) == (session.setup, len(game.events)):
            self._give_way()
            # This tab may have missed new results too, so have them read again.
            self._tabs.heard.emit("results", "")

    def _hear(self, topic: str, game_id: str) -> None:
        if topic == "woke":
            Task(self._check_save())
        elif topic in ("taken", "saved") and self._stored and game_id == self._stored.id:
            self._give_way()

    def _give_way(self) -> None:
        self.release()
        self._session.give_way()

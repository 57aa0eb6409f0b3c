"""Turns a game that has ended, or been given up, into its result."""

from collections.abc import Callable, Iterable

from game.rules import Game, Status
from game.rules.metrics import Work, measuring
from game.runtime.clock import Clock
from game.runtime.signals import Signal
from game.runtime.slices import in_slices
from game.runtime.tasks import Task
from game.schema.move_text import transcribing
from game.schema.results import Outcome, Result, result_of
from game.schema.saves import SavedGame, ready_to_play
from game.session.autosave import Autosave
from game.session.session import Session
from game.stats.eligibility import eligibility
from game.storage.history import History
from game.storage.saved_games import SavedGames

_QUICK_TO_MEASURE = 1024
"""A board with more cells than this is slow to measure, so its ending is painted first."""


class Scoring:
    def __init__(  # noqa: PLR0913, PLR0917
        self,
        session: Session,
        autosave: Autosave,
        saved_games: SavedGames,
        history: History,
        clock: Clock,
        new_game: Callable[[], object],
    ) -> None:
        self._session = session
        self._autosave = autosave
        self._saved_games = saved_games
        self._history = history
        self._clock = clock
        self._new_game = new_game
        self._unrecorded: SavedGame | None = None
        self.finished = Signal[Result]()
        """Sent with the result of a game that was won or lost."""
        self.given_up = Signal[str]()
        """Sent with the id of a game that the player has abandoned by starting a new one."""
        self.revived = Signal[()]()
        """Sent when an abandoned game has been taken up again."""

    def score(self) -> None:
        """Work out the result of the game that has just ended, store it, and send `finished`."""
        Task(self._finish(self._session.saved))

    def restart(self) -> None:
        """Start a new game.

        A game in progress is recorded as abandoned, which the player can undo. An imported board
        has no record to undo that from, so it stays saved instead.
        """
        session = self._session
        session.move_queue.settle()
        in_progress = session.game.status is Status.PLAYING and not session.elsewhere
        if not (in_progress and eligibility(session.setup).kept):
            self._new_game()
            return
        saved = session.saved
        self._record(saved, session.game)
        self._autosave.let_go(saved.setup.id)
        self.given_up.emit(saved.setup.id)

    async def revive(self, game_id: str) -> bool:
        """Take an abandoned game up again, paused, and remove its result from the history."""
        saved = await self._history.replay(game_id)
        if saved is None or (await in_slices(ready_to_play(saved), self._clock)).over:
            return False
        self._history.withdraw(saved)
        found = await self._autosave.restore(game_id)
        self.revived.emit()
        return found

    async def reopen(self, saved: SavedGame) -> None:
        """Show a lost game again. Its result is stored already, and stays as it is."""
        session, former = self._session, self._session.game
        played = await in_slices(ready_to_play(saved), self._clock)
        result = await self._history.result(saved.setup.id)
        if played.status is Status.LOST and session.game is former:
            session.load(saved, stored=True, played=played, scored=True)
            self.finished.emit(result or self._result_of(saved, played))

    async def assist(self, game_id: str) -> None:
        """Mark an abandoned game as assisted, because the player had help in its replay."""
        saved, result = await self._history.replay(game_id), await self._history.result(game_id)
        if saved and result and result.outcome is Outcome.ABANDONED:
            self._history.amend_replay(saved._replace(setup=saved.setup._replace(assisted=True)))

    async def abandon(self, game_ids: Iterable[str]) -> None:
        for game_id in game_ids:
            self._autosave.let_go(game_id)
            # Read it again, because another tab may have finished it since it was listed.
            if saved := await self._saved_games.load(game_id):
                game = await in_slices(ready_to_play(saved), self._clock)
                self._record(saved._replace(played_at=self._clock.timestamp()), game)

    async def _finish(self, saved: SavedGame) -> None:
        self._unrecorded = saved
        game, done = self._session.game, None
        if game.layout and game.grid.size > _QUICK_TO_MEASURE:
            work = measuring(game.layout, game.position.copy())
            await self._clock.sleep(100)
            done = await in_slices(work, self._clock)
            await in_slices(transcribing(saved.events), self._clock)
            await self._clock.pause()
        if self._unrecorded is saved:
            self.record_ending(done)

    def record_ending(self, done: Work | None = None) -> None:
        """Store a result that is still being worked out, without waiting any longer."""
        saved, self._unrecorded = self._unrecorded, None
        if saved:
            self.finished.emit(self._record(saved, self._session.game, done))

    def _record(self, saved: SavedGame, game: Game, done: Work | None = None) -> Result:
        result = self._result_of(saved, game, done)
        if eligibility(saved.setup).kept:
            self._history.record(result, saved)
        else:
            self._saved_games.remove(saved)
        return result

    def _result_of(self, saved: SavedGame, game: Game, done: Work | None = None) -> Result:
        return result_of(saved, game, self._clock.today(), self._clock.zone(saved.played_at), done)

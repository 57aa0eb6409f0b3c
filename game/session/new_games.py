"""Every way in which a game comes to be started."""

from collections.abc import Callable
from random import Random

from game.formats.link import Link
from game.modes import CLASSIC, NO_GUESS, STRICT, Mode
from game.modes.graded import GRADED
from game.modes.strict import Strict, grade_id
from game.rules import Board, Game, Status
from game.runtime.clock import Clock
from game.runtime.slices import in_slices
from game.runtime.tasks import Latest, Task
from game.schema.records import new_id
from game.schema.saves import SavedGame, Setup, ready_to_play
from game.schema.settings import Settings
from game.session.session import Session
from game.storage.preferences import Preferences
from game.text import _


class NewGames:
    def __init__(
        self, session: Session, preferences: Preferences, clock: Clock, rng: Random
    ) -> None:
        self._session = session
        self._preferences = preferences
        self._clock = clock
        self._rng = rng
        self._grading = Latest()
        self.warn: Callable[[str], object] = lambda _message: None
        """Shows the player a warning. `Page` sets it."""
        preferences.changed.connect(self._follow_mode)

    def begin(self, setup: Setup) -> None:
        """Start a game with this setup and a new id. A game in progress stays saved."""
        self._session.load(SavedGame(setup._replace(id=self._new_id())))

    def choose(self, board: Board, name: str = "") -> None:
        self.begin(Setup("", board, self._preferences.values.mode, name=name))

    def another(self) -> None:
        """Start a game on the kind of board that was chosen last."""
        board, last = self._preferences.values.board, self._session.setup
        self.choose(board, last.name if last.board == board and not last.one_off else "")

    def follow(self, link: Link, file_name: str = "") -> None:
        """Start the game that a link or an imported file describes."""
        if link.moves:
            Task(self._carry_on(link, file_name))
            return
        # Remember the mode, as if it had been chosen on the New game sheet.
        if link.mode and not link.layout:
            self._preferences.change(mode=link.mode)
        mode = (link.mode or CLASSIC) if link.layout else self._preferences.values.mode
        claimed = bool(link.layout and grade_id(mode))
        unconfirmed = STRICT[NO_GUESS] if isinstance(mode, Strict) else CLASSIC
        self.begin(
            Setup(
                "",
                link.board,
                unconfirmed if claimed else mode,
                layout=link.layout,
                start=link.start,
                seed=link.seed,
                name=file_name if link.foreign else "",
                target_ms=link.target_ms,
                pace=link.pace,
                imported=link.foreign,
                given=link.layout is not None,
            )
        )
        if claimed:
            self._grading.start(self._confirm(mode))

    async def _carry_on(self, link: Link, file_name: str) -> None:
        """Take up another program's saved game where it stood."""
        setup = Setup(self._new_id(), link.board, link.mode or CLASSIC, link.layout, link.start)
        setup = setup._replace(name=file_name, imported=True, given=True)
        saved = SavedGame(setup, link.moves, link.elapsed_ms)
        played = await in_slices(ready_to_play(saved), self._clock)
        if played.status is not Status.READY:
            saved = saved._replace(setup=setup._replace(started_at=self._clock.timestamp()))
        self._session.load(saved, played=played)
        self._session.resume()

    async def _confirm(self, claimed: Mode) -> None:
        """Check the grade that a link claims.

        Until then its board is played as a classic game, or as a Strict one of any grade.
        """
        session, setup, grade = self._session, self._session.setup, GRADED[grade_id(claimed)]
        fits = False
        if setup.layout and setup.start is not None:
            fits = await in_slices(grade.fits(setup.layout, setup.start), self._clock)
        if session.setup.id != setup.id or session.game.over:
            return
        if (mode := claimed if fits else CLASSIC) != session.setup.mode:
            session.amend(session.setup._replace(mode=mode))
        if not fits:
            self.warn(
                _(
                    "This board may not be the grade that the link says, so it counts as a classic "
                    "game."
                )
            )

    def retry(self) -> None:
        """Play the same layout again from the beginning, with the start marked."""
        setup, game = self._session.setup, self._session.game
        again = setup._replace(started_at=0, assisted=False, repeat=True, position=None, hints=0)
        self.begin(again._replace(layout=game.layout, start=safe_start(setup, game)))

    def branch(self, recorded: SavedGame, played: Game | None = None) -> None:
        """Play on from a point in a replay. It counts as assisted, since replays show mines."""
        played = played or recorded.game()
        opened = played.status is not Status.READY
        setup = recorded.setup._replace(
            id=self._new_id(),
            started_at=self._clock.timestamp() if opened else 0,
            assisted=True,
            repeat=True,
            target_ms=None,
            pace="",
            given=True,
            hints=0,
        )
        self._session.load(recorded._replace(setup=setup), played=played)
        self._session.resume()

    def _new_id(self) -> str:
        return new_id(self._clock.timestamp(), self._rng)

    def _follow_mode(self, before: Settings) -> None:
        if (mode := self._preferences.values.mode) != before.mode:
            self._session.change_mode(mode)


def safe_start(setup: Setup, game: Game) -> int | None:
    """Where anyone who plays this layout again should begin."""
    start = game.first_opened if setup.start is None else setup.start
    return None if start is None or not game.layout or game.layout.mined[start] else start

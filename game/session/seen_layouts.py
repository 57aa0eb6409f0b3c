"""Notices when two games share a layout, so that neither profits from what the other showed.

The later one is practice. The earlier one, if the player goes back to it, is assisted.
"""

from game.modes.strict import Strict, grade_id
from game.runtime.clock import Clock
from game.runtime.tasks import Latest
from game.schema.results import Outcome, fingerprint
from game.schema.saves import Setup
from game.session.autosave import Autosave
from game.session.scoring import Scoring
from game.session.session import Phase, Session
from game.storage.history import History
from game.storage.saved_games import SavedGames

_SOON_MS = 150


class SeenLayouts:
    def __init__(  # noqa: PLR0913, PLR0917
        self,
        session: Session,
        autosave: Autosave,
        scoring: Scoring,
        saved_games: SavedGames,
        history: History,
        clock: Clock,
    ) -> None:
        self._session = session
        self._autosave = autosave
        self._scoring = scoring
        self._saved_games = saved_games
        self._history = history
        self._clock = clock
        self._looking, self._looking_back = Latest(), Latest()

    def check(self) -> None:
        """Mark the session's game as practice if the player has seen its layout before."""
        self._looking.start(self._look())

    def check_soon(self) -> None:
        self._looking.start(self._look_soon())

    def check_later_games(self) -> None:
        """Mark the session's game as assisted if its layout has been played since it began."""
        self._looking_back.start(self._look_for_later_games())

    async def _look_soon(self) -> None:
        await self._clock.sleep(_SOON_MS)  # The opening is painted first.
        await self._look()

    async def _look(self) -> None:
        session, setup = self._session, self._session.setup
        if setup.layout is None or setup.repeat or setup.imported:
            return
        # A board counts as seen even if it was left unfinished.
        others = await self._unfinished_with_same_layout(setup)
        first = next((other for other in others if _same_challenge(other, setup)), None)
        if first and self._untouched(setup) and await self._autosave.restore(first.id):
            return
        seen = any(not setup.started_at or it.started_at <= setup.started_at for it in others)
        if not seen:
            statistics = await self._history.summary()
            seen = statistics.has_seen(fingerprint(setup.layout), session.setup.started_at)
            if seen and await self._revive_first_attempt(setup):
                return
        if seen and session.setup.id == setup.id and not (session.game.over or session.elsewhere):
            session.amend(session.setup._replace(repeat=True))

    async def _revive_first_attempt(self, setup: Setup) -> bool:
        if not (setup.layout and _is_challenge(setup) and self._untouched(setup)):
            return False
        for result in await self._history.on_layout(fingerprint(setup.layout)):
            if result.outcome is Outcome.ABANDONED:
                saved = await self._history.replay(result.id)
                if saved and _same_challenge(saved.setup, setup) and self._untouched(setup):
                    return await self._scoring.revive(result.id)
        return False

    async def _look_for_later_games(self) -> None:
        session, setup = self._session, self._session.setup
        if not (setup.layout and setup.started_at) or setup.assisted or setup.repeat:
            return
        results = await self._history.on_layout(fingerprint(setup.layout))
        starts = [it.started_at for it in results if it.id != setup.id]
        starts += [it.started_at for it in await self._unfinished_with_same_layout(setup)]
        if session.setup.id == setup.id and max(starts, default=0) > setup.started_at:
            session.assist()

    async def _unfinished_with_same_layout(self, setup: Setup) -> list[Setup]:
        return [
            saved.setup
            for saved in await self._saved_games.started()
            if saved.setup.id != setup.id
            and setup.layout in (saved.setup.layout, saved.record.last_layout())
        ]

    def _untouched(self, setup: Setup) -> bool:
        return self._session.setup.id == setup.id and self._session.phase is Phase.READY


def _is_challenge(setup: Setup) -> bool:
    """Whether the game came from a shared link, which always has a start or a time to beat.

    A link with only a layout is for trying things out.
    """
    return setup.given and (setup.start is not None or setup.target_ms is not None)


def _same_challenge(earlier: Setup, opened: Setup) -> bool:
    """Whether `earlier` is the first attempt at the link that has just been opened."""
    # A link's grade is added to its game only once it has been checked.
    graded = bool(grade_id(earlier.mode)) and isinstance(earlier.mode, Strict) == isinstance(
        opened.mode, Strict
    )
    same_rules = earlier.mode == opened.mode or graded
    same_link = (earlier.start, earlier.target_ms) == (opened.start, opened.target_ms)
    return (
        _is_challenge(opened) and earlier.given and same_rules and same_link and not earlier.repeat
    )

"""Lets the coach work only between games.

This is the only part of the coach that is loaded when the game starts.
"""

from collections.abc import Awaitable, Callable

from game.runtime.tasks import Latest
from game.session.scoring import Scoring
from game.session.session import Phase, Session

AFTER_A_GAME_MS = 1500
"""The coach waits this long, so it slows neither the ending's animation nor a quick new game."""


class IdleScheduler:
    def __init__(
        self,
        session: Session,
        scoring: Scoring,
        wake: Callable[[], object],
        rest: Callable[[], object],
        wait: Callable[[int], Awaitable[object]],
    ) -> None:
        self._session, self._wake, self._rest, self._wait = session, wake, rest, wait
        self._waiting = Latest()
        scoring.finished.connect(lambda _result: self._waiting.start(self._wake_soon()))
        session.replaced.connect(self.stop)
        session.changed.connect(self._stop_for_play)

    def stop(self) -> None:
        self._waiting.cancel()
        self._rest()

    def _stop_for_play(self) -> None:
        if self._session.phase in (Phase.DEALING, Phase.PLAYING):
            self.stop()

    async def _wake_soon(self) -> None:
        await self._wait(AFTER_A_GAME_MS)
        self._wake()

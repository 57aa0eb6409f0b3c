"""Flags the mines that a single number proves, if the player has turned that on."""

from collections.abc import Sequence

from game.rules import Move, Position
from game.runtime.clock import Clock
from game.runtime.slices import in_slices
from game.runtime.tasks import Latest
from game.session.session import Phase, Session
from game.solver.effort import Effort
from game.solver.knowledge import Knowledge, find_all
from game.steps import Steps, batches
from game.storage.preferences import Preferences

_FEW = 128
"""When more cells than this have opened, it is quicker to check the whole board."""
_AT_ONCE = 256


def obvious_mines(position: Position, opened: Sequence[int] | None) -> Steps[list[int]]:
    """Find the mines that opening these cells has made obvious, or all of them for None.

    Flags are treated as covered cells, because they may be wrong.
    """
    if opened is None or len(opened) > _FEW:
        known = Knowledge(position, Effort())
        yield from known.survey()
        return list(find_all((yield from known.fill_full_clues())))
    clues = set(opened).union(*map(position.grid.neighbours, opened))
    numbers = (clue for clue in clues if position.cells[clue] and position.is_open(clue))
    return sorted({mine for clue in numbers for mine in position.plain_mines(clue)})


class AutoFlagger:
    def __init__(self, session: Session, preferences: Preferences, clock: Clock) -> None:
        self._session = session
        self._preferences = preferences
        self._clock = clock
        self._flagging = Latest()
        self._opened: list[int] | None = None
        """The opened cells that have not been checked yet. None stands for the whole board."""
        session.moved.connect(self._on_move)
        session.replaced.connect(self._start_afresh)
        session.changed.connect(self._wake)
        preferences.changed.connect(lambda _before: self._wake())

    @property
    def _wanted(self) -> bool:
        return self._preferences.values.auto_flag and self._session.phase is Phase.PLAYING

    def _on_move(self, _move: Move, changed: list[int]) -> None:
        if not self._preferences.values.auto_flag:
            self._opened = None
            return
        if self._opened is not None:
            self._opened += filter(self._session.game.position.is_open, changed)
        self._wake()

    def _start_afresh(self) -> None:
        self._flagging.cancel()
        self._opened = None
        self._wake()

    def _wake(self) -> None:
        if self._wanted and self._opened != [] and not self._flagging.running:
            self._flagging.start(self._flag())

    async def _flag(self) -> None:
        session, clock = self._session, self._clock
        await clock.pause()  # The player's own move is saved and drawn first.
        while self._wanted and self._opened != []:
            opened, self._opened = self._opened, []
            mines = await in_slices(obvious_mines(session.game.position.copy(), opened), clock)
            for batch in batches(mines, _AT_ONCE):
                if not self._wanted:
                    self._opened = None
                    return
                session.auto_flag(batch)
                await clock.pause()

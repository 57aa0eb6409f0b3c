"""Keeps a `VisibleState` up to date during a game, touching only the cells that a move changes."""

from collections.abc import Sequence

from game.rules import Position
from game.rules.position import FLAG
from game.solver.effort import Effort
from game.solver.knowledge import MINED, OPEN, UNKNOWN, Knowledge
from game.solver.proofs.visible_state import VisibleState
from game.steps import Steps, batches

_IN_A_TALLY = {OPEN: 0, UNKNOWN: 1, MINED: -16}
"""What a cell adds to the tally of each clue beside it."""
_CELLS_TO_A_SURVEY = 100
"""Recounting this many cells in bulk costs about as much as updating a single one."""


class Tracker(VisibleState):
    """Make one with `Tracker.of`, and tell it about each change to the position."""

    @classmethod
    def of(cls, position: Position) -> Steps["Tracker"]:
        tracker = cls(Knowledge(position, Effort()))
        yield from tracker._survey()
        return tracker

    def opened(self, cells: Sequence[int]) -> Steps[None]:
        seen, plain = self.seen, self.plain
        if len(cells) > 8 + seen.grid.size // _CELLS_TO_A_SURVEY:
            for batch in batches(cells, 4096):
                for cell in batch:
                    seen.states[cell] = OPEN
                yield seen.effort.progress
            yield from self._survey()
            return
        for cell in cells:
            _put(seen, cell, OPEN)
            _put(plain, cell, OPEN)
            for clue in (cell, *seen.grid.neighbours(cell)):
                need, room = divmod(plain.tallies[clue], 16)
                for mine in plain.unknown_around(clue) if 0 < need == room else ():
                    self.found(mine)
            if seen.effort.spend(60):
                yield seen.effort.progress

    def found(self, mine: int) -> None:
        """Record a mine that is obvious, or else is proven and flagged."""
        flagged = self.seen.position.cells[mine] == FLAG
        _put(self.plain, mine, MINED)
        _put(self.seen, mine, MINED if flagged else UNKNOWN)
        self.obvious[mine] = not flagged

    def unflagged(self, cell: int) -> None:
        _put(self.seen, cell, UNKNOWN)
        self.obvious[cell] = bool(self.shown_by(cell))
        _put(self.plain, cell, MINED if self.obvious[cell] else UNKNOWN)

    def _survey(self) -> Steps[None]:
        yield from self.seen.survey()
        yield from self.take_obvious_mines()


def _put(known: Knowledge, cell: int, state: int) -> None:
    states, tallies = known.states, known.tallies
    if states[cell] == state:
        return
    change, around = _IN_A_TALLY[state] - _IN_A_TALLY[states[cell]], 0
    states[cell] = state
    for near in known.grid.neighbours(cell):
        if states[near] == OPEN:
            tallies[near] += change
        else:
            around += _IN_A_TALLY[states[near]]
    if state == OPEN:
        tallies[cell] = 16 * known.position.cells[cell] + around

"""Counts the 3BV done so far, using only what the player can see.

The true figure would give cells away: a number that does not raise it has a covered zero beside it.
So a number counts here until the player can see that it belongs to an opening. On a won board the
two figures agree.
"""

from collections.abc import Generator

from game.rules.grid import Grid
from game.rules.groups import count_groups
from game.rules.metrics import apart_from_zeros
from game.rules.position import IS_ZERO, Position


class VisibleWork:
    """Remembers the count of openings, because most moves open no zero and so cannot change it."""

    def __init__(self) -> None:
        self._counted: tuple[Grid, bytes] | None = None
        self._openings = 0

    def of(self, position: Position) -> Generator[None, None, int]:
        grid, looks = position.grid, bytes(position.cells)
        zeros = looks.translate(IS_ZERO)
        if (grid, zeros) != self._counted:
            self._openings = yield from count_groups(grid, zeros)
            self._counted = grid, zeros
        return self._openings + apart_from_zeros(grid, looks).count(1)

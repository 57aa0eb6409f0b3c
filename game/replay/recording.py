"""A game as another program recorded it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules import Layout, Move, Status


class Clicks(NamedTuple):
    """As ranking sites count them: wasted ones too, even off the board, where there is no move."""

    left: int = 0
    right: int = 0
    chord: int = 0
    effective: int = 0

    @property
    def total(self) -> int:
        return self.left + self.right + self.chord


class Recording(NamedTuple):
    layout: Layout
    moves: Sequence[Move]
    """Timed from the first opening. Moves before it have the time 0."""
    time_ms: int
    player: str = ""
    clicks: Clicks = Clicks()
    status: Status = Status.READY
    """Where the moves lead. A recording may stop before the end, or even before the start."""

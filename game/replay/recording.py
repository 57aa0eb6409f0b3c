"""A game as another program recorded it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules import Layout, Move


class Recording(NamedTuple):
    layout: Layout
    moves: Sequence[Move]
    """Timed from the first opening. Moves before it have the time 0."""
    time_ms: int
    player: str = ""

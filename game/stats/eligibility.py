"""What a game counts for. Every screen asks here, so they cannot disagree."""

from typing import NamedTuple

from game.modes import CLASSIC
from game.rules.board import BEGINNER, BEGINNER_8X8, EXPERT, INTERMEDIATE
from game.schema.results import Result
from game.schema.saves import Setup

ASSISTED = "assisted"
FLOORS = {BEGINNER: 2, BEGINNER_8X8: 2, INTERMEDIATE: 30, EXPERT: 100}
"""The minimum 3BV that the world rankings ask of a board, so that luck alone sets no record."""
_HIGHEST_FLOOR = max(FLOORS.values())


class Eligibility(NamedTuple):
    category: str
    """The table of records that the game goes in: a mode's id, or `ASSISTED`."""
    kept: bool
    """Whether it leaves a result at all."""
    rated: bool
    """Whether it enters the win rate, the streak and the other figures. Practice does not."""
    timed: bool
    """Whether a win's time means something."""
    contends: bool
    """Whether a win can race a friend's and set a record. A record also needs the minimum 3BV."""
    daily: str
    """The date of the daily board, or empty. Any attempt at it can keep the streak going."""


def eligibility(game: Setup | Result) -> Eligibility:
    """What a game will count for, given its setup, or what it did count for, given its result."""
    imported = isinstance(game, Setup) and game.imported
    one_tap = isinstance(game, Result) and game.one_tap
    return Eligibility(
        category=ASSISTED if game.assisted else game.mode.id,
        kept=not imported,
        rated=not (imported or game.repeat),
        timed=not (one_tap or game.repeat),
        contends=not (one_tap or game.assisted or game.repeat),
        daily=game.mode.date,
    )


def missed_floor(result: Result) -> int | None:
    """The minimum 3BV for a record, if this board had less. Otherwise None."""
    if result.exempt or result.bbbv >= _HIGHEST_FLOOR or result.mode.id != CLASSIC.id:
        return None
    floor = FLOORS.get(result.board.kind, 0)
    return floor if result.bbbv < floor else None

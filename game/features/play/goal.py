"""The one thing that a win suggests trying next."""

from enum import Enum, auto

from game.features.play.standing import Standing
from game.schema.results import Result
from game.stats.eligibility import eligibility


class Goal(Enum):
    NEXT_LEVEL = auto()
    NO_HELP = auto()
    NEW_BOARD = auto()
    PAR = auto()
    FASTER = auto()


def next_goal(win: Result, rank: Standing) -> Goal:
    if rank.next_level:
        return Goal.NEXT_LEVEL
    if win.assisted:
        return Goal.NO_HELP
    if not eligibility(win).timed:
        return Goal.NEW_BOARD
    if win.time_ms >= win.mode.par_ms(win.board, win.bbbv):
        return Goal.PAR
    return Goal.FASTER if time_to_aim_for(win, rank) else Goal.NEW_BOARD


def time_to_aim_for(win: Result, rank: Standing) -> int:
    """The nearest round time below the player's best, or 0 if there is none."""
    best = win.time_ms if rank.record or rank.rival_ms is None else rank.rival_ms
    step = 1000 if best <= 20_000 else 5000 if best <= 100_000 else 10_000
    return max(best - 1, 0) // step * step

"""The board that Play leads to on a date, and its par."""

from functools import lru_cache
from typing import NamedTuple

from game.modes.daily import Daily
from game.rules import Board, Layout
from game.rules.metrics import work
from game.schema.results import Outcome
from game.schema.saves import Setup
from game.stats.daily_streaks import Day


class Offer(NamedTuple):
    board: Board
    grade: str
    par_ms: int


def offer_for(iso_date: str, day: Day, unfinished: Setup | None) -> Offer:
    """An attempt that can go on keeps its own board, which an older release may have dealt."""
    mode = Daily(iso_date)
    if not unfinished and day.result and day.result.outcome is Outcome.ABANDONED:
        board, bbbv = day.result.board, day.result.bbbv
    else:
        layout = (unfinished and unfinished.layout) or dealt(iso_date)[0]
        board, bbbv = layout.board, work(layout).bbbv
    return Offer(board, mode.grade(board), mode.par_ms(board, bbbv))


@lru_cache(maxsize=2)
def dealt(iso_date: str) -> tuple[Layout, int]:
    return Daily(iso_date).board()

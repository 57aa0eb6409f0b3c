"""Totals for the games that have ended since the page was opened."""

from itertools import takewhile
from typing import NamedTuple

from game.stats.statistics import Statistics


class SessionTotals(NamedTuple):
    played: int
    won: int
    time_ms: int
    solved_bbbv: int
    clicks: int


def totals_since(statistics: Statistics, since: int) -> SessionTotals:
    """Add up the games that ended at or after `since`, including practice and assisted ones."""
    games = list(takewhile(lambda result: result.ended_at >= since, reversed(statistics.results)))
    return SessionTotals(
        played=len(games),
        won=sum(result.won for result in games),
        time_ms=sum(result.time_ms for result in games),
        solved_bbbv=sum(result.solved_bbbv for result in games),
        clicks=sum(result.clicks for result in games),
    )

"""How a win compares with the player's other games."""

from itertools import pairwise
from typing import NamedTuple

from game.rules import Board
from game.rules.levels import levels_of
from game.schema.results import Result
from game.stats.bests import Title
from game.stats.statistics import Statistics


class Standing(NamedTuple):
    record: bool
    rival_ms: int | None
    """The best time of the other games with the same board and rules."""
    next_level: Board | None
    """The level to suggest next, if this is the first win at its own level."""
    titles: list[Title]
    """Every record that it holds, the best time included."""


def standing(win: Result, statistics: Statistics) -> Standing:
    tally = statistics.tally_for(win)
    fastest, titles = tally.fastest, tally.bests.held_by(win)
    rivals = [result.time_ms for result in fastest if result.id != win.id]
    record = bool(fastest) and fastest[0].id == win.id
    return Standing(record, min(rivals, default=None), _next_level(win, statistics), titles)


def _next_level(win: Result, statistics: Statistics) -> Board | None:
    def wins(board: Board) -> int:
        tallies = statistics.tallies.items()
        return sum(tally.won for kind, tally in tallies if kind.board == board.kind)

    levels = levels_of(win.board.shape, win.board.outline).values()
    onward = {easier.kind: harder for easier, harder in pairwise(levels)}.get(win.board.kind)
    first = not win.repeat and wins(win.board.kind) == 1
    return onward if onward and first and not wins(onward) else None

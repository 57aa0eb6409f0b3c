"""Works out a finished game's slower figures, in steps: its clicks, its openings and its ZiNi."""

from collections.abc import Generator
from typing import NamedTuple

from game.rules.clicks import Clicks, count_clicks, judged_clicks
from game.rules.groups import count_groups
from game.rules.layout import Layout
from game.rules.moves import moves_among
from game.rules.position import IS_ZERO
from game.rules.record import GameRecord
from game.rules.zini import zini_so_far


class Breakdown(NamedTuple):
    clicks: Clicks
    openings: int
    zini: int


def break_down(record: GameRecord, layout: Layout) -> Generator[object, None, Breakdown]:
    """`layout` is where the mines were at the end, since Fair mode can move them."""
    judged = []
    for click in judged_clicks(record):
        judged.append(click)
        yield None
    clicks = count_clicks(moves_among(record.events), judged)
    openings = yield from count_groups(layout.grid, layout.numbers.translate(IS_ZERO))
    zini = 0
    for zini in zini_so_far(layout):
        yield zini
    return Breakdown(clicks, openings, zini)

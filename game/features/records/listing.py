"""Which boards the table of records lists."""

from collections.abc import Iterable

from game.geometry import SQUARE, TILINGS
from game.modes import MODES
from game.rules.board import BEGINNER_8X8, LEVELS, Board
from game.rules.levels import levels_of
from game.schema.results import Result
from game.stats.bests import Measure, Title
from game.stats.eligibility import ASSISTED
from game.stats.statistics import Kind, Statistics

OTHER_BOARDS = 3
"""How many custom boards a category lists. It takes those played most."""


def record_book(statistics: Statistics, leading: str) -> dict[str, list[Board]]:
    """The boards to list for each category.

    The first category lists every level, played or not, so that the player sees what is left to
    try.
    """
    tallies, levels = statistics.tallies, list(LEVELS.values())
    book: dict[str, list[Board]] = {}
    # Assisted games set no records, so they never lead.
    first = [] if leading == ASSISTED else [leading]
    for category in dict.fromkeys([*first, *MODES, ASSISTED]):
        if Kind(category, None) not in tallies:
            continue
        played = {
            kind.board: tally.played
            for kind, tally in tallies.items()
            if kind.board and kind.category == category
        }
        listed = [board for board in levels if board in played or not book]
        listed += played.keys() & {BEGINNER_8X8}
        listed += (board for board in _shaped_levels(played) if board in played)
        others = sorted(played.keys() - listed, key=lambda board: (-played[board], board))
        book[category] = listed + others[:OTHER_BOARDS]
    return book


def _shaped_levels(played: Iterable[Board]) -> list[Board]:
    """The levels of each shape and outline among these boards, except for plain squares."""
    families = {(board.shape, board.outline) for board in played if not board.plain}
    in_order = sorted(families, key=lambda family: (list(TILINGS).index(family[0]), family[1]))
    return [level.kind for family in in_order for level in levels_of(*family).values()]


def leading_levels(statistics: Statistics) -> list[Board]:
    """The levels of squares, and those of each other shape that has a best time on one of them."""
    levels = list(LEVELS.values())
    for shape in TILINGS:
        own = levels_of(shape).values()
        if shape != SQUARE and any(fastest_win(statistics, board) for board in own):
            levels += own
    return levels


def fastest_win(statistics: Statistics, board: Board) -> Result | None:
    """The fastest of a board's records for time, whatever the rules."""
    holders = (
        tally.bests.holders.get(Title(Measure.TIME))
        for kind, tally in statistics.tallies.items()
        if kind.board == board.kind
    )
    return min(filter(None, holders), key=lambda win: win.time_ms, default=None)

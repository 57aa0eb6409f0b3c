"""The tiles that Records leads with: the best time on each level."""

from game.browser.dom import stamp
from game.browser.interop import Js
from game.features.records.listing import fastest_win, leading_levels
from game.formats.link import play_address
from game.rules import Board
from game.stats.statistics import Statistics, kind_of
from game.text import _
from game.ui.kit.wording import CATEGORIES, board_name, duration


def show_level_bests(tiles: Js, statistics: Statistics) -> None:
    tiles.replaceChildren(*(_tile(board, statistics) for board in leading_levels(statistics)))


def _tile(board: Board, statistics: Statistics) -> Js:
    """A best time opens its replay. A level that has none offers a game instead."""
    if win := fastest_win(statistics, board):
        rules = _(CATEGORIES[kind_of(win).category])
        tile = stamp("level-best", name=board_name(board), time=duration(win.time_ms), rules=rules)
        tile.href = f"#/replay?id={win.id}"
    else:
        tile = stamp("level-to-win", name=board_name(board))
        tile.href = play_address(board)
    return tile

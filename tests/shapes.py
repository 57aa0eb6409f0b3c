"""A board of every shape and outline, and games on them."""

from game.formats.link import play_address, read_query
from game.geometry import TILINGS
from game.geometry.outlines import OUTLINES
from game.rules import Board

_ALL = [Board(10, 9, 12, shape, outline) for shape in TILINGS for outline in ("", *OUTLINES)]
SHAPED_BOARDS = [board for board in _ALL if not board.plain]


def name_of(board):
    return f"{board.shape}-{board.outline or 'whole'}"


def first_cell(board):
    return min(set(range(board.grid().size)) - board.grid().holes)


def begin(page, board, rules="&mode=classic&seed=3"):
    """Follow a link to this board, and open its first cell."""
    page.new_games.follow(read_query(play_address(board).partition("?")[2] + rules))
    page.play(("o", *board.grid().xy(first_cell(board))))
    page.clock.advance(1000)
    return page

from hypothesis import given

from game.formats.board_text import as_percentage, read_board
from game.rules import EXPERT
from tests.boards import boards


def test_a_percentage_is_as_short_as_it_can_be():
    assert as_percentage(EXPERT) == (20.6, 1)


@given(boards())
def test_the_percentage_gives_back_the_same_board(board):
    share, decimals = as_percentage(board)
    assert read_board(str(board.width), str(board.height), f"{share:.{decimals}f}%") == board

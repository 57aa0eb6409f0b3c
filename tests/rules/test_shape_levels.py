import pytest

from game.geometry import TILINGS
from game.geometry.outlines import OUTLINES
from game.rules.board import LEVELS
from game.rules.levels import levels_of


def test_plain_squares_have_the_usual_levels():
    assert levels_of() == LEVELS


@pytest.mark.parametrize("shape", TILINGS)
@pytest.mark.parametrize("outline", OUTLINES)
def test_an_outline_keeps_the_density_of_each_level(shape, outline):
    for name, whole in levels_of(shape).items():
        board = levels_of(shape, outline)[name].checked()
        assert (board.shape, board.outline) == (shape, outline)
        assert board.mines == pytest.approx(board.cells * whole.mines / whole.cells, abs=0.5)

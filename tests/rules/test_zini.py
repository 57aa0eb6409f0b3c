import ms_toollib
from hypothesis import given

from game.rules.zini import islands, zini
from tests.boards import layouts


@given(layouts(16))
def test_zini_and_islands_agree_with_ms_toollib(layout):
    width = layout.grid.width
    numbers = [-1 if mined else n for n, mined in zip(layout.numbers, layout.mined, strict=True)]
    board = ms_toollib.Board([numbers[at : at + width] for at in range(0, len(numbers), width)])
    assert zini(layout) == board.zini
    assert zini(layout, human=True) == board.hzini
    assert islands(layout) == board.isl

from collections import Counter
from random import Random

import pytest

from game.solver.dealing.bitboard import RandomCells, singly

CELLS = 0b1011_0000_1101_0111


@pytest.mark.parametrize("count", [0, 1, 4, 9, 20])
def test_a_sample_has_as_many_of_the_cells_as_were_asked_for(count):
    chosen = RandomCells(16, Random(count)).sample(CELLS, count)
    assert chosen & CELLS == chosen
    assert chosen.bit_count() == min(count, CELLS.bit_count())


def test_no_cell_is_favoured():
    random_cells = RandomCells(16, Random(0))
    picks = Counter(random_cells.sample(CELLS, 1) for _ in range(9000))
    assert [picks[cell] for cell in singly(CELLS)] == pytest.approx([1000] * 9, rel=0.15)


def test_thinning_never_drops_the_last_cell():
    assert RandomCells(16, Random(0)).thin(CELLS, 60) in singly(CELLS)

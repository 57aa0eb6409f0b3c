from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from game.features.analyse.picture.fit import Rules
from game.rules.grid import Grid
from game.rules.position import FLAG, HIDDEN

GRID = Grid(4, 3)


@given(
    st.lists(st.sampled_from([1, 2, 2, 3, HIDDEN, HIDDEN, HIDDEN, FLAG]), min_size=12, max_size=12)
)
def test_a_rule_is_broken_just_when_no_layout_fits(cells):
    choices = [(0, 1) if value >= HIDDEN else (0,) for value in cells]
    fits = any(
        all(value in (count, HIDDEN, FLAG) for value, count in zip(cells, counts, strict=True))
        for counts in (GRID.count_around(bytes(mines)) for mines in product(*choices))
    )
    assert fits == (not Rules(GRID, "").check(bytes(cells)).broken)


def test_a_blank_beside_a_covered_cell_is_broken():
    assert Rules(Grid(3, 1), "").check(bytes([0, 0, HIDDEN])).broken == [1]

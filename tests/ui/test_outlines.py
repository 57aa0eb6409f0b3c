import re
from collections import Counter
from math import inf

import pytest

from game.ui.board.outlines import SquareOutlines, depths

SQUARES = SquareOutlines()
CORNER = {(0, 0), (1, 0), (1, 1)}


@pytest.mark.parametrize(("spots", "sides"), [({(0, 0)}, 4), (CORNER, 8), ({(0, 0), (1, 1)}, 8)])
def test_an_outline_is_closed_and_has_no_line_between_its_own_cells(spots, sides):
    path = SQUARES.outline(spots, 0.1)
    assert path.count("M") == sides
    assert set(Counter(re.split("[ML]", path)[1:]).values()) == {2}


def test_groups_that_overlap_share_neither_a_line_nor_a_place_for_their_labels():
    groups = [CORNER, {(0, 0), (1, 0)}, {(5, 5)}]
    assert depths(groups) == [0, 1, 0]
    assert SQUARES.label_places(groups, ()) == [
        (1.5, 1.5, 1, False),
        (1, 0.5, 2, False),
        (5.5, 5.5, 1, False),
    ]


def test_a_label_stays_in_its_group_and_leaves_a_mark_readable():
    pair = {(0, 0), (0, 1)}
    assert SQUARES.label_places([pair], ()) == [(0.5, 1, 1, False)]
    assert SQUARES.label_places([pair], {(0, 0)}) == [(0.5, 1.5, 1, False)]
    assert SQUARES.label_places([pair, {(0, 0)}], {(0, 1)}) == [
        (0.5, 1.9, 1, True),
        (0.5, 0.5, 1, False),
    ]


def test_cells_that_meet_only_at_a_corner_are_two_pieces():
    assert not SQUARES.bridges(CORNER)
    assert SQUARES.bridges({(0, 0), (1, 1)}) == "M0.900 0.900L1.100 1.100"


def test_a_tie_along_a_row_keeps_clear_of_the_digits():
    assert SQUARES.bridges({(0, 0), (2, 0)}) == "M0.900 0.900L2.100 0.900"


def test_a_tab_is_halfway_along_the_longest_side_that_is_free():
    row = {(1, 1), (2, 1), (3, 1)}
    assert SQUARES.tab_place(row, lambda spot: spot[1] == 0) == pytest.approx((2.5, 2.17, 3, False))
    assert SQUARES.tab_place(row, lambda spot: inf if spot[1] == 2 else 0) == pytest.approx(
        (2.5, 0.83, 3, False)
    )
    assert SQUARES.tab_place(row, lambda _spot: inf) is None

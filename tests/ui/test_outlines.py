import re
from collections import Counter

import pytest

from game.ui.board.outlines import depths, in_one_piece, label_places, outline

CORNER = {(0, 0), (1, 0), (1, 1)}


@pytest.mark.parametrize(("spots", "sides"), [({(0, 0)}, 4), (CORNER, 8), ({(0, 0), (1, 1)}, 8)])
def test_an_outline_is_closed_and_has_no_line_between_its_own_cells(spots, sides):
    path = outline(spots, 0.1)
    assert path.count("M") == sides
    assert set(Counter(re.split("[ML]", path)[1:]).values()) == {2}


def test_groups_that_overlap_share_neither_a_line_nor_a_place_for_their_labels():
    groups = [CORNER, {(0, 0), (1, 0)}, {(5, 5)}]
    assert depths(groups) == [0, 1, 0]
    assert label_places(groups, ()) == [(1.5, 1.5, 1), (1, 0.5, 2), (5.5, 5.5, 1)]


def test_a_label_stays_in_its_group_and_leaves_a_mark_readable():
    pair = {(0, 0), (0, 1)}
    assert label_places([pair], ()) == [(0.5, 1, 1)]
    assert label_places([pair], {(0, 0)}) == [(0.5, 1.5, 1)]
    assert label_places([pair, {(0, 0)}], {(0, 1)}) == [(0.5, 1.9, 1), (0.5, 0.5, 1)]


def test_cells_that_meet_only_at_a_corner_are_two_pieces():
    assert in_one_piece(CORNER)
    assert not in_one_piece({(0, 0), (1, 1)})

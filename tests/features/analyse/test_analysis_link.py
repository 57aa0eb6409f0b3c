from random import Random

import pytest

from game.errors import InputError
from game.features.analyse.link import read_query, write_query
from game.rules import Grid
from game.rules.partial import PartialPosition
from game.rules.position import FLAG, HIDDEN

CELLS = bytes([*[HIDDEN] * 28, *range(1, 9), *[0] * 21, *[FLAG] * 7])


def test_links_that_have_been_shared_never_change():
    cut, plain = PartialPosition(Grid(16, 4), CELLS, 40, "tl"), PartialPosition(Grid(8, 8), CELLS)
    for query, shared in {
        "w=16&h=4&mines=40&cut=tl&cells=ZB12345678tazu": (cut, False),
        "puzzle=1&w=8&h=8&cells=ZB12345678tazu": (plain, True),
    }.items():
        assert write_query(shared[0], puzzle=shared[1]) == query
        assert read_query(query) == read_query(f"utm_source=a&{query}&fbclid=b") == shared


def test_any_position_reads_back():
    rng = Random(1)
    for side in (1, 2, 9, 255):
        cells = bytes(rng.choices([*range(9), HIDDEN, FLAG], [30, *[1] * 8, 30, 9], k=side * side))
        position = PartialPosition(Grid(side, side), cells, rng.choice([0, None]))
        assert read_query(write_query(position)).position == position


def test_a_link_without_a_position_is_the_plain_screen():
    assert read_query("") is read_query("utm_source=a") is None


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("w=3&h=3&cells=H", "cut short"),
        ("w=3&h=3&cells=J", "cut short"),
        ("w=3&h=3&cells=H9", "broken"),
        ("w=3&h=3&cut=x&cells=I", "broken"),
        ("w=3&h=3", "broken"),
        ("w=99999&h=3&cells=I", "to 255"),
        ("w=3&h=3&mines=-1&cells=I", "number of mines"),
        ("w=3&w=4&h=3&cells=I", "twice"),
    ],
)
def test_a_faulty_link_gets_the_cause(query, cause):
    with pytest.raises(InputError, match=cause):
        read_query(query)

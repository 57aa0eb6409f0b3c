"""Whatever a reader is given, it raises `InputError` or returns something that holds together."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.errors import InputError
from game.formats.evf import write_evf
from game.formats.files import read_file, read_pasted
from game.formats.link import Link, read_query, write_query
from game.formats.mbf import write_mbf
from game.formats.mine import MineFile, read_position, write_position
from game.rules import Status
from game.rules.partial import PartialPosition
from tests.formats.makers import (
    LAYOUT,
    MOVES,
    avf,
    old_evf,
    played,
    rawvf,
    rmv,
    tatham,
    tatham_save,
)

QUERIES = [write_query(LAYOUT, 0, target_ms=5), "w=9&h=9&mines=12.5%25&seed=7&noguess=1"]
TEXTS = {
    "link.txt": f"See https://example.org/#/play?{QUERIES[0]}.",
    "tatham.txt": tatham(LAYOUT, "0,0,"),
    "saved.txt": f"SAVEFILE:1:S\nCPARAMS :5:7x5n5\nDESC    :10:{tatham(LAYOUT).partition(':')[2]}",
    "played.txt": tatham_save("O0,0", "F2,0", "restart", "F0,1", "C0,0", "solve", undone=1),
    "editor.txt": "https://example.org/?b=32&m=60",
    "fenced.txt": "Help?\n```\n3x2x2\n1H?\nFHH\n```",
    "a.mine": write_position(played(LAYOUT, MOVES[:3]).position, LAYOUT),
    "a.rawvf": rawvf("Marks: on\nSquareSize: 16\nSuperClick: on"),
}
FILES = {
    **{name: text.encode() for name, text in TEXTS.items()},
    "a.mbf": write_mbf(LAYOUT),
    "v0.evf": old_evf(0),
    "v3.evf": old_evf(3, signed=True),
    "v4.evf": write_evf(LAYOUT, MOVES),
    "a.avf": avf(),
    "v1.rmv": rmv(1),
    "v2.rmv": rmv(2, flags=[(6, 3)], last=b"\x1c\1\xf1"),
}
_AWKWARD = [*"0189x:,.#&=%-*( \n\0²٣İſK\ud800", "9" * 5000, "%ff", "%00", "256", "-1"]
BYTES = st.binary(max_size=3) | st.sampled_from([b"\0", b"\1", b"\xff", b"\xff\xff", b"9"])
CHARACTERS = st.text(max_size=3) | st.sampled_from(_AWKWARD)


@st.composite
def mutated(draw, original, pieces):
    for _ in range(draw(st.integers(1, 4))):
        at, piece = draw(st.integers(0, len(original))), draw(pieces)
        # Overwriting is the likeliest to get past the checks of length.
        dropped = draw(st.sampled_from([len(piece)] * 3 + [0, 1, 8]))
        original = original[:at] + piece + original[at + dropped :]
    return original


def check(opened):
    if isinstance(opened, PartialPosition):
        assert len(opened.cells) == opened.grid.size
        assert opened == opened.plain()
    elif isinstance(opened, MineFile):
        again = read_position(write_position(opened.position))
        assert again.position.cells == opened.position.cells
    elif isinstance(opened, Link):
        opened.board.checked()
        if opened.layout:
            assert opened.layout.board == opened.board
            assert read_query(write_query(opened.layout, opened.start))[:3] == opened[:3]
    else:
        opened.layout.board.checked()
        game = played(opened.layout, opened.moves)
        assert (game.moves, game.status) == (opened.moves, opened.status)
        times = [0, *(move.time_ms for move in opened.moves), opened.time_ms]
        assert times == sorted(times)
        assert opened.time_ms == 0 or game.status is not Status.READY
        assert min(opened.clicks) >= 0


@pytest.mark.parametrize("name", FILES)
@settings(max_examples=150)
@given(data=st.data())
def test_files(name, data):
    check(read_file(name, FILES[name]))
    with suppress(InputError):
        check(read_file(name, data.draw(mutated(FILES[name], BYTES))))
    with suppress(InputError):
        check(read_file(name, data.draw(st.binary())))


@pytest.mark.parametrize("name", TEXTS)
@settings(max_examples=150)
@given(data=st.data())
def test_pasted_text(name, data):
    with suppress(InputError):
        check(read_pasted(data.draw(mutated(TEXTS[name], CHARACTERS))))
    with suppress(InputError):
        check(read_pasted(data.draw(st.text())))


@pytest.mark.parametrize("query", QUERIES)
@settings(max_examples=150)
@given(data=st.data())
def test_links(query, data):
    with suppress(InputError):
        check(read_query(data.draw(mutated(query, CHARACTERS))))

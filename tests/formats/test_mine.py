import json
from contextlib import suppress

import pytest
from hypothesis import given, strategies

from game.decoding import decode_text
from game.errors import InputError
from game.formats.mine import read_position, write_position
from game.rules import Action, Game, Move
from tests.boards import drawn, layouts, shown

EXAMPLE = "3x2x2\n1H?\nFHH\n"


def read(data):
    return read_position(decode_text(data))


@pytest.mark.parametrize(
    "data",
    [
        *(
            EXAMPLE.replace("\n", ending).encode(encoding)
            for ending in ("\n", "\r\n", "\r")
            for encoding in ("ascii", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
        ),
        b"3x2x2\n1H?\nFHH",
        b"\n  3 X 2 X 2 mines\n\n  1H?  \n\n\tFHH\n\n",
        b"3x2x2\n1 H ?\nF H H\n",
        b"3x2x2\n1h?\nfhh\n",
        b"3x2x2\n1IM\nO..\n",
        b"3x2x2\n1 ?\nF  \n",
        b"3x2x2\n1H? first row\nFHH\nsaved by Ren\xe9\n",
        "3×2×2\n1■?\nF■■\n".encode(),
    ],
)
def test_text_as_people_save_it(data):
    position, layout = read(data)
    assert (shown(position), position.mines) == (["1##", "F##"], 2)
    assert layout == drawn("..* *..")


@pytest.mark.parametrize("text", ["3x2x2\n1HH\nFHH", "3x2x2\n1FH\nFHH"])
def test_marks_that_are_too_few_or_misplaced_give_no_layout(text):
    assert read_position(text).layout is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "30x16x99"),
        ("3x2\nHHH\nHHH", "30x16x99"),
        ("3x2x-1\nHHH\nHHH", "30x16x99"),
        ("9" * 5000 + "x2x1", "30x16x99"),
        ("0x2x1\n", "1 to 255"),
        ("256x2x1\n", "1 to 255"),
        ("3x2x7\nHHH\nHHH", "mine count of 7"),
        ("3x2x2\nHHH", "cut short"),
        ("3x2x2\nHHH\nHH", "cut short"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_file_gets_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_position(text)


@given(strategies.sampled_from([b"", b"3x2x2\n", b"\xff\xfe"]), strategies.binary())
def test_any_bytes_are_read_or_refused_with_a_message(start, rest):
    with suppress(InputError):
        read(start + rest)


def test_a_wrong_flag_is_written_only_in_a_position():
    game = Game(drawn("..* *.."))
    for move in (Move(Action.OPEN, 0), Move(Action.FLAG, 3), Move(Action.FLAG, 1)):
        game.apply(move)
    assert write_position(game.position) == "3x2x2\n1FH\nFHH\n"
    assert write_position(game.position, game.layout) == EXAMPLE


@given(layouts())
def test_what_is_written_reads_back(layout):
    game = Game(layout)
    game.apply(Move(Action.OPEN, layout.mined.index(0)))
    position, read_layout = read_position(write_position(game.position, layout))
    assert (position.cells, read_layout) == (game.position.cells, layout)


def test_files_from_jsminesweeper(samples):
    for name, expected in json.loads((samples / "expected.json").read_text()).items():
        if name.endswith(".mine"):
            position, layout = read((samples / name).read_bytes())
            assert position.mines == expected["mines"]
            assert (layout is not None) == ("mine_positions" in expected)

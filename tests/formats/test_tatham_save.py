"""A saved game of Tatham's Mines opens as it stood."""

import pytest

from game.errors import InputError
from game.formats.files import read_file, read_pasted
from game.rules import Status
from game.rules.record import GameRecord
from tests.boards import shown
from tests.formats.makers import tatham_save

WRITTEN_BY_MINES = """\
SAVEFILE:41:Simon Tatham's Portable Puzzle Collection
VERSION :1:1
GAME    :5:Mines
PARAMS  :5:9x9n8
CPARAMS :6:9x9n10
SEED    :1:1
DESC    :26:4,4,m795862087dda8f69161c8
PRIVDESC:22:m795862087dda8f69161c8
UI      :2:D0
TIME    :6:7.6232
NSTATES :1:8
STATEPOS:1:7
MOVE    :4:O4,4
MOVE    :4:F0,0
MOVE    :4:F1,0
MOVE    :4:F1,0
MOVE    :4:F7,4
MOVE    :4:C6,4
MOVE    :4:F8,0
"""


def game_in(text):
    link = read_file("a.sav", text.encode())
    return GameRecord(link.layout, link.moves).game()


@pytest.mark.parametrize(
    ("save", "rows"),
    [
        (tatham_save("O0,0", "F0,1"), ["1##", "F##"]),
        (tatham_save("O0,0", "F0,1", "F0,1"), ["1##", "###"]),
        (tatham_save("O0,0", "F0,1", "C0,0"), ["12#", "F2#"]),
        (tatham_save("O0,0", "F0,1", "C0,0", undone=2), ["1##", "###"]),
        (tatham_save("O0,0", "O2,0", undone=1), ["1##", "###"]),
        (tatham_save("O0,0", undone=1), ["###", "###"]),
        (tatham_save("F2,0", "O0,0"), ["1#F", "###"]),
        (tatham_save(dealt=False), ["1##", "###"]),
        (tatham_save("O2,1", dealt=False), ["1##", "##1"]),
        (tatham_save("O0,0", "O2,0", "restart", "F1,1"), ["1##", "#F#"]),
        (tatham_save("O0,0", "O2,1", "restart", undone=1), ["1##", "##1"]),
        (tatham_save("O0,0", "F1,1", "solve"), ["12F", "F21"]),
    ],
    ids=lambda value: " ".join(value) if isinstance(value, list) else "",
)
def test_its_moves_are_played_as_far_as_they_were_not_undone(save, rows):
    assert shown(game_in(save).position) == rows
    assert shown(game_in(save.lower().replace("\n", " \r\n\r\n")).position) == rows


def test_a_real_one_shows_what_mines_showed():
    assert shown(game_in(WRITTEN_BY_MINES).position) == [
        "F########",
        "#########",
        "#########",
        "##111111#",
        "##10001F#",
        "##1000111",
        "##1100000",
        "###100000",
        "###100000",
    ]


@pytest.mark.parametrize("steps", [("O2,0",), ("O2,0;O0,1",), ("O2,0", "solve")])
def test_a_lost_game_stays_lost(steps):
    assert game_in(tatham_save("O0,0", *steps)).status is Status.LOST


def test_the_clock_is_kept_once_a_cell_is_open():
    assert read_pasted(tatham_save("O0,0")).elapsed_ms == 12_500
    assert read_pasted(tatham_save("O0,0", undone=1)).elapsed_ms == 0


def test_a_game_begun_away_from_its_start_promises_nothing():
    link = read_pasted(tatham_save("O2,1"))
    assert (link.start, link.no_guess) == (None, False)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (tatham_save("O0,0", "F0,1").rpartition("MOVE")[0], "cut short"),
        (tatham_save("O0,0", "F0,10")[:-2], "cut short"),
        (tatham_save("O0,0", undone=2), "damaged"),
        (tatham_save("O3,0"), "damaged"),
        (tatham_save("X0,0"), "damaged"),
        (tatham_save("O0,0") + tatham_save("O0,0", "F0,1"), "more than one"),
    ],
    ids=lambda text: text[-12:],
)
def test_a_faulty_one_gets_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_pasted(text)

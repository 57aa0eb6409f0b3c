"""Files and messages as people send them, the wrong ones included."""

from random import Random

import pytest
from hypothesis import given

from game.errors import InputError
from game.formats.files import read_file, read_pasted
from game.rules import Action, Board, Move
from game.rules.metrics import work
from tests.boards import drawn, layouts, shown

POSITION = "3x2x2\n1H?\nFHH"
DESC = "0,0,me0691ca8a278f3c371688"
EDITED = "000g14s0010421g080414h4540a0g8880kg200800080o5400c00"


def saved_game(**changes):
    fields = {
        "SAVEFILE": "Simon Tatham's Portable Puzzle Collection",
        "VERSION": "1",
        "GAME": "Mines",
        "PARAMS": "16x16n40",
        "CPARAMS": "9x9n35",
        "SEED": "123456789012345",
        "DESC": DESC,
        "PRIVDESC": DESC[4:],
        "NSTATES": "2",
        "MOVE": "O0,0",
    } | changes
    return "".join(f"{key:8}:{len(value)}:{value}\n" for key, value in fields.items() if value)


@pytest.mark.parametrize(
    "start", [b"\xff\xd8\xff\xe0\0\x10JFIF", b"\x89PNG\r\n", b"\0\0\0\x18ftypheic", b"%PDF-1.7\n"]
)
@pytest.mark.parametrize("name", ["IMG_0001", "a.mine", "a.txt"])
def test_a_photo_is_no_board_whatever_its_bytes_spell(start, name):
    data = start + Random(1).randbytes(50_000) + b" 3x2n2:0,0,30 9n9#a \n3x2x2\n1H?\nFHH\n"
    with pytest.raises(InputError, match=r"not a board, replay or backup|A position starts with"):
        read_file(name, data)


@pytest.mark.parametrize(
    "text",
    [
        "See Figure 2:b, and 1:a.",
        "fe80::2:a",
        "Free 2–3:30, or on 2026-01-01T10:30:00.",
        "Stream 1920x1080:yuv",
        "The shelf is 3x2x2\nand it is brown,\nlike the other.",
    ],
)
def test_other_text_is_no_board(text):
    with pytest.raises(InputError, match="not a board, replay or backup"):
        read_file("notes.txt", text.encode())


@pytest.mark.parametrize(
    "wrapping",
    [
        "```\n{}\n```",
        "```text\n{}\n```\nThanks!",
        "~~~\n{}\n~~~",
        "Stuck: ```{}```",
        "Where next?\n{}",
        "Where next? {}\n\nAny idea?",
        "3x2x2 again:\n{}",
        "1·2·1\n{}",
        "Not 30x16x99 this time.\n\n{}",
    ],
)
def test_a_position_is_found_inside_a_message(wrapping):
    text = wrapping.format(POSITION)
    quoted = "> " + text.replace("\n", "\n> ")
    for position, layout in (*map(read_pasted, (text, quoted)), read_file("a.mine", text.encode())):
        assert (shown(position), layout) == (["1##", "F##"], drawn("..* *.."))


@pytest.mark.parametrize("name", ["a.mine", "a.txt"])
def test_a_times_sign_saved_in_windows_1252_is_read(name):
    assert read_file(name, POSITION.replace("x", "×").encode("cp1252")).layout == drawn("..* *..")
    message = f"1–2–1 again, and not on 30×16×99:\n{POSITION.replace('x', ' × ')}"
    assert read_file(name, message.encode("cp1252")).layout == drawn("..* *..")
    assert read_file("a.txt", "3×2n2:30".encode("cp1252")).layout == drawn("..* *..")


@pytest.mark.parametrize("sign", "x×✕")
def test_any_symbol_stands_between_sizes_but_in_a_row_it_is_a_cell(sign):
    position, _layout = read_pasted(f"Is it a 1–2–1?\nHelp: 5{sign}2{sign}2\n1■2■1\nHHHHH")
    assert shown(position) == ["1#2#1", "#####"]


def test_a_saved_game_of_tathams_opens_as_its_id_does():
    board = read_pasted(f"9x9n35:{DESC}")._replace(moves=(Move(Action.OPEN, 0),))
    assert read_file("game.sav", saved_game().replace("\n", "\r\n").encode()) == board
    assert read_pasted(f"Look:\n```\n{saved_game(PARAMS='9x9n35', CPARAMS='')}```") == board
    assert read_pasted(saved_game(CPARAMS="9x9n35a")) == board._replace(no_guess=False)


@pytest.mark.parametrize(
    "address",
    [
        "b=2&m={}",
        "Try https://example.org/#/game/board-editor?b=2&m={}...so hard",
        "https://example.org/?m={}&amp;theme=a.b&amp;b=1616",
    ],
)
def test_a_board_editors_address_opens(address):
    link = read_pasted(address.format(EDITED))
    assert (link.board, work(link.layout).bbbv, link.no_guess) == (Board(16, 16, 40), 86, False)


@given(layouts(20))
def test_any_board_survives_an_editors_address(layout):
    bits = "".join(map(str, layout.mined))
    fives = (int(bits[at : at + 5].ljust(5, "0"), 2) for at in range(0, len(bits), 5))
    digits = "".join("0123456789abcdefghijklmnopqrstuv"[five] for five in fives)
    assert read_pasted("?b={:02}{:02}&m={}".format(*layout.board[:2], digits)).layout == layout


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("```\n3x2x2\n1H?\n```\nThanks!", "cut short"),
        (f"This:\n{POSITION}\nor:\n3x2x1\n1HH\nHHH", "more than one"),
        (saved_game(GAME="Net"), "another of Simon Tatham’s puzzles"),
        (saved_game(DESC="r35,u,0123abcd"), "where the mines are"),
        ("5x5t1:0,25,u0000400", "Only square cells"),
        ("Try 5x5n1t12:u0000400 now", "Only square cells"),
        (saved_game(CPARAMS="9x9n35t1"), "Only square cells"),
        (saved_game(CPARAMS="9x9t1n35"), "Only square cells"),
        (saved_game(DESC=""), "cut short"),
        (saved_game(DESC=DESC[:-1]), "cut short"),
        (saved_game() + saved_game(CPARAMS="9x9n10"), "more than one"),
        (f"?b=2&m={EDITED[:-1]}", "cut short"),
        (f"?b=2&m={EDITED[:-1]}1", "does not fit"),
        (f"?b=2&m={EDITED[:-1]}z", "does not fit"),
        (f"?b=7&m={EDITED}", "2 to 255"),
    ],
    ids=lambda text: text[-20:],
)
def test_a_faulty_one_gets_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_pasted(text)

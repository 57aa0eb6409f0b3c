from urllib.parse import quote

import pytest
from hypothesis import given

from game.errors import InputError
from game.formats.files import LARGEST_FILE, check_size, read_any_size, read_file, read_pasted
from game.formats.link import Link, write_query
from game.formats.mbf import write_mbf
from game.formats.tatham import unmask
from game.modes import NO_GUESS
from game.rules import Board
from tests.boards import drawn, layouts
from tests.formats.makers import LAYOUT, MOVES, rawvf, tatham

SMALL = drawn("..* *..")
SHARED = Link(LAYOUT.board, LAYOUT, 0, no_guess=True, target_ms=12_300)
URL = "https://example.org/s/#/play?" + write_query(LAYOUT, 0, mode=NO_GUESS, target_ms=12_300)
GAME_ID = tatham(LAYOUT, "1,0,")
FROM_TATHAM = Link(LAYOUT.board, LAYOUT, 1, no_guess=True, foreign=True)
HIS_PAGE = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/mines.html#"


def test_mbf_is_written_row_by_row_and_read_in_any_order():
    assert write_mbf(SMALL) == bytes.fromhex("03 02 0002 0200 0001")
    link = read_file("Board.ABF", bytes.fromhex("03 02 0002 0001 0200"))
    assert link == Link(SMALL.board, SMALL, no_guess=False, foreign=True)


@given(layouts(20))
def test_boards_survive_every_format(layout):
    assert read_file("a.mbf", write_mbf(layout)).layout == layout
    assert read_pasted(f"Try #/play?{write_query(layout, None)}!").layout == layout
    for masked in (True, False):
        assert read_pasted(tatham(layout, masked=masked)).layout == layout


def test_unmasking_matches_tathams_own_vector():
    assert unmask(bytes.fromhex("07fa6500"), 28).hex() == "12345670"


def test_a_game_id_promises_no_guessing_only_from_its_start():
    assert read_pasted("3x2:0,0,30") == Link(SMALL.board, SMALL, 0, no_guess=True, foreign=True)
    assert read_pasted("3x2n2a:0,0,u30").no_guess is False
    assert read_pasted("3x2:30").no_guess is False
    assert read_pasted("2:8").layout == drawn("*. ..")


@pytest.mark.parametrize(
    "wrapping",
    [
        "{}",
        " {}\r\n",
        "Beat 12:30 on 30x16: {}.",
        "({})",
        "[a]({}), ok?",
        "<{}>",
        "“{}”!",
        "'{}'",
        "_{}_",
        "{}...",
        "{}...so hard",
        "{},ok?",
        "{}.Try it",
        "{}--wow",
        "```\n{}\n```",
        "これ{}です。",
        "{0} or {0}",
        "\ufeff\u200e{}\u200b",
        "At 2:1, 99% sure: {}",
    ],
)
def test_a_board_is_found_inside_a_message(wrapping):
    assert read_pasted(wrapping.format(URL)) == SHARED
    assert read_pasted(wrapping.format(GAME_ID)) == FROM_TATHAM
    assert read_pasted(wrapping.format(HIS_PAGE + GAME_ID)) == FROM_TATHAM


def test_remarks_beside_a_link_are_not_taken_for_game_ids():
    assert read_pasted(f"30x16x99 was hard. Round 2: a small one, not 30x16:99. {URL}") == SHARED


def test_escaped_and_wrapped_addresses_are_read():
    assert read_pasted(URL.replace("&", "&amp;")) == SHARED
    assert read_pasted(f"https://filter.example/?url={quote(URL, safe='')}&id=1") == SHARED
    assert read_pasted(HIS_PAGE + quote(GAME_ID)) == FROM_TATHAM
    assert read_pasted(f"{GAME_ID[:-3]}\n{GAME_ID[-3:]}") == FROM_TATHAM


def test_a_layout_may_end_in_what_looks_like_punctuation():
    assert read_pasted("#/play?w=6&h=4&layout=AAA_.").board == Board(6, 4, 6)


_UNTIDY = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "blank lines": lambda text: ("\n \n" + text.replace("\n", "\n\n")).encode(),
    "spaces": lambda text: (" " + text.replace("\n", " \t\n  ").replace(":", " : ")).encode(),
    "no-break spaces": lambda text: text.replace(":", ": ").replace(" ", "\xa0").encode(),
    "padded with zeros": lambda text: text.encode() + bytes(100),
    "upper case": lambda text: text.upper().encode(),
    "lower case": lambda text: text.lower().encode(),
}


@pytest.mark.parametrize("save", _UNTIDY.values(), ids=_UNTIDY)
def test_untidy_text_reads_as_a_clean_copy(save):
    assert read_file("a.txt", save(rawvf())).moves == MOVES
    assert read_file("a.txt", save(GAME_ID + "\n")) == FROM_TATHAM
    assert read_file("a", save("#/play?w=9&h=8&mines=7\n")) == Link(Board(9, 8, 7))
    assert read_file("a.txt", save("3x2x2\n1H?\nFHH\n")).layout == SMALL


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no board in that text"),
        ("See you at 12:30, on https://example.org:8000/#/stats", "no board in that text"),
        (f"{URL} {URL.replace('start=0', 'start=1')}", "more than one"),
        (f"{URL} {GAME_ID}", "more than one"),
        (URL.partition("&start")[0][:-2], "cut short"),
        (GAME_ID[:-1], "cut short"),
        ("3x2n2:3g", "does not fit"),
        ("3x2n1:30", "number of mines"),
        ("3x2:2,0,30", "safe cell"),
        ("9x9n10#123456", "where the mines are"),
        ("9x9n10:r10,u,0123abcd", "where the mines are"),
        ("10000x10000n5:0,0,m00", "2 to 255"),
        ("1x4:8", "2 to 255"),
        ("3x2:00", "1 to 5"),
        ("3x2:fc", "1 to 5"),
        ("#/play?w=9&h=9&mines=10.5", "1 to 80"),
        ("#/play?w=40&h=40&mines=1,000", "1 to 1"),
    ],
)
def test_faulty_text_gets_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_pasted(text)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.mbf", b"", "empty"),
        ("a.mbf", b"\3\2\0\2\2\0", "cut short"),
        ("a.mbf", b"\3\2\0\1\2\0\0", "damaged"),
        ("a.mbf", b"\3\2\0\1\3\0", "off the board"),
        ("a.mbf", b"\3\2\0\2\1\1\1\1", "two in one cell"),
        ("a.mbf", b"\0\2\0\0", "2 to 255"),
        ("a.mbf", b"\3\2\0\0", "1 to 5"),
        ("a.png", b"\x89PNG\r\n\x1a\n\0\0", "that the game can read"),
        ("a.MVF", b"\x11M", "MVF files cannot"),
        ("a.mgb", b"\1", "MGB files cannot"),
        ("a.json", b'{"name": "3x2:30"}', "backup"),
    ],
)
def test_faulty_files_get_the_cause(name, data, cause):
    with pytest.raises(InputError, match=cause):
        read_file(name, data)


def test_a_board_too_small_to_play_can_still_be_described_and_a_position_analysed():
    replay = b"Width: 1\nHeight: 1\nBoard:\n0\n"
    assert read_any_size("a.rawvf", replay).layout.board == Board(1, 1, 0)
    with pytest.raises(InputError, match="2 to 255"):
        read_file("a.rawvf", replay)
    assert read_pasted("3x1x1\n1HH").position.mines == 1


def test_the_size_limit_is_stated():
    check_size(LARGEST_FILE)
    with pytest.raises(InputError, match="32\u00a0MB or less"):
        read_file("a.evf", bytes(LARGEST_FILE + 1))

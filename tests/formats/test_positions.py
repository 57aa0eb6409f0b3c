"""The texts and files that hold a position, which Analyse shows."""

import pytest

from game.errors import InputError
from game.formats.files import read_file, read_pasted
from game.formats.mine import MineFile, write_position

ROWS = "001H\n001H\n112F\nHHHH\n"


def written(opened):
    return write_position(opened.position if isinstance(opened, MineFile) else opened)


def read(text):
    return written(read_pasted(text))


def drawn(blank="0", covered="H", flag="F", between="", start="", end="\n"):
    marks = {"0": blank, "H": covered, "F": flag}
    rows = (between.join(marks.get(mark, mark) for mark in row) for row in ROWS.split())
    return "".join(start + row + end for row in rows)


TYPED = [
    *(drawn(covered=mark) for mark in "Hh?.#xX*-_■"),
    *(drawn(flag=mark) for mark in ("f", "🚩", "⚑\ufe0f")),
    *(drawn(between=mark) for mark in (" ", ",", ", ", "\t", ";", " | ")),
    *(drawn(blank, covered) for blank, covered in (" #", ".#", " .", ".?", "_-", "-*")),
    drawn(" ", between=" "),
    drawn("", between=","),
    drawn("", between="\t"),
    drawn(".", "#", between=" ", start="    ", end="  \r\n"),
    drawn(" ", "#", start="  "),
    drawn(start="\t"),
    drawn(start="> "),
    drawn(between=",", end=",\n"),
    drawn(end="\n\n"),
    drawn().replace("1", "1\ufe0f\u20e3"),
]


@pytest.mark.parametrize("rows", TYPED)
def test_a_grid_as_people_type_it(rows):
    for header, total in (("", "?"), ("4x4x?\n", "?"), ("4x4x3\n", 3)):
        for wrapping in ("{}", "\ufeff{}", "Is this a guess?\n```text\n{}```\nThanks"):
            assert read(wrapping.format(header + rows)) == f"4x4x{total}\n{ROWS}"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1..\n1..", "3x2x? 1HH 1HH"),
        ("..1#\n####", "4x2x? 001H HHHH"),
        ("#1\n11\n\n  11\n  1#", "4x5x? H100 1100 0000 0011 001H"),
        ("1x2x1\nxxxxx", "5x2x? 1H2H1 HHHHH"),
        ("1x2#1\nxxxxx", "5x2x? 1H2H1 HHHHH"),
        ("3x2\n1HH\n1HH", "3x2x? 1HH 1HH"),
        ("5x1x2\n1H2H1", "5x1x2 1H2H1"),
        ("see https://a.example/#/analyse?w=2&h=2&amp;mines=1&cells=11B.", "2x2x1 11 HH"),
        ("https://a.example/?board=2x2x1&analysis=acacaaabmT", "2x2x1 11 HH"),
    ],
)
def test_other_text_with_a_position(text, expected):
    assert read(text).split() == expected.split()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1HH\n1H", "same length"),
        ("1,H,H\n1,H", "same length"),
        ("1HH\n1HH\n1ZH\n1HH", "“Z”"),
        ("1HH\n1HH\n9HH", "“9”"),
        ("1.?\n1..", "“.” in the grid"),
        ("1H\n1H\nand\n2H\n2H", "more than one"),
        ("1H\n" * 256, "to 255"),
        ("12\n34", "no board"),
        ("?analysis=acacaaabm", "cut short"),
        ("?analysis=acacaaabm" + "T" * 500, "broken"),
        ("?analysis=99acaaabmT", "to 255"),
    ],
    ids=lambda text: text[:20],
)
def test_faulty_text_gets_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


def test_jsminesweepers_numbers_get_their_flags_and_known_mines_back():
    # The kinds are 0, F, I and then O, H, 0. An O is a flag that was not taken off.
    assert read("?analysis=adacaaacb2O9Sb").split() == ["3x2x2", "1FH", "FH2"]


@pytest.mark.parametrize("name", ["a.mine", "a.txt", "a.csv"])
@pytest.mark.parametrize("header", ["", "4x4x?\r\n"])
def test_a_file_may_leave_out_the_total(name, header):
    data = (header + drawn(between=",", end="\r\n")).encode("utf-16")
    assert written(read_file(name, data)) == f"4x4x?\n{ROWS}"

"""Players' names, in the code page of the computer that recorded the replay."""

import sys

import pytest

from game.errors import InputError
from game.formats.evf import write_evf
from game.formats.files import read_file
from tests.formats.makers import LAYOUT, MOVES, avf, old_evf, rawvf, rmv

WESTERN = ["Müller", "Jürgen Müller", "René", "François", "Søren", "Muñoz", "O’Brien", "Weiß"]
CHINESE = ["玩家甲", "王", "张三", "陳大文", "小明123", "陈伟(Chen Wei)"]
NAMES = [
    *((name, "cp1252") for name in WESTERN),
    *((name, "gb18030") for name in CHINESE),
    *((name, "utf-8") for name in [*WESTERN, *CHINESE, "Дмитрий", "さくら"]),
]


@pytest.mark.parametrize(("name", "encoding"), NAMES)
def test_a_name_in_no_declared_encoding_reads_right(name, encoding):
    player = name.encode(encoding)
    assert read_file("a.avf", avf(player)).player == name
    assert read_file("a.rmv", rmv(1, player=player)).player == name
    assert read_file("a.rmv", rmv(1, player=player, utf8=[0])).player == name
    assert read_file("a.evf", old_evf(3).replace(b"Ann", player)).player == name


@pytest.mark.parametrize("name", ["A·B", "Jörg", "João", "玩家甲", "Дмитрий"])
def test_a_name_declared_as_utf_8_is_read_so_without_the_library(name, monkeypatch):
    monkeypatch.setitem(sys.modules, "charset_normalizer", None)
    player = name.encode()
    files = [
        ("a.evf", write_evf(LAYOUT, MOVES).replace(b"Sweeper\0", b"Sweeper\0" + player)),
        ("a.rmv", rmv(2, player=player)),
        ("a.rmv", rmv(1, player=player, utf8=[1])),
        ("a.rawvf", rawvf().replace("Ann", name).encode()),
        ("a.txt", rawvf().replace("Ann", name).encode("utf-16")),
    ]
    assert [read_file(*file).player for file in files] == [name] * len(files)


@pytest.mark.parametrize(("name", "encoding"), [("René", "cp1252"), ("玩家甲", "gb18030")])
def test_a_text_replay_in_a_code_page_is_the_same_game(name, encoding):
    opened = read_file("a.rawvf", rawvf().replace("Ann", name).encode(encoding))
    assert opened._replace(player="Ann") == read_file("a.rawvf", rawvf().encode())


def test_the_chinese_name_in_the_samples(samples):
    for file in ("avf-beginner-02.avf", "avf-custom-01.avf"):
        assert read_file(file, (samples / file).read_bytes()).player == "玩家甲"


def test_a_name_that_fits_no_encoding_is_left_out():
    assert read_file("a.avf", avf(b"Al\x81")).player == ""


def test_only_a_name_beyond_ascii_needs_the_library(monkeypatch):
    monkeypatch.setitem(sys.modules, "charset_normalizer", None)
    assert read_file("a.avf", avf(b"Miller")).player == "Miller"
    with pytest.raises(InputError, match="still downloading"):
        read_file("a.avf", avf("Müller".encode("cp1252")))

"""`sweeper inspect` on positions whose total is unknown, and on pictures."""

import json
import struct
import zlib
from io import BytesIO

import pytest
from PIL import Image

from game.features.analyse.picture import reader
from game.rules import Grid
from game.rules.partial import PartialPosition
from game.rules.position import FLAG, HIDDEN
from game.steps import at_once
from sweeper.cli import main
from sweeper.pictures import decode


@pytest.fixture
def inspect(tmp_path, capsys):
    def run(name, data, status=0):
        (tmp_path / name).write_bytes(data)
        assert main(["inspect", str(tmp_path / name)]) == status
        printed = capsys.readouterr()
        (line,) = (printed.out + printed.err).splitlines()
        return line if status else json.loads(line)

    return run


def encoded(picture, kind="PNG", **options):
    picture.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def claiming_to_be(width, height):
    data = encoded(Image.new("L", (1, 1)))
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def test_an_unknown_total_claims_only_what_holds_for_any(inspect):
    found = inspect("a.txt", b"121\n###\n###")
    assert (found["position"], found["mines"]) == ("3x3x?\n121\nHHH\nHHH\n", None)
    assert found["probabilities"] == [[None] * 3, [1, 0, 1], [None] * 3]
    assert found["hint"]["cell"] == [1, 1]
    assert inspect("a.mine", b"3x2x?\n1HH\nHHH")["hint"] is None
    assert "[0, 0]" in inspect("a.txt", b"4#\n##", status=2)


def test_a_hint_past_a_cut_edge_counts_from_what_is_seen(inspect):
    found = inspect("a.txt", b"#/analyse?w=2&h=2&cut=tl&cells=aC")
    assert found["hint"]["cell"] in ([1, 0], [0, 1], [1, 1])
    assert found["hint"]["steps"][0]["clues"] == [[0, 0]]


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_a_reading_is_printed_even_if_its_numbers_disagree(kind, inspect, monkeypatch):
    position = PartialPosition(Grid(3, 2), bytes([7, *[HIDDEN] * 4, FLAG]))
    reading = reader.Reading(None, position, (), {3: (HIDDEN, 1), 0: (7, 1)}, finished=False)
    monkeypatch.setattr(reader, "read_picture", lambda image: at_once(reading))
    found = inspect("no extension", encoded(Image.new("RGB", (9, 9)), kind))
    assert (found["position"], found["doubtful"]) == ("3x2x?\n7HH\nHHF\n", [[0, 0], [0, 1]])


def test_a_picture_is_turned_upright_and_laid_on_white():
    picture, exif = Image.new("RGBA", (2, 1)), Image.Exif()
    picture.putpixel((0, 0), (9, 8, 7, 255))
    exif[0x112] = 6
    assert decode(encoded(picture, exif=exif)) == (1, 2, bytes([9, 8, 7, *[255] * 5]))
    assert decode(encoded(Image.new("I;16", (1, 1), 257 * 100))).rgba[0] == 100


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "damaged"),
        (encoded(Image.effect_noise((99, 99), 50))[:999], "damaged"),
        (encoded(Image.effect_noise((99, 99), 50), "JPEG")[:999], "damaged"),
        *((claiming_to_be(side, side), "million pixels") for side in (7000, 10_000, 60_000)),
    ],
    ids=range(6),
)
def test_a_faulty_picture_gets_one_line(data, cause, inspect):
    assert cause in inspect("a.png", data, status=2)

import pytest

from game.errors import InputError
from game.formats import checks
from game.formats.evf import write_evf
from game.formats.files import read_file
from game.formats.mouse_reader import Event, Kind
from game.rules import Action, Move, Status
from tests.formats.makers import LAYOUT, MOVES, avf, old_evf, rawvf, rmv

BINARY = {
    **{f"v{version}.evf": old_evf(version, signed=version % 2) for version in range(4)},
    "v4.evf": write_evf(LAYOUT, MOVES),
    "game.avf": avf(),
    "v1.rmv": rmv(1),
    "v2.rmv": rmv(2),
}
REPLAYS = {**BINARY, "game.rawvf": rawvf().encode(), "rawvf.txt": rawvf().encode()}


@pytest.mark.parametrize("name", REPLAYS)
def test_every_format_gives_the_same_game(name):
    recording = read_file(name.upper(), REPLAYS[name])
    assert (recording.layout, recording.moves) == (LAYOUT, MOVES)
    assert (recording.time_ms, recording.status) == (MOVES[-1].time_ms, Status.WON)
    assert recording.player == ("" if name == "v4.evf" else "Ann")


@pytest.mark.parametrize("name", BINARY)
def test_a_replay_cut_short_anywhere_is_refused(name):
    data = BINARY[name].removesuffix(b"Arbiter")
    for length in range(len(data)):
        with pytest.raises(InputError, match=r"cut short|empty"):
            read_file(name, data[:length])


@pytest.mark.parametrize("name", REPLAYS)
def test_too_many_events_are_refused(name, monkeypatch):
    monkeypatch.setattr(checks, "MOST_EVENTS", 10)
    with pytest.raises(InputError, match="limit is 10 clicks"):
        read_file(name, REPLAYS[name])


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.evf", b"\5" + old_evf(3)[1:], r"can’t read \(5\)"),
        ("a.evf", old_evf(3, mode=11), "other rules"),
        ("a.evf", old_evf(3).replace(b"\0\5\x10", b"\0\6\x10", 1), "number of mines"),
        ("a.evf", old_evf(3).replace(b"\0\5\x10", b"\0\5\0", 1), "damaged"),
        ("a.evf", old_evf(3)[:-1] + b"\x50", "damaged"),
        ("a.rmv", rmv(2, mode=12), "other rules"),
        ("a.rmv", b"*rmv\0\3", r"can’t read \(3\)"),
        ("a.rmv", avf(), "not RMV"),
        ("a.avf", rmv(1), "not AVF"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_faulty_replays_get_the_cause(name, data, cause):
    with pytest.raises(InputError, match=cause):
        read_file(name, data)


def test_evf_4_events_that_are_not_the_mouse_only_move_the_clock():
    data = write_evf(LAYOUT, [Move(Action.OPEN, 0)])
    others = bytes([81, 1, 100, 2, 0, 0, 200, 3, *[1] * 10, 201, 4, 1, 1, *b"text\0", 255, 1, 0])
    flag = bytes([11, 5, 0, 64, 0, 0])
    recording = read_file("a.evf", data[:-3] + others + flag + data[-3:])
    assert recording.moves[1:] == [Move(Action.FLAG, 4, 1 + 2 + 3 + 4 + 256 + 5)]


def test_a_converted_evf_has_two_more_texts():
    data = bytearray(write_evf(LAYOUT, MOVES).replace(b"Sweeper\0", b"A\0B\0utf-8\0Ann"))
    data[1] |= 0x08
    recording = read_file("a.evf", bytes(data))
    assert (recording.player, recording.moves) == ("Ann", MOVES)


def test_flags_before_the_start_of_an_rmv_come_first():
    assert read_file("a.rmv", rmv(2, flags=[(6, 3)])).moves == [Move(Action.FLAG, 27), *MOVES]


@pytest.mark.parametrize(
    ("name", "encoding"), [("Zoë", "utf-8"), ("玩家", "gb18030"), ("René", "cp1252")]
)
def test_names_come_in_any_code_page(name, encoding):
    assert read_file("a.avf", avf(name.encode(encoding))).player == name


@pytest.mark.parametrize(("questions", "second"), [(True, Action.QUESTION), (False, Action.UNMARK)])
def test_an_avf_says_whether_question_marks_were_on(questions, second):
    events = [Event(0, Kind(kind), 0, 0) for kind in ("rc", "rr", "rc", "rr")]
    assert read_file("a.avf", avf(questions=questions, events=events)).moves[1].action is second


def test_rawvf_events_that_make_no_move_are_skipped():
    others = "9.00 sx 40\n9.00 WON\nblast 1 1\npressedqm 2 2\n12 games today\n"
    assert read_file("a.rawvf", (rawvf() + others).encode()).moves == MOVES


def test_rawvf_times_are_decimals_and_pixels_follow_the_square_size():
    events = "-0.50 lc (1 1)\n-0.25 lr (1 1)\nnumber0 1 1\n1,005 rc 9 9 (99 0)\n1.1 mv (-5 0)\n"
    recording = read_file("a.txt", rawvf("SquareSize: 24", events).encode())
    assert recording.moves == [Move(Action.OPEN, 0, 0), Move(Action.FLAG, 4, 1255)]
    assert recording.time_ms == 1350


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (rawvf("Level: MARATHON"), r"other rules \(Marathon\)"),
        (rawvf("lawnmower: On"), r"other rules \(Lawnmower\)"),
        (rawvf("Width: 8"), "Line 5 "),
        (rawvf("SquareSize: 0"), "damaged"),
        (rawvf().replace("Mines: 5", "Mines: 6"), "number of mines"),
        (rawvf().replace("Width: 7", "Width: 10000"), "2 to 255"),
        (rawvf().replace("Width: 7", "Width: 6"), "Line 7 "),
        (rawvf().replace("Height: 5\nMines: 5", "Height: 4"), "Line 10 "),
        (rawvf(events="1.0 lc (3"), "Line 14 "),
        (rawvf(events="1.00 zz 1 1 (3 3)"), "Line 14 .* “zz”"),
        (rawvf(events="1 lcx (3 3)"), "Line 14 .* “lcx”"),
        (rawvf(events="teleport 1 1"), "Line 14 .* “teleport”"),
        (rawvf().partition("0000000")[0], "cut short"),
    ],
    ids=lambda value: value[-12:],
)
def test_faulty_rawvf_gets_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_file("a.rawvf", text.encode())

"""Viennasweeper's RMV replay, versions 1 and 2: a table of lengths, then those sections."""

from collections.abc import Iterator
from itertools import chain

from game.decoding import decode_name
from game.formats import checks
from game.formats.cursor import Cursor
from game.formats.mouse_reader import CELL_PIXELS, Event, Kind, Reading, Setup, replay
from game.rules import Layout

_NAME = "RMV"
_MAGIC = b"*rmv"
_SECTIONS = {
    1: ("result", "banner", "player", "board", "flags", "properties", "events", "checksum"),
    2: ("banner", "player", "board", "flags", "properties", "extensions", "events", "checksum"),
}
_KINDS = dict(enumerate(map(Kind, ("mv", "lc", "lr", "rc", "rr", "mc", "mr")), 1))
_LOOKS = {*range(9, 15), *range(18, 28)}
_ENDS = (15, 16, 17)
_TIMESTAMP, _SMALL_MOVE = 0, 28
_BOARD_LEFT, _BOARD_TOP = 12, 56  # Version 1 measures from the corner of the window.


def reading_rmv(data: bytes) -> Reading:
    cursor = Cursor(data, _NAME)
    if cursor.take(len(_MAGIC)) != _MAGIC:
        raise checks.damaged(_NAME)
    version = cursor.number(2)
    if version not in _SECTIONS:
        raise checks.unknown_version(_NAME, version)
    cursor.take(4 if version == 1 else 6)  # which program, and a file size that can be wrong
    lengths = {name: cursor.number(4 if name == "events" else 2) for name in _SECTIONS[version]}
    sections = {name: cursor.section(length) for name, length in lengths.items()}

    layout = _layout(sections["board"])
    setup = _setup(sections["properties"], version)
    # Later files of version 1 have one more property, which says that their text is UTF-8.
    flagged = lengths["properties"] > sections["properties"].at
    utf8 = version == 2 or (flagged and sections["properties"].number() != 0)
    flags = sections["flags"].pairs(sections["flags"].number(2)) if lengths["flags"] else []
    pixels = setup.cell_pixels
    events = chain(
        (Event(0, Kind.EARLY_FLAG, x * pixels, y * pixels) for x, y in flags),
        _with_first_press(_events(sections["events"], version)),
    )
    name = sections["player"].counted(1) if sections["player"].number(2) else b""
    return replay(layout, events, setup, decode_name(name, utf8=utf8))


def _layout(cursor: Cursor) -> Layout:
    width, height, count = cursor.numbers("4xBBH")
    return checks.layout_of(checks.grid_of(width, height), cursor.pairs(count))


def _setup(cursor: Cursor, version: int) -> Setup:
    questions, mode = cursor.numbers("BxBx")
    checks.check_mode(mode)
    (cell_pixels,) = (CELL_PIXELS,) if version == 1 else cursor.numbers("2xB")
    if not cell_pixels:
        raise checks.damaged(_NAME)
    return Setup(cell_pixels, questions=bool(questions))


def _with_first_press(events: Iterator[Event | None]) -> Iterator[Event | None]:
    """Recording starts at the first release, so the press before it is missing."""
    if first := next(filter(None, events), None):
        yield from (first._replace(kind=Kind.LEFT_DOWN), first)
        yield from events


def _events(cursor: Cursor, version: int) -> Iterator[Event | None]:
    last: Event | None = None
    for _event in checks.event_budget():
        code = cursor.number()
        if code in _KINDS:
            time_ms = cursor.number(3)
            x, y = cursor.numbers("xHH" if version == 1 else "xhh")
            if version == 1:
                x, y = x - _BOARD_LEFT, y - _BOARD_TOP
            yield (last := Event(time_ms, _KINDS[code], x, y))
        elif code == _SMALL_MOVE and version == 2 and last:
            step, nibbles = cursor.take(2)
            x, y = last.x + _signed(nibbles >> 4), last.y + _signed(nibbles & 15)
            yield (last := Event(last.time_ms + step, Kind.MOVE, x, y))
        elif code in _LOOKS:
            cursor.take(2)
            yield None
        elif code == _TIMESTAMP and version == 1:
            cursor.take(4)
            yield None
        elif code in _ENDS:
            cursor.take(3)
            return
        else:
            raise checks.damaged(_NAME)


def _signed(nibble: int) -> int:
    return nibble - 16 if nibble >= 8 else nibble

"""Minesweeper Arbiter's AVF replay. Its parts lie among filler, and are found by scanning."""

import re
from collections.abc import Iterator

from game.decoding import decode_name
from game.formats import checks
from game.formats.cursor import Cursor
from game.formats.mouse_reader import Event, Kind, Reading, Setup, replay
from game.rules import EXPERT, INTERMEDIATE, Board
from game.rules.board import BEGINNER_8X8

_NAME = "AVF"
_LEVELS = {3: BEGINNER_8X8, 4: INTERMEDIATE, 5: EXPERT}
_CUSTOM = 6
_QUESTIONS_ON = 17
_SUMMARY = re.compile(rb"\[[0-3]\|")
_FIRST_EVENT = re.compile(rb".[\0\1]\x01", re.DOTALL)
_KINDS = {
    1: Kind.MOVE,
    3: Kind.LEFT_DOWN,
    5: Kind.LEFT_UP,
    9: Kind.RIGHT_DOWN,
    11: Kind.SHIFT_LEFT_DOWN,
    17: Kind.RIGHT_UP,
    21: Kind.LEFT_UP,
    33: Kind.MIDDLE_DOWN,
    65: Kind.MIDDLE_UP,
    145: Kind.RIGHT_UP,
    193: Kind.MIDDLE_UP,
}


def reading_avf(data: bytes) -> Reading:
    cursor = Cursor(data, _NAME)
    width, height, count = _board(cursor)[:3]
    mines = ((column - 1, row - 1) for row, column in cursor.pairs(count))
    layout = checks.layout_of(checks.grid_of(width, height), mines)

    cursor.at = _find(_SUMMARY, data, cursor.at)
    setup = Setup(questions=data[cursor.at - 2] == _QUESTIONS_ON)
    cursor.until(b"]")  # The time in the summary can be wrong, so the events are timed instead.
    cursor.at = _find(_FIRST_EVENT, data, cursor.at)
    recording = yield from replay(layout, _events(cursor), setup)

    cursor.until(b"cs=")
    cursor.take(16)
    return recording._replace(player=_player(data[cursor.at :]))


def _board(cursor: Cursor) -> Board:
    (level,) = cursor.numbers("5xB")
    if level == _CUSTOM:
        last_x, last_y, mines = cursor.numbers("BBH")
        return Board(last_x + 1, last_y + 1, mines)
    if level not in _LEVELS:
        raise checks.damaged(_NAME)
    return _LEVELS[level]


def _find(pattern: re.Pattern[bytes], data: bytes, start: int) -> int:
    found = pattern.search(data, start)
    if found is None:
        raise checks.cut_short(_NAME)
    return found.start()


def _events(cursor: Cursor) -> Iterator[Event]:
    for _event in checks.event_budget():
        code, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low = cursor.take(8)
        seconds = seconds_high << 8 | seconds_low
        if not seconds:
            return
        if code not in _KINDS:
            raise checks.damaged(_NAME)
        time_ms = (seconds - 1) * 1000 + hundredths * 10
        yield Event(time_ms, _KINDS[code], x_high << 8 | x_low, y_high << 8 | y_low)


def _player(closing_lines: bytes) -> str:
    """The line before the program's banner."""
    lines = closing_lines.removeprefix(b"\r").rsplit(b"\r", 2)
    if len(lines) < 2 or lines[-2].startswith((b"RealTime:", b"Skin:")):
        raise checks.cut_short(_NAME)
    return decode_name(lines[-2])

"""Metasweeper's EVF replay. Versions 0 to 4 are read, and 4 is written."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from struct import pack
from typing import Any

from game.decoding import decode_name
from game.formats import checks
from game.formats.cursor import Cursor
from game.formats.mouse_reader import CELL_PIXELS, Event, Kind, Reading, Setup, replay
from game.formats.mouse_writer import performing
from game.formats.recording import Recording
from game.rules import bitmap
from game.rules.game import Start
from game.rules.metrics import measuring
from game.rules.moves import Event as GameEvent
from game.steps import finish

_NAME = "EVF"
_NEWEST = 4
_SOFTWARE = b"Sweeper"

_WON, _FAIR, _NO_FLAGS, _CONVERTED = 0x80, 0x20, 0x10, 0x08
_STANDARD, _KNOWN_BOARD, _NO_GUESS, _FORGIVING = 0, 1, 5, 8

_KINDS = dict(
    enumerate(map(Kind, ("mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m")), 1)
)
_CODES = {kind: code for code, kind in _KINDS.items()}
_END, _TEXT_METRIC, _PAUSE = 0, 201, 255
_UNSIGNED_END = 255  # before version 4
# For events that are not the mouse's, how many bytes follow the time step.
_SKIPPED = {
    **dict.fromkeys((81, 82, 83, 99), 0),  # the state of the game
    **dict.fromkeys(range(100, 122), 2),  # a cell's look
    200: 10,  # a numeric metric
    _TEXT_METRIC: 2,
}
_LONGEST_STEP, _LONGEST_PAUSE, _LONGEST_GAME = 2**8 - 1, 2**16 - 1, 2**32 - 1


def read_evf(data: bytes) -> Recording:
    return finish(reading_evf(data))


def reading_evf(data: bytes) -> Reading:
    cursor = Cursor(data, _NAME)
    version, summary = cursor.numbers("BB")
    if version > _NEWEST:
        raise checks.unknown_version(_NAME, version)
    if version >= 3:
        cursor.take(1)  # Settings. Programs disagree on what the question-mark bit means.
    height, width, mines, cell_pixels, mode, _bbbv = cursor.numbers("BBHBHH")
    grid = checks.grid_of(width, height)
    if not cell_pixels:
        raise checks.damaged(_NAME)
    checks.check_mode(mode)
    player = _player(cursor, summary) if version == _NEWEST else _old_player(cursor, version)
    layout = bitmap.unpack(grid, cursor.take(bitmap.packed_size(grid)))
    checks.check_count(layout, mines)
    events = _events(cursor) if version == _NEWEST else _old_events(cursor)
    return replay(layout, events, Setup(cell_pixels), decode_name(player, utf8=version == _NEWEST))


def write_evf(start: Start, played: Sequence[GameEvent], **header: Any) -> bytes:
    return finish(writing_evf(start, played, **header))


def writing_evf(  # noqa: PLR0913 - one for each thing that the header records
    start: Start,
    played: Sequence[GameEvent],
    *,
    no_guess: bool = False,
    forgiving: bool = False,
    assisted: bool = False,
    repeat: bool = False,
    started_at: int = 0,
    ended_at: int = 0,
) -> Generator[None, None, bytes]:
    """`started_at` and `ended_at` are in milliseconds since 1970."""
    events, won, flagged, undone, layout = yield from performing(start, played)
    packed = bytearray()
    for event in _packed(events):
        packed += event
        yield
    time_ms = min(events[-1].time_ms, _LONGEST_GAME)
    while events:  # Even freeing those of a long game is too slow for one step.
        del events[-1024:]
        yield
    bbbv = (yield from measuring(layout)).bbbv
    fair = won and not assisted and not undone  # The bit means "completed fairly".
    summary = _WON * won | _FAIR * fair | _NO_FLAGS * (not flagged)
    rules = _FORGIVING if forgiving else _NO_GUESS if no_guess else _STANDARD
    mode = _KNOWN_BOARD if repeat else rules
    width, height, mines = layout.board[:3]
    dates = (min(max(1000 * date, 0), 2**64 - 1) for date in (started_at, ended_at))
    return b"".join(
        [
            pack(">BBB", _NEWEST, summary, 0),
            pack(">BBHBHH", height, width, mines, CELL_PIXELS, mode, bbbv),
            pack(">I2sQQ", time_ms, b"XX", *dates),
            _SOFTWARE + b"\0",
            bytes(3 + 2),  # no player, competition, unique id or device id
            bitmap.pack(layout),
            bytes(2),  # no metrics
            packed,
            bytes([_END]),
            bytes(2),  # no checksum
        ]
    )


def _player(cursor: Cursor, summary: int) -> bytes:
    """Read past everything between the 3BV and the mines."""
    cursor.take(4 + 2 + 8 + 8)  # time, country, start, end
    for _software in range(3 if summary & _CONVERTED else 1):
        cursor.until()
    player, _competition, _id = cursor.until(), cursor.until(), cursor.until()
    cursor.counted(2)  # device id
    return player


def _old_player(cursor: Cursor, version: int) -> bytes:
    cursor.take(3)  # time
    _software, player, *_rest = (cursor.until() for _text in range(8 if version >= 2 else 7))
    return player


def _events(cursor: Cursor) -> Iterator[Event | None]:
    for _metric in range(cursor.number(2)):
        cursor.until()
    time_ms = x = y = 0
    for _event in checks.event_budget():
        code = cursor.number()
        if code in _KINDS:
            step, across, down = cursor.numbers("Bhh")
            time_ms, x, y = time_ms + step, x + across, y + down
            yield Event(time_ms, _KINDS[code], x, y)
        elif code == _PAUSE:
            time_ms += cursor.number(2)
            yield None
        elif code in _SKIPPED:
            time_ms += cursor.number()
            cursor.take(_SKIPPED[code])
            if code == _TEXT_METRIC:
                cursor.until()
            yield None
        elif code == _END:
            cursor.counted(2)  # checksum
            return
        else:
            raise checks.damaged(_NAME)


def _old_events(cursor: Cursor) -> Iterator[Event]:
    for _event in checks.event_budget():
        code = cursor.number()
        if code in (_END, _UNSIGNED_END):
            cursor.take(32 if code == _END else 0)  # checksum
            return
        if code not in _KINDS:
            raise checks.damaged(_NAME)
        yield Event(cursor.number(3), _KINDS[code], cursor.number(2), cursor.number(2))


def _packed(events: Iterable[Event]) -> Iterator[bytes]:
    time_ms = x = y = 0
    for event in events:
        due = min(event.time_ms, _LONGEST_GAME)
        while due - time_ms > _LONGEST_STEP:
            pause = min(due - time_ms, _LONGEST_PAUSE)
            time_ms += pause
            yield pack(">BH", _PAUSE, pause)
        yield pack(">BBhh", _CODES[event.kind], due - time_ms, event.x - x, event.y - y)
        time_ms, x, y = due, event.x, event.y

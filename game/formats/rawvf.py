"""A RAWVF replay, in text: `Key: value` lines, the board, then an event a line."""

import re
from collections.abc import Iterator
from itertools import islice

from game.decoding import tidy_name
from game.errors import InputError
from game.formats import checks
from game.formats.board_text import whole_number
from game.formats.mouse_reader import CELL_PIXELS, Event, Kind, Reading, Setup, replay
from game.rules import Grid, Layout
from game.text import _

_Lines = Iterator[tuple[int, str]]
"""The lines that are not blank, each with its line number."""

_NAME = "RAWVF"
_LINES_TO_AN_EVENT = 2  # Changes to cells take lines too.
_MOST_HEADERS = 1000
_LONGEST_LINE = 2000  # The rest of a longer one can only be a remark.
_RULE_CHANGES = ("Lives", "Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse", "SuperFlag")
_OFF = ("", "0", "off", "no", "false")
_READ_ONCE = ("width", "height", "mines", "squaresize")
_MINED = bytes.maketrans(b"0*", b"\0\1")

_LINE = re.compile(r".*+\n?")
_MOUSE_LINE = re.compile(r"(\S++)\s++(mv|[lrm][cr]|sc|mt)\b", re.IGNORECASE | re.ASCII)
_OTHER_EVENT = re.compile(
    r"""-?\d++ (?: [.,]\d++ | (?=.*\() ) \s++ (?P<timed>\S++)
      | (?P<untimed>[a-z]\w*+) \s++ \d++ \s++ \d++ $""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
# These follow from the mouse, or only scroll the view.
_NO_MOVE = re.compile(
    r"start|won|boom|blast|nonstandard|s[xy]|number\d|flag|pressed(?:qm)?|closed|questionmark",
    re.IGNORECASE,
)
_SECONDS = re.compile(r"(-?)(\d{1,7})(?:[.,](\d++))?")
# The column and row before the pixels are no use: some programs count them from 0, others from 1.
_PIXELS = re.compile(r"[^(]*+\(\s*+(-?\d{1,9})\s++(-?\d{1,9})\s*+\)")


def reading_rawvf(text: str) -> Reading:
    if text.count("\n") > _LINES_TO_AN_EVENT * checks.MOST_EVENTS:
        raise checks.too_many_events()
    stripped = (
        line[0].strip()[:_LONGEST_LINE].replace("\xa0", " ") for line in _LINE.finditer(text)
    )
    lines = ((number, line) for number, line in enumerate(stripped, 1) if line)
    header = _header(lines)
    _check_rules(header)
    width, height = (whole_number(header.get(side, "")) or 0 for side in ("width", "height"))
    layout = _layout(lines, checks.grid_of(width, height))
    if "mines" in header:
        checks.check_count(layout, whole_number(header["mines"]))
    return replay(layout, _events(lines), _setup(header), tidy_name(header.get("player", "")))


def _header(lines: _Lines) -> dict[str, str]:
    header: dict[str, str] = {}
    for number, line in islice(lines, _MOST_HEADERS):
        key, _colon, value = line.partition(":")
        key, value = key.strip().lower(), value.strip()
        if key == "board" and not value:
            return header
        if header.setdefault(key, value) != value and key in _READ_ONCE:
            raise _bad_line(number)
    raise checks.cut_short(_NAME)


def _is_on(header: dict[str, str], key: str) -> bool:
    return header.get(key.lower(), "").lower() not in _OFF


def _check_rules(header: dict[str, str]) -> None:
    if header.get("level", "").lower() == "marathon":
        raise checks.other_rules("Marathon")
    for key in _RULE_CHANGES:
        if _is_on(header, key):
            raise checks.other_rules(key)


def _setup(header: dict[str, str]) -> Setup:
    cell_pixels = whole_number(header["squaresize"]) if "squaresize" in header else CELL_PIXELS
    if not cell_pixels:
        raise checks.damaged(_NAME)
    questions = _is_on(header, "Marks") or _is_on(header, "QuestionMarks")
    return Setup(cell_pixels, questions, left_chords=_is_on(header, "SuperClick"))


def _layout(lines: _Lines, grid: Grid) -> Layout:
    mined = bytearray()
    for number, line in islice(lines, grid.height):
        row = "".join(line.split())
        if len(row) != grid.width or row.strip("0*"):
            raise _bad_line(number)
        mined += row.encode().translate(_MINED)
    if len(mined) < grid.size:
        raise checks.cut_short(_NAME)
    return Layout(grid, mined)


def _events(lines: _Lines) -> Iterator[Event | None]:
    budget = checks.event_budget()
    for number, line in lines:
        if mouse := _MOUSE_LINE.match(line):
            next(budget)
        elif other := _OTHER_EVENT.match(line):
            _check_known(other["timed"] or other["untimed"], number)
        elif not line.strip("0* "):  # The board has more rows than its height.
            raise _bad_line(number)
        yield _event(mouse, number) if mouse else None


def _check_known(event: str, number: int) -> None:
    if not _NO_MOVE.fullmatch(event):
        message = _(
            "Line {line} of the replay has something this game can’t read: “{event}”. "
            "Try saving the replay in another format."
        )
        raise InputError(message.format(line=number, event=tidy_name(event[:20])))


def _event(mouse: re.Match[str], number: int) -> Event:
    kind = Kind(mouse[2].lower())
    seconds, pixels = _SECONDS.fullmatch(mouse[1]), _PIXELS.match(mouse.string, mouse.end())
    if not seconds or not (pixels or kind is Kind.SWITCH_QUESTIONS):
        raise _bad_line(number)
    sign, whole, decimals = seconds.groups("")
    time_ms = int(sign + whole + decimals[:3].ljust(3, "0"))
    x, y = map(int, pixels.groups()) if pixels else (0, 0)
    return Event(time_ms, kind, x, y)


def _bad_line(number: int) -> InputError:
    message = _(
        "Line {line} of the replay is damaged, or doesn’t fit the lines before it. "
        "Ask for a new copy."
    )
    return InputError(message.format(line=number))

"""JSMinesweeper's `.mine` position: `WxHxM`, then a character for each cell.

We add one thing to the format: M is `?` if the total is not known.
"""

import re
from itertools import islice, takewhile
from typing import NamedTuple

from game.errors import InputError
from game.formats.board_text import whole_number
from game.formats.checks import LONGEST_TEXT, MOST_MENTIONS, TIMES, check_squares, several_boards
from game.formats.grid_text import blanks_in, is_a_row, packed, rows_of, tidied, without_markdown
from game.rules import Grid, Layout, Position
from game.rules.board import MAX_SIDE
from game.rules.grid import selector
from game.rules.partial import PartialPosition
from game.rules.position import FLAG, HIDDEN, WRONG_FLAG
from game.text import _

_DIGITS = b"012345678"
_FLAGS = b"FfOo"
_LOOKS = bytes(
    _DIGITS.index(char) if char in _DIGITS else FLAG if char in _FLAGS else HIDDEN
    for char in range(256)
)
_IS_MINE = selector(*_FLAGS, *b"?Mm")
_SYMBOLS = {**dict(enumerate(_DIGITS.decode())), FLAG: "F", WRONG_FLAG: "F"}

_SIZES = r"(?<![\da-z])(\d++) {0} (\d++) {0} (\d++|\?)".replace(" ", r"[^\S\n]*+")
_HEADER = re.compile(_SIZES.format("[x×]"), re.IGNORECASE)
_SIZES_AND_ROW = re.compile(_SIZES.format(TIMES) + r"(?=.*+(?:[^\S\n]*+\n)*+(.*))", re.IGNORECASE)
_PROSE = re.compile(r"[^\W\d_fhoimx]|9", re.IGNORECASE)
_NOT_ASCII = re.compile(r"[^\0-\x7f]")
_LONGEST_ROW = 8 * MAX_SIDE
_LONGEST_ROWS = 3 * MAX_SIDE**2


class MineFile(NamedTuple):
    position: Position
    layout: Layout | None
    """Set if the file marks every mine, in agreement with its numbers."""


def read_position(text: str) -> MineFile | PartialPosition:
    """Read a text that is known to be a position. Any unknown character is a covered cell."""
    text = _with_plain_headers(text[:LONGEST_TEXT].removeprefix("\ufeff"))
    header, *lines = _lines(text) or [""]
    if starts_a_position(header) and not _is_a_remark(header, lines):
        return _read(header, lines)
    return find_position(text) or _read(header, lines)


def starts_a_position(text: str) -> bool:
    return bool(_HEADER.match(_with_plain_headers(text[:LONGEST_TEXT]).lstrip()))


def has_a_header(text: str) -> bool:
    """Whether the text gives sizes anywhere. A row in which x is a covered cell does not count."""
    lines = _lines(_with_plain_headers(without_markdown(text[:LONGEST_TEXT])))
    for at, line in enumerate(lines):
        if header := _HEADER.search(line):
            length = len(packed(line))
            beside = lines[max(at - 1, 0) : at] + lines[at + 1 : at + 2]
            like = [other for other in beside if is_a_row(other) and len(packed(other)) == length]
            if not (like and is_a_row(line)) or whole_number(header[1]) == length:
                return True
    return False


def find_position(text: str) -> MineFile | PartialPosition | None:
    """The position in a message. Its rows must look like rows, or prose would pass for cells."""
    text = _with_plain_headers(without_markdown(text))
    found: list[MineFile | PartialPosition] = []
    faults: list[InputError] = []
    for header in islice(_HEADER.finditer(text), MOST_MENTIONS):
        remark, _end, below = text[header.end() :].partition("\n")
        rows = _HEADER.split(below[:_LONGEST_ROWS], maxsplit=1)[0]
        try:
            found.append(_read(header[0], _lines(rows), strict=True))
        except InputError as error:
            if not remark.strip() and not text[: header.start()].rpartition("\n")[2].strip():
                faults.append(error)  # Sizes on a line of their own were meant as a position.
    seen = {PartialPosition.of(it.position) if isinstance(it, MineFile) else it for it in found}
    if len(seen) > 1:
        raise several_boards()
    if faults and not found:
        raise faults[0]
    return found[0] if found else None


def write_position(position: Position | PartialPosition, layout: Layout | None = None) -> str:
    """Write what the player sees. With a layout the mines are marked too, so it can be played."""
    grid = position.grid
    check_squares(grid)
    symbols = [_SYMBOLS.get(look, "H") for look in position.cells]
    if layout:
        symbols = ["H" if symbol == "F" else symbol for symbol in symbols]
        for cell in layout.mines:
            symbols[cell] = "F" if position.cells[cell] == FLAG else "?"
    rows = ("".join(symbols[at : at + grid.width]) for at in range(0, grid.size, grid.width))
    total = position.mines if isinstance(position, Position) else position.total
    return "\n".join([f"{grid.width}x{grid.height}x{'?' if total is None else total}", *rows, ""])


def _with_plain_headers(text: str) -> str:
    """Rewrite sizes such as `9·9·10` as `9x9x10`.

    This is done only above a row of that width, because `1■2■1` may itself be a row and `1·2·1`
    may name a pattern.
    """

    def plain(found: re.Match[str]) -> str:
        *sizes, row = found.groups()
        widths = (
            len(row),
            len(packed(row)),
            len("".join(row.split())),
            len(row.strip().partition(" ")[0]),
        )
        fits = whole_number(sizes[0]) in widths and not _HEADER.search(row)
        return "x".join(sizes) if fits else found[0]

    return _SIZES_AND_ROW.sub(plain, text, count=MOST_MENTIONS)


def _is_a_remark(first: str, lines: list[str]) -> bool:
    """Whether the first line is a remark, such as `9x9x10 again:`, above the real header."""
    return not _HEADER.fullmatch(first.strip()) and any(map(_HEADER.search, lines[:MOST_MENTIONS]))


def _lines(text: str) -> list[str]:
    return [line for line in text.splitlines() if line.strip()]


def _read(header: str, lines: list[str], *, strict: bool = False) -> MineFile | PartialPosition:
    grid, mines = _read_header(header)
    rows = _rows(grid, [tidied(line) for line in lines[: grid.height]])
    if strict:
        rows = [row for row in rows if not _PROSE.search(row)]
    if len(rows) < grid.height or any(len(row) < grid.width for row in rows):
        message = _(
            "The position does not fill a {width}×{height} board. "
            "It may be cut short, so copy all of it again."
        )
        raise InputError(message.format(width=grid.width, height=grid.height))
    if len(blanks := blanks_in(rows)) == 1:
        rows = [row.replace(blanks[0], "0") for row in rows]
    symbols = "".join(row if row.isascii() else _NOT_ASCII.sub("H", row) for row in rows).encode()
    if mines is None:
        return PartialPosition(grid, symbols.translate(_LOOKS))
    position = Position(grid, mines, symbols.translate(_LOOKS))
    return MineFile(position, _playable(position, symbols.translate(_IS_MINE)))


def _read_header(line: str) -> tuple[Grid, int | None]:
    fields = re.split(TIMES, line.lower(), maxsplit=2)
    unknown = fields[-1].strip().startswith("?")
    fields[-1] = "0" if unknown else "".join(takewhile(str.isdecimal, fields[-1].strip()))
    numbers = [number for number in map(whole_number, fields) if number is not None]
    if len(numbers) != 3:
        raise InputError(
            _(
                "A position starts with its width, height and mines, as in 30x16x99. "
                "Check the first line."
            )
        )
    width, height, mines = numbers
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        message = _("Width and height must be whole numbers from {least} to {most}.")
        raise InputError(message.format(least=1, most=MAX_SIDE))
    if mines > width * height:
        message = _(
            "The mine count of {mines} is more than a {width}×{height} board can hold. "
            "Check the first line."
        )
        raise InputError(message.format(mines=mines, width=width, height=height))
    return Grid(width, height), None if unknown else mines


def _rows(grid: Grid, lines: list[str]) -> list[str]:
    """Rows as people type them, if that gives the right width. Else the format's own rules hold."""
    typed = lines and max(map(len, lines)) <= _LONGEST_ROW and rows_of(lines)
    if typed and len(typed[0]) == grid.width:
        return typed
    return [_cells_of(line, grid.width) for line in lines]


def _cells_of(line: str, width: int) -> str:
    """A row's cells. Spaces are dropped, unless the row needs them as covered cells."""
    solid = "".join(line.split())
    return (solid if len(solid) >= width else line)[:width]


def _playable(position: Position, mined: bytes) -> Layout | None:
    if mined.count(1) != position.mines:
        return None
    layout = Layout(position.grid, mined)
    pairs = zip(position.cells, layout.numbers, strict=True)
    # The marks may be the right number of flags in the wrong places.
    return layout if all(look >= HIDDEN or look == number for look, number in pairs) else None

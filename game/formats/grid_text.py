"""Reads a grid of digits as people type it, with whatever marks and separators they choose."""

import re
from itertools import groupby
from textwrap import dedent

from game.errors import InputError
from game.formats.checks import grid_of, several_boards
from game.rules.board import MAX_SIDE
from game.rules.grid import Grid, selector
from game.rules.partial import PartialPosition
from game.rules.position import FLAG, HIDDEN
from game.text import _

_DIGITS = "012345678"
_DRAWN_FLAGS = "🚩⚑⚐🏴🏳⛳"
_FLAGS = "Ff!"
_COVERED = "Hh#Xx■□▪▫◼◻◾◽█▓▒░⬛⬜🟦🟩🟫"
_MAYBE_MINES = "?*Mm❓❔💣"
"""These are covered too. But they may mark only a few cells, so another mark may be the rest."""
_UNCLEAR = " ._-"
"""Each of these is a blank to some people, and a covered cell to others."""
_SEPARATORS = "\t,;|"
_MARKS = frozenset(_DIGITS + _FLAGS + _COVERED + _MAYBE_MINES + _UNCLEAR + _SEPARATORS)

_TIDY = str.maketrans(
    {
        **dict(zip("０１２３４５６７８？＃，·•\u00a0\u3000", _DIGITS + "?#,..  ", strict=True)),
        **dict.fromkeys("\ufe0e\ufe0f\u20e3"),  # These only make an emoji of what comes before.
        **dict.fromkeys(_DRAWN_FLAGS, "F"),
    }
)
_PACKED = str.maketrans("", "", " " + _SEPARATORS)
_LOOKS = {
    **{ord(digit): int(digit) for digit in _DIGITS},
    **dict.fromkeys(map(ord, _FLAGS), FLAG),
    **dict.fromkeys(map(ord, _COVERED + _MAYBE_MINES + _UNCLEAR), HIDDEN),
}
_IS_COVERED = selector(HIDDEN, FLAG)
_MARKDOWN = re.compile(r"`++|^ ?~~~++$|^(?:> ?)++", re.MULTILINE)  # fences, and quoting
_SIDES = re.compile(r"(\d{1,3}) ?[x×] ?(\d{1,3})", re.IGNORECASE)


def without_markdown(text: str) -> str:
    return _MARKDOWN.sub("", text)


def tidied(text: str) -> str:
    """The text with plain digits, spaces and flags in place of fancy ones."""
    return text if text.isascii() else text.translate(_TIDY)


def is_a_row(line: str) -> bool:
    return _MARKS.issuperset(line)


def packed(line: str) -> str:
    return line.translate(_PACKED)


def find_grid(text: str) -> PartialPosition | None:
    """The grid in a text that has no header. Its total is not known."""
    lines = tidied(without_markdown(text)).split("\n")
    runs = [list(run) for _is_row, run in groupby(lines, _could_be_a_row)]
    found = set()
    for at, run in enumerate(runs):
        if not _could_be_a_row(run[0]) or not _is_a_grid(run):
            continue
        before = runs[at - 1][-1] if at else ""
        after = runs[at + 1][0] if at + 1 < len(runs) else ""
        _refuse_stray_marks(before, run[0])
        _refuse_stray_marks(after, run[-1])
        found.add(_read(_trimmed(run)))
        if len(found) > 1:
            raise several_boards()
    return found.pop() if found else None


def rows_of(lines: list[str]) -> list[str] | None:
    """Split lines into rows with a character for each cell, or return None if they are ragged."""
    filled = [line for line in lines if line.strip()]
    for separator in _SEPARATORS:
        if all(separator in line.strip(" ") for line in filled) and (
            rows := _split_at(separator, filled)
        ):
            return rows
    words = [line.split() for line in filled]
    solid = ["".join(each) for each in words]
    spaced = all(len(each) == len(row) for each, row in zip(words, solid, strict=True))
    even = len(set(map(len, solid))) == 1 and (spaced or max(map(len, words)) == 1)

    # Spaces may be cells. Editors and chats drop those at the end of a line.
    rows = dedent("\n".join(line.rstrip() for line in lines)).split("\n")
    if not any(row[1::2].strip() for row in rows):
        rows = [row[::2] for row in rows]
    width = max(map(len, rows))
    filled_out = [row.ljust(width) for row in rows]
    if "\t" in "".join(rows):
        return solid if even else None
    if any(" " in row for row in filled_out if row.strip()) and " " in blanks_in(filled_out):
        return filled_out
    return solid if even else rows if filled_out == rows else None


def blanks_in(rows: list[str]) -> list[str]:
    """The unclear marks that could be blanks.

    A game opens all round a blank, and every number needs enough covered cells.
    """
    symbols, grid = "".join(rows), Grid(len(rows[0]), len(rows))
    if "0" in symbols or set(symbols).isdisjoint(_DIGITS):
        return []
    possible = []
    for mark in filter(symbols.__contains__, _UNCLEAR):
        cells = _looks(symbols.replace(mark, "0"))
        pairs = set(zip(cells, grid.count_around(cells.translate(_IS_COVERED)), strict=True))
        if all(0 < look <= room or look == room or look >= HIDDEN for look, room in pairs):
            possible.append(mark)
    return possible


def _looks(symbols: str) -> bytes:
    unknown = dict.fromkeys(map(ord, set(symbols)), HIDDEN)
    return symbols.translate(unknown | _LOOKS).encode()


def _could_be_a_row(line: str) -> bool:
    return is_a_row(line) and len(line) <= 8 * MAX_SIDE


def _is_a_grid(lines: list[str]) -> bool:
    """Whether these are more than a column of figures or a line drawn under some words."""
    rows = [row for row in map(packed, lines) if row]
    marks = set("".join(rows))
    has_numbers = not marks.isdisjoint(_DIGITS) and not marks.issubset(_DIGITS)
    return len(rows) > 1 and max(map(len, rows)) > 1 and (has_numbers or marks <= set("H#F0"))


def _refuse_stray_marks(line: str, row: str) -> None:
    """A row with one wrong mark must not pass for words, or the grid would lose its other rows."""
    cells = packed(line)
    stray = [mark for mark in cells if mark not in _MARKS]
    if stray and len(cells) == len(packed(row)) >= 2 * len(stray) and not _SIDES.fullmatch(cells):
        message = _(
            "The grid has “{mark}”, which is not a cell. "
            "Use 0 to 8 for numbers, H for a covered cell and F for a flag."
        )
        raise InputError(message.format(mark=stray[0]))


def _trimmed(lines: list[str]) -> list[str]:
    """Drop the empty lines round the grid, and a first line such as `8x8` that gives its size."""
    filled = [at for at, line in enumerate(lines) if line.strip()]
    sides = _SIDES.fullmatch(lines[filled[0]].strip())
    sizes = len(packed(lines[filled[-1]])), len(filled) - 1
    first = filled[1] if sides and (int(sides[1]), int(sides[2])) == sizes else filled[0]
    return lines[first : filled[-1] + 1]


def _split_at(separator: str, lines: list[str]) -> list[str] | None:
    text = dedent("\n".join(line.rstrip(" ") for line in lines)).replace("||", "|")
    lines = text.split("\n")
    if all(line.startswith(separator) for line in lines) and separator == "|":
        lines = [line[1:] for line in lines]
    if all(line.endswith(separator) for line in lines[:-1]):
        lines = [line.removesuffix(separator) for line in lines]
    fields = [[field.strip() or " " for field in line.split(separator)] for line in lines]
    if any(len(field) > 1 for row in fields for field in row):
        return None
    rows, width = ["".join(row) for row in fields], max(map(len, fields))
    filled_out = [row.ljust(width) for row in rows]
    return filled_out if filled_out == rows or " " in blanks_in(filled_out) else None


def _read(lines: list[str]) -> PartialPosition:
    grid_of(1, len([line for line in lines if line.strip()]))
    rows = rows_of(lines)
    if rows is None or not set(_SEPARATORS).isdisjoint("".join(rows)):
        raise InputError(
            _("The grid’s rows are not all the same length. Give every row one mark for each cell.")
        )
    grid, symbols = grid_of(len(rows[0]), len(rows)), "".join(rows)
    blank = _blank_mark(rows)
    return PartialPosition(grid, _looks(symbols.replace(blank, "0")))


def _blank_mark(rows: list[str]) -> str:
    marks = set("".join(rows))
    unclear = [mark for mark in _UNCLEAR if mark in marks]
    if not unclear or ("0" in marks and " " not in marks):
        return "0"
    blanks = blanks_in(rows)
    if len(blanks) == 1 or " " in blanks:
        return blanks[0]
    if len(unclear) == 1 and "0" not in marks and not marks.isdisjoint(_COVERED):
        return unclear[0]
    if len(unclear) == 1 and marks.isdisjoint(_COVERED + _MAYBE_MINES):
        return "0"  # Nothing else can be the covered cells.
    if unclear[0] == " ":
        raise InputError(
            _("A space in the grid could be blank or covered. Use 0 for blank and H for covered.")
        )
    message = _(
        "“{mark}” in the grid could be blank or covered. Use 0 for blank and H for covered."
    )
    raise InputError(message.format(mark=unclear[0]))

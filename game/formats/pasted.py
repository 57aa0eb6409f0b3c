"""Finds the link in a message: ours, a board editor's, a solver's, or an ID of Tatham's Mines."""

import re
from collections.abc import Iterator
from itertools import chain, islice
from urllib.parse import unquote

from game.errors import InputError
from game.formats.board_text import whole_number
from game.formats.checks import MOST_MENTIONS, grid_of, several_boards
from game.formats.jsminesweeper import find_analyses
from game.formats.link import Link, read_query
from game.formats.mine import MineFile
from game.formats.position_link import read_position_query
from game.formats.tatham import find_game_ids
from game.rules import Grid, Layout
from game.rules.bitmap import packed_size, unpack
from game.rules.partial import PartialPosition

_SIZE, _MINES = r"b=(?P<size>\d++)", r"m=(?P<mines>[0-9a-z]*+)"
_AND = r"(?:&[\w;]++=[^&\s]*+){0,8}?&(?:amp;)?"
_ADDRESSES = [
    re.compile(rf"(?<![0-9a-z]){first}{_AND}{second}", re.IGNORECASE | re.ASCII)
    for first, second in ((_SIZE, _MINES), (_MINES, _SIZE))
]
_LEVELS = {"1": (9, 9), "2": (16, 16), "3": (30, 16)}
_BASE_32 = "0123456789abcdefghijklmnopqrstuv"
_CELLS_A_DIGIT = 5


def find_edited_boards(text: str) -> Iterator[Link]:
    """The boards in a board editor's addresses, which give the size as `b=` and mines as `m=`."""
    for address in _ADDRESSES:
        for found in address.finditer(text):
            layout = _layout(_grid(found["size"]), found["mines"].lower())
            yield Link(layout.board, layout, no_guess=False, foreign=True)


def _grid(size: str) -> Grid:
    half = len(size) // 2
    sides = whole_number(size[:half]) or 0, whole_number(size[half:]) or 0
    return grid_of(*_LEVELS.get(size, sides))


def _layout(grid: Grid, digits: str) -> Layout:
    spare = len(digits) * _CELLS_A_DIGIT - grid.size
    bitmap = b""  # `unpack` refuses this, with the same message as for a link that is cut short.
    if 0 <= spare < _CELLS_A_DIGIT and not digits.strip(_BASE_32):
        cells, beyond = divmod(int(digits, 32), 1 << spare)
        if not beyond:
            bitmap = (cells << -grid.size % 8).to_bytes(packed_size(grid))
    return unpack(grid, bitmap)


_LINK = re.compile(r"#/play/?\?((?:&amp;|[\w=&,.%+-])*+)", re.IGNORECASE | re.ASCII)
# Between digits, a point or a comma belongs to the value.
_SENTENCE_GOES_ON = re.compile(r"[.,](?![\d%])")
_DASHED_WORD = re.compile(r"(?<![-_])[-_]++[a-z]*+$", re.IGNORECASE)


_ANALYSE = re.compile(
    r"#/analyse/?\?((?:[a-z\d=&?]|[-_.](?=[\w.-]{0,99}+[=&]))*+)", re.IGNORECASE | re.ASCII
)


def find_linked_position(text: str) -> MineFile | PartialPosition | None:
    """The position in our analysis link or JSMinesweeper's."""
    text = unquote(text).replace("&amp;", "&")
    ours = map(read_position_query, _ANALYSE.findall(text)[:MOST_MENTIONS])
    theirs = list(islice(find_analyses(text), MOST_MENTIONS))
    found = {*filter(None, ours), *map(PartialPosition.of, theirs)}
    if len(found) > 1:
        raise several_boards()
    return MineFile(theirs[0], None) if theirs else next(iter(found), None)


def find_board(text: str) -> Link | None:
    # Mail filters and browsers may hand on an address with its punctuation escaped.
    return _only_board(text) or (_only_board(unquote(text)) if "%" in text else None)


def _only_board(text: str) -> Link | None:
    boards = list(islice(_links(text), MOST_MENTIONS))
    try:
        boards += islice(chain(find_edited_boards(text), find_game_ids(text)), MOST_MENTIONS)
    except InputError:
        if not boards:  # Beside a good link, something like `30x16n99:` is only a remark.
            raise
    if len(set(boards)) > 1 or len(boards) >= MOST_MENTIONS:
        raise several_boards()
    return boards[0] if boards else None


def _links(text: str) -> Iterator[Link]:
    for found in _LINK.finditer(text):
        before, sign, last = found[1].replace("&amp;", "&").rpartition("=")
        query = before + sign + _SENTENCE_GOES_ON.split(last, maxsplit=1)[0]
        try:
            yield read_query(query)
        except InputError:
            # A final dash or underscore can be part of a layout, or else of the sentence.
            yield read_query(_DASHED_WORD.sub("", query))

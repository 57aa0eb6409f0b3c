"""A puzzle's id carries its position. Links are shared and stored, so version 1 never changes.

In base 36: the version, the width, the height, two digits for the mines, and then the cells. Those
are one number in base 11, first cell first, padded to the length of the largest such number.

Version 2 is a long puzzle, which has to show the same numbers to everyone as its cells open. It
adds five digits: one bit for each covered cell, first cell lowest, that is set for a mine.
"""

from string import ascii_lowercase, digits

from game.errors import InputError, broken_link
from game.rules import Board, Layout, Position
from game.rules.position import FLAG, HIDDEN
from game.text import _

LONGEST_SIDE = 12
MOST_COVERED = 24
"""A long puzzle has at most this many covered cells, not counting flags."""

_VERSION, _LONG_VERSION = "1", "2"
_TAIL = 5
_DIGITS = digits + ascii_lowercase
_SHOWN = bytes([*range(9), HIDDEN, FLAG])
"""What a cell shows, for each digit."""
_LOOKS = len(_SHOWN)
_HEAD = 5


def id_of(position: Position) -> str:
    grid = position.grid
    cells = int("".join(_DIGITS[_SHOWN.index(look)] for look in position.cells), _LOOKS)
    head = _VERSION + _DIGITS[grid.width] + _DIGITS[grid.height] + _base_36(position.mines, 2)
    return head + _base_36(cells, _length(grid.size))


def position_of(text: str) -> Position:
    """Decode an id, or raise `InputError`. This does not check that the numbers agree."""
    if len(text) > _HEAD + _length(LONGEST_SIDE**2):
        raise _too_large()
    if len(text) <= _HEAD or not (text.isascii() and text.isalnum()):
        raise broken_link()
    if text[0] != _VERSION:
        if text[0] in "23456789":
            raise InputError(
                _(
                    "This puzzle’s link is broken, or it needs a newer version of the game. "
                    "Update the game, or ask for the link again."
                )
            )
        raise broken_link()
    board = Board(int(text[1], 36), int(text[2], 36), int(text[3:_HEAD], 36))
    if max(board.width, board.height) > LONGEST_SIDE:
        raise _too_large()
    cells = int(text[_HEAD:], 36)
    if len(text) != _HEAD + _length(board.cells) or cells >= _LOOKS**board.cells:
        raise broken_link()
    looks = bytes(_SHOWN[digit] for digit in _in_base(_LOOKS, cells, board.cells))
    return Position(board.checked().grid(), board.mines, looks)


def is_long(text: str) -> bool:
    return text.startswith(_LONG_VERSION)


def long_id_of(position: Position, layout: Layout) -> str:
    mines = sum(layout.mined[cell] << place for place, cell in enumerate(_covered(position)))
    return _LONG_VERSION + id_of(position)[1:] + _base_36(mines, _TAIL)


def long_puzzle_of(text: str) -> tuple[Position, Layout]:
    """Decode a long puzzle's id, or raise `InputError`."""
    position, tail = position_of(_VERSION + text[1:-_TAIL]), text[-_TAIL:]
    covered = _covered(position)
    if not (tail.isascii() and tail.isalnum()) or len(covered) > MOST_COVERED:
        raise broken_link()
    mines, mined = int(tail, 36), bytearray(look == FLAG for look in position.cells)
    for place, cell in enumerate(covered):
        mined[cell] = mines >> place & 1
    layout = Layout(position.grid, mined)
    if mines >> len(covered) or not position.fits(layout):
        raise broken_link()
    return position, layout


def opening_position(text: str) -> Position | None:
    """Return how a puzzle of either version begins, or None if a backup brought a broken id."""
    try:
        return long_puzzle_of(text)[0] if is_long(text) else position_of(text)
    except InputError:
        return None


def _covered(position: Position) -> list[int]:
    return [cell for cell, look in enumerate(position.cells) if look == HIDDEN]


def _length(cells: int) -> int:
    length, numbers = 0, _LOOKS**cells
    while 36**length < numbers:
        length += 1
    return length


def _base_36(number: int, length: int) -> str:
    return "".join(_DIGITS[digit] for digit in _in_base(36, number, length))


def _in_base(base: int, number: int, length: int) -> bytearray:
    places = bytearray(length)
    for place in reversed(range(length)):
        number, places[place] = divmod(number, base)
    return places


def _too_large() -> InputError:
    return InputError(
        _("A puzzle can be at most {side}×{side} cells. Ask for the link again.").format(
            side=LONGEST_SIDE
        )
    )

"""Numbers and boards as people type them into a form, a link or a command."""

from itertools import count

from game.errors import InputError
from game.geometry import SQUARE
from game.rules.board import MAX_SIDE, Board, check_sides, mines_error
from game.text import _

_MOST_DIGITS = 30


def whole_number(text: str) -> int | None:
    """Digits of any script, so that a Japanese keyboard's full-width ones are read too."""
    text = text.strip()
    return int(text) if text.isdecimal() and len(text) <= _MOST_DIGITS else None


def read_sides(width: str, height: str, shape: str = SQUARE, outline: str = "") -> tuple[int, int]:
    sides = whole_number(width) or 0, whole_number(height) or 0
    check_sides(*sides, shape, outline)
    return sides


def read_board(
    width: str, height: str, mines: str, shape: str = SQUARE, outline: str = ""
) -> Board:
    """`mines` is a number, or a percentage that is rounded up."""
    empty = Board(*read_sides(width, height, shape, outline), 0, shape, outline)
    mines = mines.strip()
    if mines.endswith(("%", "％")):
        total = _percent_of(mines.rstrip("%％"), empty.cells)
    else:
        total = whole_number(mines)
    if total is None:
        raise mines_error(empty.width, empty.height, empty.cells)
    return empty._replace(mines=total).checked()


def read_total(text: str) -> int | None:
    """The mines of a position. Nothing, or a question mark, means that they are not known."""
    if text.strip() in ("", "?", "？"):
        return None
    total = whole_number(text)
    if total is None or total > MAX_SIDE**2:
        message = _("The number of mines must be a whole number from 0 to {most}, or left out.")
        raise InputError(message.format(most=MAX_SIDE**2))
    return total


def as_percentage(board: Board) -> tuple[float, int]:
    """The shortest percentage that rounds up to the board's mines, and its number of decimals."""
    for decimals in count():
        whole = 100 * 10**decimals
        scaled = board.mines * whole // board.cells
        if scaled * board.cells > (board.mines - 1) * whole:
            break
    return scaled / 10**decimals, decimals


def _percent_of(percent: str, cells: int) -> int | None:
    # This uses integers, because with floats 7% of 100 would round up to 8.
    whole, _point, decimals = percent.strip().replace(",", ".").partition(".")
    scaled = whole_number(whole + decimals)
    if scaled is None:
        return None
    hundred_percent: int = 100 * 10 ** len(decimals)
    return -(-cells * scaled // hundred_percent)

"""A few cells drawn as on the board, for a preview or a lesson."""

from collections.abc import Iterable

from game.rules.position import HIDDEN
from game.ui.board.cell_style import SPANS, plain_looks

_VALUES = (*range(9), *range(HIDDEN, HIDDEN + 6))


def picture(rows: Iterable[Iterable[int]]) -> str:
    """Return the HTML for rows of cells. Each cell is a value that a `Position` can hold."""
    cells = [
        f'<div class="{look.classes}" data-state="{look.state}">{SPANS.format(look.digit)}</div>'
        for look in plain_looks()
    ]
    return "".join(f'<div class="row">{"".join(cells[n] for n in row)}</div>' for row in rows)


def sketch(digits: str) -> str:
    """Like `picture`, from text: each word is a row, and each hexadecimal digit is a cell.

    0 to 8 are numbers. From 9 on come `HIDDEN` and the values after it.
    """
    return picture([_VALUES[int(look, 16)] for look in row] for row in digits.split())

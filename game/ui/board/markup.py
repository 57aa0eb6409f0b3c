"""The HTML of the board's rows and cells.

The build imports this to make templates for the loader, so it must not need a browser.
"""

from game.rules.position import HIDDEN
from game.ui.board.cell_style import SPANS, Look, plain_looks

Field = int | str
"""A number, or the placeholder that stands for it in a template."""


def row_html(prefix: str, row: Field, row_number: Field, cells: str) -> str:
    return (
        f'<div id="{prefix}r{row}" class="row" role="row" aria-rowindex="{row_number}">'
        f"{cells}</div>"
    )


def cell_html(
    look: Look,
    *,
    element_id: str,
    place: tuple[Field, Field, Field],
    label: str,
    tabindex: Field,
) -> str:
    """`place` is the cell's x and y on the board, and its column on screen, counted from 1."""
    x, y, column_number = place
    label = label.replace('"', "&quot;")
    extras = ""
    if look.hint or look.note or look.chance is not None:
        extras = "".join(f' {k}="{v}"' for k, v in look.extras().items() if v is not None)
    return (
        f'<div id="{element_id}" class="{look.classes}" role="gridcell" '
        f'data-x="{x}" data-y="{y}" data-state="{look.state}" aria-colindex="{column_number}" '
        f'aria-label="{label}" tabindex="{tabindex}"{extras}>{SPANS.format(look.digit)}</div>'
    )


def loader_templates() -> dict[str, str]:
    """A row and a covered cell of the main board, for static/loader/cells.js to fill in."""
    return {
        "row": row_html("", "{row}", "{rowNumber}", "{cells}"),
        "cell": cell_html(
            plain_looks()[HIDDEN],
            element_id="c{cell}",
            place=("{x}", "{y}", "{columnNumber}"),
            label="{label}",
            tabindex="{tabindex}",
        ),
    }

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


def cell_html(  # noqa: PLR0913
    look: Look,
    *,
    element_id: str,
    place: tuple[Field, Field, Field],
    label: str,
    tabindex: Field,
    form: int | None = None,
) -> str:
    """`place` is the cell's x and y on the board, and its column on screen, counted from 1.

    `form` says which of its tiling's outlines it has. Plain squares have none.
    """
    x, y, column_number = place
    label = label.replace('"', "&quot;")
    extras = "" if form is None else f' data-form="{form}"'
    if look.hint or look.note or look.chance is not None:
        extras += _extras(look)
    return (
        f'<div id="{element_id}" class="{look.classes}" role="gridcell" '
        f'data-x="{x}" data-y="{y}" data-state="{look.state}" aria-colindex="{column_number}" '
        f'aria-label="{label}" tabindex="{tabindex}"{extras}>{SPANS.format(look.digit)}</div>'
    )


def copy_html(look: Look, form: Field) -> str:
    """A cell that is only a picture of another, past the side of a board that wraps."""
    return (
        f'<div class="{look.classes}" data-state="{look.state}" data-form="{form}"{_extras(look)}>'
        f"{SPANS.format(look.digit)}</div>"
    )


def _extras(look: Look) -> str:
    return "".join(f' {k}="{v}"' for k, v in look.extras().items() if v is not None)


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

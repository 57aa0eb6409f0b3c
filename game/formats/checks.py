"""The checks and error messages that all readers of other programs' files share."""

from collections.abc import Iterable, Iterator

from game.errors import InputError
from game.rules import Grid, Layout
from game.rules.board import MAX_SIDE, check_sides
from game.text import _

MOST_EVENTS = 250_000
"""An Expert game has under 10,000."""
LONGEST_TEXT = 2**20
"""How much text may hold a position, a link or a game ID. The largest board takes 65,300."""
MOST_MENTIONS = 20
"""How many positions, links or game IDs are looked at in one text."""
TIMES = r"(?:x|(?u:[^\w\s\0-\x7f\u2010-\u2015]))"
"""A pattern for the sign between sizes: x, or a symbol such as × or ✕. A dash makes a range."""

_RULE_CHANGING_MODES = range(11, 17)


def grid_of(width: int, height: int) -> Grid:
    """The grid of this size. A single row or column is allowed here, though it cannot be played."""
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        check_sides(width, height)
    return Grid(width, height)


def check_squares(grid: Grid) -> None:
    """Other programs' files have no way to name a shape, so they would hold a different board."""
    if not grid.plain:
        raise InputError(not_for_export())


def not_for_export() -> str:
    return _(
        "Other programs only know plain boards of squares, so this board can’t be exported. "
        "Use Share to send it as a link."
    )


def layout_of(grid: Grid, mines: Iterable[tuple[int, int]]) -> Layout:
    mined = bytearray(grid.size)
    for x, y in mines:
        if not grid.contains(x, y) or mined[grid.cell(x, y)]:
            raise InputError(
                _("This file has a mine off the board, or two in one cell. Ask for a new copy.")
            )
        mined[grid.cell(x, y)] = 1
    return Layout(grid, mined)


def check_count(layout: Layout, mines: int | None) -> None:
    if mines != layout.board.mines:
        raise InputError(
            _(
                "The number of mines does not match the mines on the board. "
                "Ask for a new link or file."
            )
        )


def check_mode(mode: int) -> None:
    """Refuse a mode with other rules. EVF and RMV use the same numbers for their modes."""
    if mode in _RULE_CHANGING_MODES:
        raise other_rules(f"Mode {mode}")


def event_budget() -> Iterator[int]:
    """Loop over this to read events: it raises if the loop is not left in time."""
    yield from range(MOST_EVENTS + 1)
    raise too_many_events()


def too_many_events() -> InputError:
    message = _(
        "The replay is too long: the limit is {most} clicks and mouse moves. Try a shorter one."
    )
    return InputError(message.format(most=MOST_EVENTS))


def other_rules(setting: str) -> InputError:
    message = _("This replay uses other rules ({setting}). Watch it in the program that made it.")
    return InputError(message.format(setting=setting))


def several_boards() -> InputError:
    return InputError(_("There’s more than one board here. Open them one at a time."))


def unknown_version(format_name: str, version: int) -> InputError:
    message = _(
        "The file is not {format}, or it’s a version this game can’t read ({version}). "
        "Try saving it in another format."
    )
    return InputError(message.format(format=format_name, version=version))


def damaged(format_name: str) -> InputError:
    return InputError(
        _("The file is damaged, or is not {format}. Ask for a new copy.").format(format=format_name)
    )


def cut_short(format_name: str) -> InputError:
    return InputError(
        _("The file is cut short, or is not {format}. Ask for a new copy.").format(
            format=format_name
        )
    )

"""Reads and writes the `#/play?...` links that share a board."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.errors import InputError
from game.formats.board_text import read_board, read_sides, whole_number
from game.geometry import SQUARE
from game.modes import CLASSIC, MODES, NO_GUESS, STRICT, Mode, rule_sets
from game.modes.graded import GRADED
from game.modes.strict import Strict, grade_id
from game.rules import Board, Layout, Move
from game.rules.bitmap import from_token, to_token
from game.rules.board import grid_for
from game.text import _

_LONGEST_MS = 10**12
_RULES = ("noguess", "mode", "grade", "strict")
_NAMES = ("w", "h", "mines", "layout", "start", "seed", "time", "pace", "shape", "outline", *_RULES)
_SPELT_OUT = ("no", "yes")
"""How a shared link gives `noguess` for a board with a shape or an outline.

Older releases ignore `shape` and `outline`, and would play squares. They refuse these words.
"""


class Link(NamedTuple):
    board: Board
    layout: Layout | None = None
    start: int | None = None
    no_guess: bool | None = None
    """None leaves it to the player's setting."""
    seed: int | None = None
    target_ms: int | None = None
    """The time to beat."""
    foreign: bool = False
    """It came from another program."""
    named_mode: Mode | None = None
    """The mode from `mode`, `grade` and `strict`. With a layout, the grade may be untrue."""
    pace: str = ""
    """The pace of whoever set the time to beat. It is empty if it was damaged."""
    moves: tuple[Move, ...] = ()
    """The moves already made, if this is another program's saved game."""
    elapsed_ms: int = 0

    @property
    def mode(self) -> Mode | None:
        if self.named_mode or self.no_guess is None:
            return self.named_mode
        return NO_GUESS if self.no_guess else CLASSIC


def read_query(query: str) -> Link:
    """Read what follows `#/play?`."""
    values = query_values(query, *_NAMES)
    width, height = values.get("w", ""), values.get("h", "")
    shape, outline = values.get("shape", SQUARE).lower(), values.get("outline", "").lower()
    if (shape != SQUARE or outline) and values.get("noguess") in _SPELT_OUT:
        values["noguess"] = str(_SPELT_OUT.index(values["noguess"]))
    no_guess = _switch(values, "noguess")
    if mode := _mode(values, no_guess=no_guess):
        no_guess = mode.no_guess
    if "layout" not in values:
        board = read_board(width, height, values.get("mines", ""), shape, outline)
        return Link(board, no_guess=no_guess, seed=_number(values, "seed"), named_mode=mode)

    grid = grid_for(*read_sides(width, height, shape, outline), shape, outline)
    layout = from_token(grid, values["layout"])
    board = layout.board.checked()
    if "mines" in values and read_board(width, height, values["mines"], shape, outline) != board:
        raise InputError(
            _(
                "The number of mines does not match the mines on the board. "
                "Ask for a new link or file."
            )
        )
    target_ms = _number(values, "time")
    if target_ms is not None and target_ms > _LONGEST_MS:
        raise InputError(_("The time to beat in the link is too long. Ask for a new link."))
    start, pace = _start(values, layout), _pace(values, target_ms)
    return Link(board, layout, start, no_guess, target_ms=target_ms, named_mode=mode, pace=pace)


def write_query(
    layout: Layout,
    start: int | None,
    *,
    mode: Mode = CLASSIC,
    target_ms: int | None = None,
    pace: str = "",
) -> str:
    """Write what follows `#/play?`.

    It never ends in `-` or `_`, which messengers leave out of a link. The pace comes last, so a
    link that is cut short loses that first. The shape comes before the mines, so that no such link
    can be played as squares.
    """
    grid, parts = layout.grid, _sides_and_shape(layout.board)
    if not grid.plain:
        parts.append(f"noguess={_SPELT_OUT[mode.no_guess]}")
    parts.append(f"layout={to_token(layout)}")
    if start is not None:
        parts.append("start={},{}".format(*grid.xy(start)))
    if target_ms is not None:
        parts.append(f"time={min(target_ms, _LONGEST_MS)}")
    if isinstance(mode, Strict):
        parts.append("strict=1")
    if grade_id(mode):
        parts.append(f"grade={grade_id(mode)}")
    elif MODES[mode.rules] not in (CLASSIC, NO_GUESS):
        parts.append(f"mode={mode.rules}")
    parts.append(f"noguess={mode.no_guess:d}" if grid.plain else f"mines={layout.board.mines}")
    return "&".join([*parts, f"pace={pace}"] if pace else parts)


def play_address(board: Board) -> str:
    """The address of a fresh board, for the game's own screens. Older releases may misread it."""
    return "#/play?" + "&".join([*_sides_and_shape(board), f"mines={board.mines}"])


def _sides_and_shape(board: Board) -> list[str]:
    parts = [f"w={board.width}", f"h={board.height}"]
    if board.shape != SQUARE:
        parts.append(f"shape={board.shape}")
    if board.outline:
        parts.append(f"outline={board.outline}")
    return parts


def read_start(layout: Layout, column: str, row: str) -> int:
    x, y = whole_number(column), whole_number(row)
    grid = layout.grid
    cell = None if x is None or y is None or not grid.contains(x, y) else grid.cell(x, y)
    if cell is None or cell in grid.holes or layout.mined[cell]:
        raise InputError(
            _(
                "The start must be a safe cell of the board, written as X,Y. "
                "Fix it, or ask for a new link."
            )
        )
    return cell


def query_values(query: str, *names: str) -> dict[str, str]:
    """The values with these names. Others are ignored, because sites and mail add their own."""
    values: dict[str, str] = {}
    for name, value in _pairs(query):
        if name in names and values.setdefault(name, value) != value and name != "pace":
            raise InputError(
                _("The link gives “{name}” twice. Remove one, or ask for a new link.").format(
                    name=name
                )
            )
    return values


def query_value(query: str, name: str) -> str | None:
    """The first value with this name, or None."""
    return next((value for key, value in _pairs(query) if key == name), None)


def _pairs(query: str) -> Iterator[tuple[str, str]]:
    # Some sites add their values after a question mark, even if the address has one already.
    for pair in query.replace("?", "&").split("&"):
        name, _sign, value = pair.partition("=")
        yield _unquote(name).strip().lower(), _unquote(value).strip()


def _unquote(text: str) -> str:
    if "%" not in text:
        return text
    from urllib.parse import unquote  # noqa: PLC0415 - slow to load, and seldom needed

    return unquote(text)


def _switch(values: dict[str, str], name: str) -> bool | None:
    if name not in values:
        return None
    if values[name] not in ("0", "1"):
        raise InputError(
            _("In the link, “{name}” must be 0 or 1. Fix it, or ask for a new link.").format(
                name=name
            )
        )
    return values[name] == "1"


def _mode(values: dict[str, str], *, no_guess: bool | None) -> Mode | None:
    rules = _choice(values, "mode", rule_sets())
    mode = _choice(values, "grade", GRADED.values()) or rules
    if mode and (rules not in (None, MODES[mode.rules]) or no_guess not in (None, mode.no_guess)):
        raise InputError(
            _(
                "In the link, “mode”, “grade” and “noguess” must agree. "
                "Keep just one of them, or ask for a new link."
            )
        )
    if not _switch(values, "strict"):
        return mode
    if no_guess is False or (mode and mode not in STRICT):
        raise InputError(
            _(
                "In the link, “strict” only works with no-guess boards. "
                "Remove it, or ask for a new link."
            )
        )
    return STRICT[mode or NO_GUESS]


def _choice(values: dict[str, str], name: str, modes: Iterable[Mode]) -> Mode | None:
    if name not in values:
        return None
    by_id = {mode.id: mode for mode in modes}
    if not (mode := by_id.get(values[name].lower())):
        message = _(
            "In the link, “{name}” must be one of these: {choices}. Fix it, or ask for a new link."
        )
        raise InputError(message.format(name=name, choices=", ".join(by_id)))
    return mode


def _number(values: dict[str, str], name: str) -> int | None:
    if name not in values:
        return None
    number = whole_number(values[name])
    if number is None:
        raise InputError(
            _(
                "In the link, “{name}” must be a whole number. Fix it, or ask for a new link."
            ).format(name=name)
        )
    return number


def _pace(values: dict[str, str], target_ms: int | None) -> str:
    if "pace" not in values:
        return ""
    from game.formats.ghost import Ghost  # noqa: PLC0415 - kept out of the start

    ghost = Ghost.read(values["pace"], target_ms)
    return ghost.pace if ghost else ""


def _start(values: dict[str, str], layout: Layout) -> int | None:
    if "start" not in values:
        return None
    left, _comma, right = values["start"].partition(",")
    return read_start(layout, left, right)

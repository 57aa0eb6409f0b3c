"""Every setting and its default. Each is a record of its own, so two tabs never clash."""

from collections.abc import Container, Mapping
from typing import NamedTuple

from game.modes import CLASSIC, MODES, NO_GUESS, Mode
from game.rules import BEGINNER, Board
from game.schema.records import Fields, Record, identifier, stamped
from game.text import LANGUAGES

THEMES = ("system", "light", "dark", "black", "contrast", "classic")
ACCENTS = ("marigold", "coral", "lagoon", "iris", "orchid")
CELL_SIZES = range(20, 65)
HOLD_DELAYS = range(150, 801)
SWITCHES = ("no_guess", "tough")
"""What the first release stored in place of `mode`. They are read, and never written."""
_REPLACEMENTS = {"tough": MODES["hard"]}
"""A player who had chosen a mode that is no longer offered gets this one instead."""


class Settings(NamedTuple):
    theme: str = "system"
    language: str = ""
    """Empty follows the browser."""
    cell_size: int = 35
    fit_board: bool = True
    animations: bool = True
    sound: bool = False
    vibration: bool = True
    left_handed: bool = False
    shortcuts: bool = True
    question_marks: bool = False
    fade_finished: bool = True
    cover_mines: bool = False
    tap_to_flag: bool = False
    hold: bool = True
    hold_ms: int = 350
    flag_mode: bool = False
    mouse_switch: bool = False
    """Whether the dig/flag switch is shown to a mouse too."""
    details: bool = False
    """Whether the ending card shows the game's figures."""
    live_figures: bool = False
    """Whether the side panel on a desktop shows the figures during play."""
    help_explained: bool = False
    """Whether the player has been told that a game with help cannot set a record."""
    welcomed: bool = False
    """Whether the first minute's tips have ended."""
    mode: Mode = NO_GUESS
    board: Board = BEGINNER
    """The board chosen last."""
    current: str = ""
    """The id of the game to open on."""
    accent: str = ACCENTS[0]
    hide_timer: bool = False
    chording: bool = True
    auto_flag: bool = False
    count_down: bool = False
    """Whether a number shows how many flags it still needs."""
    pointer_keys: str = "dsa"
    """The keys that dig, flag and chord under the pointer.

    They are stored as one value, so that changes in two tabs can never give two actions the same
    key.
    """


DEFAULTS = Settings()
_ALLOWED: dict[str, Container[object]] = {
    "theme": THEMES,
    "accent": ACCENTS,
    "language": ("", *LANGUAGES),
    "cell_size": CELL_SIZES,
    "hold_ms": HOLD_DELAYS,
}


def setting_record(value: object) -> Record:
    if isinstance(value, Mode):
        return stamped(value=value.id)
    return stamped(value=value)


def mode_of_switches(values: Mapping[str, object]) -> Mode | None:
    """The mode that the first release's settings stand for, if any of them is there."""
    if values.keys().isdisjoint(SWITCHES):
        return None
    if not values.get("no_guess", True):
        return CLASSIC
    return _REPLACEMENTS["tough"] if values.get("tough") else NO_GUESS


def read_setting(name: str, raw: object) -> object:
    """The stored value; None for a setting that this release does not know."""
    fields = Fields(raw)
    if name in SWITCHES:
        return fields.of_type("value", bool)
    if name not in Settings._fields:
        return None
    if name == "mode":
        return fields.one_of("value", MODES | _REPLACEMENTS)
    if name == "board":
        return fields.board("value")
    if name == "current" and fields.text("value"):
        return fields.parsed("value", identifier)
    value = fields.of_type("value", type(getattr(DEFAULTS, name)))
    if name in _ALLOWED and value not in _ALLOWED[name]:
        raise fields.unknown("value")
    if name == "pointer_keys" and not _are_keys(fields.text("value")):
        raise fields.unknown("value")
    return value


def _are_keys(keys: str) -> bool:
    return len(keys) == len(set(keys)) == len(DEFAULTS.pointer_keys)

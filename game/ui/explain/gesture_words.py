"""Tells the player how to open, flag or chord, on their device and with their settings."""

from game.schema.settings import Settings
from game.text import _


def how_to_open(device: str, settings: Settings) -> str:
    by_touch = device not in ("mouse", "keyboard")
    if settings.flag_mode:
        can_hold = by_touch and settings.hold
        return _("Hold it to open it.") if can_hold else _("Turn flag mode off, then open it.")
    if by_touch:
        return _("Tap it to open it.")
    return _("Click it to open it.") if device == "mouse" else _("Press Enter to open it.")


def how_to_unflag(device: str, settings: Settings) -> str:
    if device == "mouse":
        return _("Right-click it to take the flag off.")
    if device == "keyboard":
        return _("Press F to take the flag off.")
    if settings.flag_mode:
        return _("Tap it to take the flag off.")
    if settings.hold:
        return _("Hold it to take the flag off.")
    return _("Turn flag mode on, then tap it to take the flag off.")


def how_to_flag(device: str, settings: Settings) -> str:
    if device == "mouse":
        return _("Right-click a mine to flag it.")
    if device == "keyboard":
        return _("Press F on a mine to flag it.")
    if settings.flag_mode:
        return _("Tap a mine to flag it.")
    return _("Hold a mine to flag it.") if settings.hold else _("Turn flag mode on to flag it.")


def how_to_chord(device: str) -> str:
    """The caller fills in `{number}`."""
    if device == "mouse":
        return _("Click the {number} itself to open all its safe cells at once.")
    if device == "keyboard":
        return _("Press Enter on the {number} itself to open all its safe cells at once.")
    return _("Tap the {number} itself to open all its safe cells at once.")

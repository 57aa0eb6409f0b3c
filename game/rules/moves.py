"""Moves are data, so playing, saving and replaying are one mechanism."""

from enum import StrEnum
from typing import NamedTuple


class Action(StrEnum):
    """The letters are stored in saves."""

    OPEN = "o"
    CHORD = "c"
    FLAG = "f"
    QUESTION = "q"
    UNMARK = "u"
    UNDO = "z"
    """Take back the move that lost."""


class Move(NamedTuple):
    action: Action
    cell: int
    time_ms: int = 0

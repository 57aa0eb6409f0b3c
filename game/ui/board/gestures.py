"""What a gesture means, given what the player sees under it."""

from enum import Enum, auto
from typing import Protocol

from game.rules import Action, Position
from game.rules.position import FLAG, HIDDEN, QUESTION

_MARKS = {Action.FLAG: FLAG, Action.QUESTION: QUESTION, Action.UNMARK: HIDDEN}


class Gesture(Enum):
    TAP = auto()
    """A tap, a left click or Enter: does what the dig/flag switch shows."""
    HOLD = auto()
    """A long press. It flags if a tap would dig, and digs if a tap would flag."""
    MARK = auto()
    """A right click or F."""
    CHORD = auto()
    DIG = auto()
    """The dig key, which digs whatever the switch shows."""


class Controls(Protocol):
    """The choices that decide what a gesture does. The player's settings have all of these."""

    @property
    def flag_mode(self) -> bool: ...
    @property
    def chording(self) -> bool: ...
    @property
    def tap_to_flag(self) -> bool: ...
    @property
    def question_marks(self) -> bool: ...


def meaning(
    gesture: Gesture, cell: int, position: Position, controls: Controls, *, fresh: bool = False
) -> list[tuple[Action, int]]:
    """Return the moves that a gesture stands for.

    On a `fresh` board nothing is open yet, so there is nothing to flag and a tap always digs.
    """
    if gesture is Gesture.CHORD or (position.is_open(cell) and gesture is not Gesture.MARK):
        if controls.tap_to_flag and (mines := position.plain_mines(cell)):
            return [(Action.FLAG, mine) for mine in mines]
        if controls.chording:
            return [(Action.CHORD, cell)]
        # Opening an open cell changes nothing, but it counts as a click.
        return [] if gesture is Gesture.CHORD else [(Action.OPEN, cell)]
    opens_board = fresh and gesture is Gesture.TAP and position.cells[cell] != FLAG
    digging = Gesture.DIG, Gesture.HOLD if controls.flag_mode else Gesture.TAP
    if opens_board or gesture in digging:
        return [(Action.OPEN, cell)]
    return [(_next_mark(position.cells[cell], controls), cell)]


def mark_left(moves: list[tuple[Action, int]]) -> int | None:
    """Return what the cell will show, if these moves only mark one cell. Otherwise return None."""
    return _MARKS.get(moves[0][0]) if len(moves) == 1 else None


def _next_mark(look: int, controls: Controls) -> Action:
    if look == FLAG:
        return Action.QUESTION if controls.question_marks else Action.UNMARK
    return Action.UNMARK if look == QUESTION else Action.FLAG

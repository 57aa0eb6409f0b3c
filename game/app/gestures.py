"""What a gesture means, given what the player sees under it."""

from enum import Enum, auto

from game.profile.settings import Settings
from game.rules import Action, Position
from game.rules.position import FLAG, QUESTION


class Gesture(Enum):
    TAP = auto()
    """A tap, a left click or Enter: does what the dig/flag switch shows."""
    HOLD = auto()
    """Does the other thing."""
    MARK = auto()
    """A right click or F."""
    CHORD = auto()


def meaning(
    gesture: Gesture, cell: int, position: Position, settings: Settings
) -> list[tuple[Action, int]]:
    if gesture is Gesture.CHORD or (position.is_open(cell) and gesture is not Gesture.MARK):
        if settings.tap_to_flag and (mines := position.plain_mines(cell)):
            return [(Action.FLAG, mine) for mine in mines]
        return [(Action.CHORD, cell)]
    if gesture is (Gesture.HOLD if settings.flag_mode else Gesture.TAP):
        return [(Action.OPEN, cell)]
    return [(_next_mark(position.cells[cell], settings), cell)]


def _next_mark(look: int, settings: Settings) -> Action:
    if look == FLAG:
        return Action.QUESTION if settings.question_marks else Action.UNMARK
    return Action.UNMARK if look == QUESTION else Action.FLAG

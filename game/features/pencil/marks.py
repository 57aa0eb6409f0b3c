"""The pencil's marks, and what they mean for each number.

Every number is checked alone, against the marks and flags next to it. Nothing is deduced from one
number for another, so the pencil tells the player nothing new and does not count as help.
"""

from typing import NamedTuple

from game.rules import Position
from game.rules.position import FLAG, OPENABLE
from game.text import _
from game.ui.board.cell_style import Note, still_needs
from game.ui.board.gestures import Gesture

_AFTER_A_TAP = {None: True, True: False, False: None}


class Need(NamedTuple):
    mines: int
    """How many more mines a number would need. It is negative if there would be too many."""
    room: int
    """How many covered cells around it have no flag and no mark."""

    @property
    def broken(self) -> bool:
        return not 0 <= self.mines <= self.room


class Marks:
    def __init__(self) -> None:
        self.supposed: dict[int, bool] = {}
        """The marked cells: True for a mine, and False for a safe cell."""

    def apply(self, gesture: Gesture, cell: int, position: Position) -> bool:
        """Change a cell's mark, and return whether it changed.

        A tap goes from mine to safe to no mark. What would flag supposes a mine, and the dig key
        supposes a safe cell. Doing either again rubs the mark out.
        """
        if gesture is Gesture.CHORD or position.cells[cell] not in OPENABLE:
            return False
        before = self.supposed.pop(cell, None)
        mark = _AFTER_A_TAP[before] if gesture is Gesture.TAP else gesture is not Gesture.DIG
        if mark is not None and mark != before:
            self.supposed[cell] = mark
        return True

    def follow(self, position: Position) -> None:
        """Drop the marks of cells that have been opened or flagged."""
        cells = position.cells
        self.supposed = {at: mine for at, mine in self.supposed.items() if cells[at] in OPENABLE}

    def needs(self, position: Position) -> dict[int, Need]:
        """What each number that touches a mark would still need."""
        cells, around, supposed = position.cells, position.grid.neighbours, self.supposed
        numbers = {near for cell in supposed for near in around(cell) if position.is_open(near)}
        needs = {}
        for number in numbers:
            mines = sum(supposed.get(near, cells[near] == FLAG) for near in around(number))
            room = sum(near not in supposed for near in position.openable_around(number))
            needs[number] = Need(cells[number] - mines, room)
        return needs

    def notes(self, position: Position) -> dict[int, Note]:
        """What to draw: a ghost on each mark, and a note on each number that the marks change."""
        ghosts = {
            True: Note("ghost-mine", _("a what-if mine")),
            False: Note("ghost-safe", _("safe in the what-if")),
        }
        notes = {cell: ghosts[mine] for cell, mine in self.supposed.items()}
        for cell, need in self.needs(position).items():
            if need.mines < 0:
                notes[cell] = Note("broken", _("would have too many mines"), "!")
            elif need.broken:
                notes[cell] = Note("broken", _("wouldn’t have enough room for its mines"), "!")
            elif need.mines < position.cells[cell]:
                notes[cell] = Note("reduced", still_needs(need.mines), str(need.mines))
        return notes

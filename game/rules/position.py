"""A position is what the player sees.

It holds one byte per cell: the number on an open cell, and otherwise one of the constants below.
"""

from game.geometry import MOST_NEIGHBOURS
from game.rules.board import Board
from game.rules.grid import Grid, selector
from game.rules.layout import Layout
from game.rules.moves import CHORDS, Action, Move

HIDDEN, FLAG, QUESTION = range(MOST_NEIGHBOURS + 1, MOST_NEIGHBOURS + 4)
MINE, EXPLODED, WRONG_FLAG = range(QUESTION + 1, QUESTION + 4)
"""These are shown only after a loss."""

OPENABLE = (HIDDEN, QUESTION)

IS_OPEN = selector(*range(HIDDEN))
IS_OPENABLE = selector(*OPENABLE)
IS_ZERO = selector(0)
IS_POSITIVE = selector(*range(1, HIDDEN))
LOSS_AS_HIDDEN = bytes(HIDDEN if look > QUESTION else look for look in range(256))
"""After this translation, what a cell shows fits in half a byte."""


class Position:
    def __init__(self, grid: Grid, mines: int, cells: bytes | bytearray | None = None) -> None:
        self.grid = grid
        self.mines = mines
        self.cells = bytearray([HIDDEN]) * grid.size if cells is None else bytearray(cells)
        for hole in grid.holes:
            self.cells[hole] = 0

    @property
    def begun(self) -> bool:
        """Whether any cell has been opened."""
        return self.cells.translate(IS_OPEN).count(1) > len(self.grid.holes)

    def copy(self) -> "Position":
        return Position(self.grid, self.mines, self.cells)

    def fits(self, layout: Layout) -> bool:
        """Check whether this layout has the same total and agrees with every open number."""
        if layout.board != Board.on(self.grid, self.mines):
            return False
        shown = int.from_bytes(self.cells.translate(IS_OPEN)) * 0xFF
        return not shown & (int.from_bytes(self.cells) ^ int.from_bytes(layout.numbers))

    def dug_by(self, move: Move) -> list[int]:
        """The covered cells that this move would open, before any opening spreads."""
        if move.action in CHORDS:
            return self.chord_targets(move.cell)
        digs = move.action in (Action.OPEN, Action.GUESS) and self.cells[move.cell] in OPENABLE
        return [move.cell] if digs else []

    def is_open(self, cell: int) -> bool:
        return self.cells[cell] < HIDDEN

    def on_frontier(self, cell: int) -> bool:
        return any(self.cells[near] < HIDDEN for near in self.grid.neighbours(cell))

    def flags_around(self, cell: int) -> int:
        return sum(self.cells[near] == FLAG for near in self.grid.neighbours(cell))

    def openable_around(self, cell: int) -> list[int]:
        return [near for near in self.grid.neighbours(cell) if self.cells[near] in OPENABLE]

    def chord_targets(self, cell: int) -> list[int]:
        """The cells that a chord opens: none unless the flags round the number equal it."""
        if self.is_open(cell) and self.flags_around(cell) == self.cells[cell]:
            return self.openable_around(cell)
        return []

    def plain_mines(self, cell: int) -> list[int]:
        """Return the unflagged cells round this number, if all of them must be mines."""
        unflagged = self.openable_around(cell)
        needs_all = self.flags_around(cell) + len(unflagged) == self.cells[cell]
        return unflagged if self.is_open(cell) and needs_all else []

"""One game: moves in, changed cells out."""

from enum import StrEnum
from itertools import compress
from random import Random

from game.rules.board import Board
from game.rules.flood import flood
from game.rules.grid import selector
from game.rules.layout import Layout, random_layout
from game.rules.moves import Action, Move
from game.rules.position import (
    EXPLODED,
    FLAG,
    HIDDEN,
    MINE,
    OPENABLE,
    QUESTION,
    WRONG_FLAG,
    Position,
)


class Status(StrEnum):
    READY = "ready"
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


_MARKS = {Action.FLAG: FLAG, Action.QUESTION: QUESTION, Action.UNMARK: HIDDEN}
_IS_ZERO = selector(0)

# How the end of a game redraws a cell, by what it showed, plus _OVER_MINE if it holds a mine.
_OVER_MINE = 16
_AFTER_WIN = bytes(range(_OVER_MINE)).ljust(256, bytes([FLAG]))
_AFTER_LOSS = bytes.maketrans(
    bytes([FLAG, *(_OVER_MINE + look for look in (HIDDEN, QUESTION, FLAG, EXPLODED))]),
    bytes([WRONG_FLAG, MINE, MINE, FLAG, EXPLODED]),
)


class Game:
    """Give a `Layout` to play exactly that, or a `Board` to lay mines at the first opening."""

    def __init__(self, board: Board | Layout, rng: Random | None = None) -> None:
        self.board = board.board if isinstance(board, Layout) else board.checked()
        self.grid = self.board.grid()
        self.position = Position(self.grid, self.board.mines)
        self.status = Status.READY
        self.layout: Layout | None = None
        self.moves: list[Move] = []
        self.flags = 0
        self.first_opened: int | None = None
        self.digs = 0
        """How many moves opened something."""
        self.safe_left = self.board.cells - self.board.mines
        self.before_loss: Position | None = None
        """What the player saw when making the move that lost."""
        self._rng = rng
        self._spreading = bytearray()
        if isinstance(board, Layout):
            self.lay(board)

    @property
    def mines_left(self) -> int:
        return self.board.mines - self.flags

    @property
    def over(self) -> bool:
        return self.status in (Status.WON, Status.LOST)

    @property
    def exploded(self) -> list[int]:
        """The mines that the last move hit."""
        if self.status is not Status.LOST:
            return []
        last = self.moves[-1].cell
        around = (last, *self.grid.neighbours(last))
        return [cell for cell in around if self.position.cells[cell] == EXPLODED]

    def lay(self, layout: Layout) -> None:
        """Settle where the mines are, before the first opening."""
        if self.status is not Status.READY or layout.board != self.board:
            raise ValueError("the layout must match the board and come before the first opening")
        self.layout = layout
        self._spreading = bytearray(layout.numbers.translate(_IS_ZERO))
        if self.flags:
            for cell in compress(range(self.grid.size), self._showing(FLAG)):
                self._spreading[cell] = 0

    def apply(self, move: Move) -> list[int]:
        """Play a move and return the cells whose look it changed.

        A move without effect is still recorded, because efficiency counts wasted clicks.
        """
        action, cell = move.action, move.cell
        if not 0 <= cell < self.grid.size:
            raise IndexError(f"cell {cell} is off the board")
        if action is Action.UNDO:
            return self._undo(move)
        if self.over:
            return []
        self.moves.append(move)
        if action is Action.OPEN:
            return self._open([cell] if self.position.cells[cell] in OPENABLE else [])
        if action is Action.CHORD:
            return self._open(self.position.chord_targets(cell))
        return self._mark(cell, _MARKS[action])

    def _mark(self, cell: int, mark: int) -> list[int]:
        was = self.position.cells[cell]
        if was < HIDDEN or was == mark:
            return []
        self.position.cells[cell] = mark
        self.flags += (mark == FLAG) - (was == FLAG)
        if self.layout:
            self._spreading[cell] = mark != FLAG and self.layout.numbers[cell] == 0
        return [cell]

    def _open(self, targets: list[int]) -> list[int]:
        if not targets:
            return []
        layout = self.layout or self._deal(targets[0])
        if self.status is Status.READY:
            self.first_opened = targets[0]
        self.status = Status.PLAYING
        self.digs += 1
        hit = [cell for cell in targets if layout.mined[cell]]
        if hit:
            self.before_loss = self.position.copy()

        cells = self.position.cells
        opened: list[int] = []
        for cell in targets:
            if self._spreading[cell]:
                opened += flood(layout, cells, self._spreading, cell)
            elif cells[cell] in OPENABLE and not layout.mined[cell]:
                cells[cell] = layout.numbers[cell]
                opened.append(cell)
        self.safe_left -= len(opened)

        if hit:
            for cell in hit:
                cells[cell] = EXPLODED
            self.status = Status.LOST
            return opened + hit + self._reveal(layout, _AFTER_LOSS)
        if self.safe_left == 0:
            self.status = Status.WON
            self.flags = self.board.mines
            return opened + self._reveal(layout, _AFTER_WIN)
        return opened

    def _deal(self, start: int) -> Layout:
        layout = random_layout(self.board, start, self._rng or Random())
        self.lay(layout)
        return layout

    def _reveal(self, layout: Layout, looks: bytes) -> list[int]:
        both = int.from_bytes(self.position.cells) + int.from_bytes(layout.mined) * _OVER_MINE
        return self._redraw(both.to_bytes(self.grid.size).translate(looks))

    def _undo(self, move: Move) -> list[int]:
        if self.before_loss is None or self.layout is None:
            return []
        self.moves.append(move)
        changed = self._redraw(self.before_loss.cells)
        self.before_loss = None
        self.status = Status.PLAYING
        self.safe_left = self._showing(FLAG, *OPENABLE).count(1) - self.board.mines
        zeros = int.from_bytes(self.layout.numbers.translate(_IS_ZERO))
        spreading = zeros & int.from_bytes(self._showing(*OPENABLE))
        self._spreading = bytearray(spreading.to_bytes(self.grid.size))
        return changed

    def _redraw(self, looks: bytes | bytearray) -> list[int]:
        differences = int.from_bytes(self.position.cells) ^ int.from_bytes(looks)
        self.position.cells[:] = looks
        return list(compress(range(self.grid.size), differences.to_bytes(self.grid.size)))

    def _showing(self, *looks: int) -> bytearray:
        return self.position.cells.translate(selector(*looks))

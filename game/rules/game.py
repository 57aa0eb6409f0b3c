"""The rules of one game. `Game.apply` takes a move and returns the cells that changed."""

from collections import Counter
from enum import StrEnum
from itertools import compress
from random import Random
from typing import NamedTuple, TypeAlias

from game.rules.board import Board
from game.rules.flood import flood
from game.rules.grid import selector
from game.rules.layout import MINED, Layout, random_layout
from game.rules.moves import GUESSES, Action, AutoFlag, Event, MinesMoved, Move, moves_among
from game.rules.position import (
    EXPLODED,
    FLAG,
    HIDDEN,
    IS_ZERO,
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


class Underway(NamedTuple):
    """A starting point with some cells already open, as in a lesson."""

    layout: Layout
    position: Position


Start: TypeAlias = Board | Layout | Underway

_MARKS = {Action.FLAG: FLAG, Action.QUESTION: QUESTION, Action.UNMARK: HIDDEN}

# These tables redraw the board when a game ends. The index is what a cell showed, plus _OVER_MINE
# if it holds a mine.
_OVER_MINE = 32
_MINES_AS_OVER = bytes(_OVER_MINE * (number == MINED) for number in range(256))
_AFTER_WIN = bytes(range(_OVER_MINE)).ljust(256, bytes([FLAG]))
_AFTER_LOSS = bytes.maketrans(
    bytes([FLAG, *(_OVER_MINE + look for look in (HIDDEN, QUESTION, FLAG, EXPLODED))]),
    bytes([WRONG_FLAG, MINE, MINE, FLAG, EXPLODED]),
)


class Game:
    """Give a `Layout` to play exactly that, or a `Board` to lay mines at the first opening."""

    def __init__(self, board: Start, rng: Random | None = None) -> None:
        laid = board.layout if isinstance(board, Underway) else board
        self.board = laid.board if isinstance(laid, Layout) else laid.checked()
        self.grid = self.board.grid()
        self.position = Position(self.grid, self.board.mines)
        self.status = Status.READY
        self.events: list[Event] = []
        self.last_move: Move | None = None
        self.flags = 0
        self.flagged = False
        """Whether the player has ever put a flag down."""
        self.first_opened: int | None = None
        self.digs = 0
        """How many moves opened something."""
        self.safe_left = self.board.cells - self.board.mines
        self.before_loss: Position | None = None
        """What the player saw when making the move that lost."""
        self._rng = rng
        self._layout: Layout | None = None
        self._numbers = bytearray()
        """A copy of the layout's numbers, so that moving a few mines can change them in place."""
        self._spreading = bytearray()
        """A 1 for each covered, unflagged zero. Opening one of these starts a flood."""
        if isinstance(board, Underway):
            self._take_up(*board)
        elif isinstance(board, Layout):
            self.lay(board)

    @property
    def layout(self) -> Layout | None:
        """Where the mines are now. None until they are laid."""
        if self._layout is None and self._numbers:
            self._layout = Layout.from_numbers(self.grid, self._numbers, self.board)
        return self._layout

    @property
    def moves(self) -> list[Move]:
        return moves_among(self.events)

    @property
    def mines_left(self) -> int:
        return self.board.mines - self.flags

    @property
    def cleared(self) -> float:
        """The share of the safe cells that is open."""
        return 1 - self.safe_left / (self.board.cells - self.board.mines)

    @property
    def over(self) -> bool:
        return self.status in (Status.WON, Status.LOST)

    @property
    def exploded(self) -> list[int]:
        """The mines that the last move hit."""
        if self.status is not Status.LOST or self.last_move is None:
            return []
        last = self.last_move.cell
        around = (last, *self.grid.neighbours(last))
        return [cell for cell in around if self.position.cells[cell] == EXPLODED]

    @property
    def guessed(self) -> list[int]:
        """The safe cells that the last move tried to open, if it lost by being a guess."""
        move, before = self.last_move, self.before_loss
        return before.dug_by(move) if before and move and move.action in GUESSES else []

    def lay(self, layout: Layout) -> None:
        """Set where the mines are. This must come before the first dig."""
        if self.status is not Status.READY or layout.board != self.board:
            raise ValueError("the layout must match the board and come before the first opening")
        self._settle(layout)

    def would_lose(self, move: Move) -> bool:
        numbers = self._numbers
        return bool(numbers) and any(numbers[at] == MINED for at in self.position.dug_by(move))

    def apply(self, move: Event) -> list[int]:
        """Play a move and return the cells whose look it changed.

        A move without effect is still recorded, because efficiency counts wasted clicks.
        """
        if isinstance(move, MinesMoved):
            return self._move_mines(move)
        if isinstance(move, AutoFlag):
            return self._auto_flag(move)
        action, cell = move.action, self.grid.checked(move.cell)
        if action is Action.UNDO:
            return self._undo(move)
        if self.over:
            return []
        self.events.append(move)
        self.last_move = move
        if action in _MARKS:
            return self._mark(cell, _MARKS[action])
        targets = self.position.dug_by(move)
        return self._lose_by_guess(targets) if action in GUESSES else self._open(targets)

    def skip_undone(self, move: Event, undo: Event | None) -> bool:
        """If these are a losing move and its Undo, record both and return True.

        That is much quicker than showing every mine and hiding it again.
        """
        if not (isinstance(undo, Move) and undo.action is Action.UNDO and isinstance(move, Move)):
            return False
        self.grid.checked(move.cell)
        self.grid.checked(undo.cell)
        if self.status is not Status.PLAYING or not self.would_lose(move):
            return False
        self.events += move, undo
        self.last_move = undo
        self.digs += 1
        return True

    def _take_up(self, layout: Layout, position: Position) -> None:
        if not position.fits(layout) or max(position.cells) > QUESTION:
            raise ValueError("the position must fit the layout, and show no mine")
        self.position.cells[:] = position.cells
        self.flags = position.cells.count(FLAG)
        self._settle(layout)
        if not self.safe_left:
            raise ValueError("the position must leave a safe cell to open")
        if position.begun:
            self.status = Status.PLAYING

    def _move_mines(self, event: MinesMoved) -> list[int]:
        """Move some mines. Only the cells round them are updated, as a save can hold thousands."""
        numbers, cells, neighbours = self._numbers, self.position.cells, self.grid.neighbours
        if self.over or not numbers:
            raise ValueError("the new layout must fit a game that is still going on")
        moved = [self.grid.checked(at) for at, times in Counter(event.moved).items() if times % 2]
        gained = {cell: -1 if numbers[cell] == MINED else 1 for cell in moved}
        around = dict.fromkeys(moved, 0)
        for cell, mines in gained.items():
            for near in neighbours(cell):
                around[near] = around.get(near, 0) + mines
        changed = [cell for cell, mines in around.items() if mines or cell in gained]
        if sum(gained.values()) or any(cells[cell] < HIDDEN for cell in changed):
            raise ValueError("the new layout must fit the total and every open number")

        self.events.append(event)
        self._layout = None
        for cell in changed:
            if cell in gained:
                numbers[cell] = MINED if gained[cell] > 0 else 0
            elif numbers[cell] != MINED:
                numbers[cell] += around[cell]
        for cell in changed:
            if gained.get(cell) == -1:
                numbers[cell] = [numbers[near] for near in neighbours(cell)].count(MINED)
            self._spreading[cell] = numbers[cell] == 0 and cells[cell] != FLAG
        return []

    def _auto_flag(self, flags: AutoFlag) -> list[int]:
        if self.status is not Status.PLAYING:
            raise ValueError("flags are put down only in a game that is going on")
        self.events.append(flags)
        return [cell for cell in flags.cells if self._mark(self.grid.checked(cell), FLAG)]

    def _settle(self, layout: Layout) -> None:
        """Recompute everything that depends on the layout and the position."""
        self._layout, self._numbers = layout, bytearray(layout.numbers)
        self.safe_left = self._showing(FLAG, *OPENABLE).count(1) - self.board.mines
        zeros = int.from_bytes(layout.numbers.translate(IS_ZERO))
        spreading = zeros & int.from_bytes(self._showing(*OPENABLE))
        self._spreading = bytearray(spreading.to_bytes(self.grid.size))

    def _mark(self, cell: int, mark: int) -> list[int]:
        was = self.position.cells[cell]
        if was < HIDDEN or was == mark:
            return []
        self.position.cells[cell] = mark
        self.flagged |= mark == FLAG
        self.flags += (mark == FLAG) - (was == FLAG)
        if self._numbers:
            self._spreading[cell] = mark != FLAG and self._numbers[cell] == 0
        return [cell]

    def _open(self, targets: list[int]) -> list[int]:
        if not targets:
            return []
        numbers = self._numbers or self._deal(targets[0])
        if self.status is Status.READY:
            self.first_opened = targets[0]
        self.status = Status.PLAYING
        self.digs += 1
        hit = [cell for cell in targets if numbers[cell] == MINED]
        if hit:
            self.before_loss = self.position.copy()

        cells = self.position.cells
        opened: list[int] = []
        for cell in targets:
            if self._spreading[cell]:
                opened += flood(self.grid, numbers, cells, self._spreading, cell)
            elif cells[cell] in OPENABLE and numbers[cell] != MINED:
                cells[cell] = numbers[cell]
                opened.append(cell)
        self.safe_left -= len(opened)

        if hit:
            for cell in hit:
                cells[cell] = EXPLODED
            self.status = Status.LOST
            return opened + hit + self._reveal(_AFTER_LOSS)
        if self.safe_left == 0:
            self.status = Status.WON
            self.flags = self.board.mines
            return opened + self._reveal(_AFTER_WIN)
        return opened

    def _lose_by_guess(self, targets: list[int]) -> list[int]:
        if not targets or self.status is not Status.PLAYING:
            return []
        self.digs += 1
        self.before_loss = self.position.copy()
        self.status = Status.LOST
        # If every mine has its flag, no cell changes, but a replay must still have this step.
        return self._reveal(_AFTER_LOSS) or targets

    def _deal(self, start: int) -> bytearray:
        self.lay(random_layout(self.board, start, self._rng or Random()))
        return self._numbers

    def _reveal(self, looks: bytes) -> list[int]:
        over_mines = self._numbers.translate(_MINES_AS_OVER)
        both = int.from_bytes(self.position.cells) + int.from_bytes(over_mines)
        return self._redraw(both.to_bytes(self.grid.size).translate(looks))

    def _undo(self, move: Move) -> list[int]:
        if self.before_loss is None or self.layout is None:
            return []
        changed = self._redraw(self.before_loss.cells) or self.guessed
        self.events.append(move)
        self.last_move = move
        self.before_loss = None
        self.status = Status.PLAYING
        self._settle(self.layout)
        return changed

    def _redraw(self, looks: bytes | bytearray) -> list[int]:
        differences = int.from_bytes(self.position.cells) ^ int.from_bytes(looks)
        self.position.cells[:] = looks
        return list(compress(range(self.grid.size), differences.to_bytes(self.grid.size)))

    def _showing(self, *looks: int) -> bytearray:
        return self.position.cells.translate(selector(*looks))

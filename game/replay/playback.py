"""A game that can be wound to any of its moves, forward or back."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from game.rules import Action, Game, Layout, Move, Position, Status
from game.rules.position import FLAG, WRONG_FLAG


class Step(NamedTuple):
    """A move that changed something."""

    move: Move
    played: int
    """How many moves came before it, wasted ones included."""
    cells: Sequence[int]
    before: bytes
    after: bytes
    status: Status


def trace(layout: Layout, moves: Sequence[Move]) -> Generator[None, None, list[Step]]:
    game, steps = Game(layout), []
    shown, was = game.position.cells, bytearray(game.position.cells)
    for played, move in enumerate(moves):
        if cells := game.apply(move):
            before, after = bytes([was[at] for at in cells]), bytes([shown[at] for at in cells])
            _paint(was, cells, after)
            steps.append(Step(move, played, cells, before, after, game.status))
        yield
    return steps


class Playback:
    def __init__(self, position: Position, steps: Sequence[Step]) -> None:
        """`position` is from before the first step, and changes in place."""
        self.position = position
        self.steps = steps
        self.done = 0
        """How many of the steps the position shows."""

    @property
    def last(self) -> Step | None:
        return self.steps[self.done - 1] if self.done else None

    @property
    def status(self) -> Status:
        return self.last.status if self.last else Status.READY

    @property
    def time_ms(self) -> int:
        return self.last.move.time_ms if self.last else 0

    @property
    def mines_left(self) -> int:
        cells = self.position.cells
        return self.position.mines - cells.count(FLAG) - cells.count(WRONG_FLAG)

    @property
    def playable(self) -> int:
        """The latest step from which play could go on: one back, if the game has ended here."""
        return self.done - (self.status in (Status.WON, Status.LOST))

    def open_question(self) -> Position:
        """The position at that step. An ending shows the mines, and leaves nothing to solve."""
        position = self.position.copy()
        for step in self.steps[self.playable : self.done]:
            _paint(position.cells, step.cells, step.before)
        return position

    def seek(self, done: int) -> set[int]:
        """Wind to this many steps, and return the cells that may look different."""
        done = min(max(done, 0), len(self.steps))
        changed: set[int] = set()
        for step in self.steps[self.done : done]:
            _paint(self.position.cells, step.cells, step.after)
            changed.update(step.cells)
        for step in reversed(self.steps[done : self.done]):
            _paint(self.position.cells, step.cells, step.before)
            changed.update(step.cells)
        self.done = done
        return changed


def moves_to(position: Position, layout: Layout) -> list[Move]:
    """Moves that bring a fresh game on this layout to this position."""
    game = Game(layout)
    for cell, look in enumerate(position.cells):
        if look == FLAG:
            game.apply(Move(Action.FLAG, cell))
    for cell in range(position.grid.size):
        if position.is_open(cell) and not game.position.is_open(cell):
            game.apply(Move(Action.OPEN, cell))
    return game.moves


def _paint(looks: bytearray, cells: Sequence[int], values: bytes) -> None:
    for cell, value in zip(cells, values, strict=True):
        looks[cell] = value

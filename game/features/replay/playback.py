"""A game that can be wound to any of its moves, and how much 3BV is done at each."""

from collections.abc import Generator, Iterator, Sequence
from itertools import compress
from typing import NamedTuple

from game.rules import Game, Layout, Move, Position, Status
from game.rules.flood import flood
from game.rules.grid import selector
from game.rules.metrics import isolated_numbers
from game.rules.position import FLAG, HIDDEN, WRONG_FLAG
from game.rules.record import GameRecord

_STRIDE = 2048
"""A position is kept every this many steps, so that a long jump can start from the nearest."""
_MANY = 256
"""If a move changes more cells than this, it is quicker to copy the whole board."""


class Step(NamedTuple):
    """A move that changed something."""

    move: Move
    played: int
    """How many events came before it, wasted ones included."""
    cells: Sequence[int]
    before: bytes
    after: bytes
    status: Status


def trace(record: GameRecord) -> Generator[None, None, "Playback"]:
    """Play the record through, and return a `Playback` that stands at its start."""
    game, turns = record.play()
    start = game.position.copy()
    steps: list[Step] = []
    kept: list[bytes] = []
    shown, was = game.position.cells, bytearray(start.cells)
    for played, event, cells in turns:
        if cells and isinstance(event, Move):
            if len(steps) % _STRIDE == 0:
                kept.append(bytes(was))
            if len(cells) > _MANY:
                yield
            before, after = bytes([was[at] for at in cells]), bytes([shown[at] for at in cells])
            if len(cells) > _MANY:
                was[:] = shown
            else:
                _paint(was, cells, after)
            steps.append(Step(event, played, cells, before, after, game.status))
        elif cells:  # Automatic flags are made part of the move before them.
            after = bytes([shown[at] for at in cells])
            if steps:
                steps[-1] = _widened(steps[-1], cells, was, shown)
            else:
                _paint(start.cells, cells, after)
            _paint(was, cells, after)
        yield
    return Playback(start, steps, kept)


def _widened(step: Step, cells: list[int], was: bytearray, shown: bytearray) -> Step:
    before = {at: was[at] for at in cells} | dict(zip(step.cells, step.before, strict=True))
    after = bytes([shown[at] for at in before])
    return step._replace(cells=list(before), before=bytes(before.values()), after=after)


class Playback:
    def __init__(
        self, position: Position, steps: Sequence[Step], kept: Sequence[bytes] = ()
    ) -> None:
        """`position` is from before the first step, and changes in place."""
        self.position = position
        self.steps = steps
        self._kept = kept
        self.done = 0
        """How many of the steps the position shows."""

    @property
    def last(self) -> Step | None:
        return self.steps[self.done - 1] if self.done else None

    @property
    def status(self) -> Status:
        if self.last:
            return self.last.status
        return Status.PLAYING if self.position.begun else Status.READY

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
        """The position at the `playable` step.

        An ending shows the mines, so it has nothing to solve.
        """
        position = self.position.copy()
        for step in self.steps[self.playable : self.done]:
            _paint(position.cells, step.cells, step.before)
        return position

    def seek(self, done: int) -> set[int]:
        """Wind to this many steps, and return the cells that may look different."""
        done = min(max(done, 0), len(self.steps))
        changed: set[int] = set()
        if self._kept and abs(done - self.done) > _STRIDE:
            changed.update(self._jump_to_kept(min(done // _STRIDE, len(self._kept) - 1)))
        for step in self.steps[self.done : done]:
            _paint(self.position.cells, step.cells, step.after)
            changed.update(step.cells)
        for step in reversed(self.steps[done : self.done]):
            _paint(self.position.cells, step.cells, step.before)
            changed.update(step.cells)
        self.done = done
        return changed

    def _jump_to_kept(self, strides: int) -> Iterator[int]:
        cells, kept = self.position.cells, self._kept[strides]
        differences = (int.from_bytes(cells) ^ int.from_bytes(kept)).to_bytes(len(cells))
        cells[:], self.done = kept, strides * _STRIDE
        return compress(range(len(cells)), differences)


def _paint(looks: bytearray, cells: Sequence[int], values: bytes) -> None:
    for cell, value in zip(cells, values, strict=True):
        looks[cell] = value


_AT_ONCE = 2048


def solved_by_step(record: GameRecord, steps: Sequence[Step]) -> Generator[None, None, list[int]]:
    """The 3BV cleared at the start and after each step. If mines moved, the last layout counts."""
    layout, start = record.last_layout(), Game(record.start).position
    if layout is None:
        return [0] * (len(steps) + 1)
    isolated, openings = isolated_numbers(layout), _Openings(layout, start)
    solved = [0]
    for step in steps:
        done = solved[-1]
        changes = zip(step.cells, step.before, step.after, strict=True)
        for count, (cell, before, after) in enumerate(changes):
            if count % _AT_ONCE == 0:
                yield
            # An Undo covers again what a losing chord opened.
            if opened := (after < HIDDEN) - (before < HIDDEN):
                is_zero = 0 in (before, after)
                done += openings.change(cell, opened) if is_zero else opened * isolated[cell]
        solved.append(done)
    return solved


class _Openings:
    """Counts openings. One is done when all its zeros are open, so a flagged zero holds it back."""

    def __init__(self, layout: Layout, start: Position) -> None:
        self._layout, self._start = layout, start
        self._scratch = bytearray([HIDDEN]) * layout.grid.size
        self._unvisited = bytearray(layout.numbers.translate(selector(0)))
        self._opening_of: dict[int, int] = {}
        """For each zero, the cell that identifies its opening."""
        self._covered: dict[int, int] = {}

    def change(self, zero: int, opened: int) -> int:
        """Open or cover a zero. Returns 1 if that finishes an opening, and -1 if it undoes one."""
        if self._unvisited[zero]:
            grid, numbers = self._layout.grid, self._layout.numbers
            reached = flood(grid, numbers, self._scratch, self._unvisited, zero)
            zeros = [cell for cell in reached if not self._scratch[cell]]
            self._opening_of |= dict.fromkeys(zeros, zero)
            self._covered[zero] = len(zeros) - sum(map(self._start.is_open, zeros))
        opening = self._opening_of[zero]
        was = self._covered[opening]
        self._covered[opening] -= opened
        return (was == opened) - (was == 0)

"""How much of the 3BV is done after each step of a replay, for the cost of the cells it changed."""

from collections.abc import Generator, Sequence

from game.replay.playback import Step
from game.rules import Game, Layout, Position
from game.rules.flood import flood
from game.rules.grid import selector
from game.rules.metrics import isolated_numbers
from game.rules.position import HIDDEN
from game.rules.record import GameRecord

_AT_ONCE = 2048


def solved_by_step(record: GameRecord, steps: Sequence[Step]) -> Generator[None, None, list[int]]:
    """From before the first step on. If the mines were laid again, the last layout counts."""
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
    """One counts when all its zeros are open: a flag on one of them holds it back."""

    def __init__(self, layout: Layout, start: Position) -> None:
        self._layout, self._start = layout, start
        self._scratch = bytearray([HIDDEN]) * layout.grid.size
        self._unmet = bytearray(layout.numbers.translate(selector(0)))
        self._first_met: dict[int, int] = {}
        """For each zero, the one by which its opening is known."""
        self._covered: dict[int, int] = {}

    def change(self, zero: int, opened: int) -> int:
        """1 if that finishes an opening, and -1 if it undoes one."""
        if self._unmet[zero]:
            grid, numbers = self._layout.grid, self._layout.numbers
            reached = flood(grid, numbers, self._scratch, self._unmet, zero)
            zeros = [cell for cell in reached if not self._scratch[cell]]
            self._first_met |= dict.fromkeys(zeros, zero)
            self._covered[zero] = len(zeros) - sum(map(self._start.is_open, zeros))
        opening = self._first_met[zero]
        was = self._covered[opening]
        self._covered[opening] -= opened
        return (was == opened) - (was == 0)

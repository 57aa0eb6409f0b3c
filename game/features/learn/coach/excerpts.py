"""Cuts a puzzle that fits a phone out of a position from a game of any size."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from game.features.learn.puzzles.ids import LONGEST_SIDE
from game.features.learn.puzzles.puzzle import NoPuzzleError, Puzzle, pattern_of, puzzle_at
from game.rules import Grid, Layout, Position
from game.rules.game import Underway
from game.rules.position import FLAG, HIDDEN
from game.solver.knowledge import find_all
from game.solver.probability import probabilities
from game.solver.proofs.patterns import Pattern
from game.solver.proofs.proof import Proof
from game.solver.proofs.prover import Prover
from game.steps import Steps

_SIDES = (9, 8, 7, 5)
"""The sizes to try, largest first, so that a Beginner board stays whole if possible."""


class Excerpt(NamedTuple):
    puzzle: Puzzle
    cell: int | None
    """Where the cell that was asked for lies in the puzzle, if it is there."""


def excerpt(moment: Underway, proof: Proof, cell: int | None = None) -> Steps[Excerpt | None]:
    """Cut out the area round this proof, and play on until its pattern is the simplest move.

    The area takes in `cell` too, if it can. Return None if no area keeps the pattern.
    """
    grid, pattern = moment.layout.grid, pattern_of(proof)
    needed = (proof.cell, *proof.evidence)
    wanted = needed if cell is None else (cell, *needed)
    for columns, rows in dict.fromkeys((*_windows(grid, wanted), *_windows(grid, needed))):
        part = _cut(moment, columns, rows)
        if 0 < part.position.mines < part.layout.grid.size:
            yield from _drop_unproven_flags(part.position)
            if (yield from _play_up_to(part, pattern)):
                with suppress(NoPuzzleError):
                    puzzle = yield from puzzle_at(part.position)
                    return Excerpt(puzzle, _within(grid, cell, columns, rows))
        yield 0
    return None


def _within(grid: Grid, cell: int | None, columns: range, rows: range) -> int | None:
    cells = [grid.cell(x, y) for y in rows for x in columns]
    return cells.index(cell) if cell is not None and cell in cells else None


def _windows(grid: Grid, cells: tuple[int, ...]) -> Iterator[tuple[range, range]]:
    xs, ys = zip(*map(grid.xy, cells), strict=True)
    windows = ((_span(xs, side, grid.width), _span(ys, side, grid.height)) for side in _SIDES)
    return (each for each in dict.fromkeys(windows) if max(map(len, each)) <= LONGEST_SIDE)


def _span(places: tuple[int, ...], side: int, limit: int) -> range:
    """Return a range at least `side` long, centred on these places and their neighbours."""
    first, end = max(min(places) - 1, 0), min(max(places) + 2, limit)
    length = min(max(side, end - first), limit)
    start = min(max((first + end - length) // 2, 0), limit - length)
    return range(start, start + length)


def _cut(moment: Underway, columns: range, rows: range) -> Underway:
    """Make a board of this window. Numbers on its edge no longer count the mines cut off."""
    layout, position = moment
    cells = [layout.grid.cell(x, y) for y in rows for x in columns]
    grid = Grid(len(columns), len(rows))
    mines = Layout(grid, bytes(layout.mined[cell] for cell in cells))
    part = Underway(mines, Position(grid, mines.board.mines))
    for own, cell in enumerate(cells):
        if position.is_open(cell):
            _open(part, own)
        elif position.cells[cell] == FLAG and layout.mined[cell]:
            part.position.cells[own] = FLAG
    return part


def _open(part: Underway, cell: int) -> None:
    layout, position = part
    if not position.is_open(cell):
        position.cells[cell] = layout.numbers[cell]
        for near in () if layout.numbers[cell] else layout.grid.neighbours(cell):
            _open(part, near)


def _drop_unproven_flags(position: Position) -> Steps[None]:
    chances, _exact = yield from probabilities(position)
    for cell in list(find_all(position.cells, FLAG)):
        if chances[cell] != 1:
            position.cells[cell] = HIDDEN


def _play_up_to(part: Underway, pattern: Pattern | None) -> Steps[bool]:
    """Open every cell with a simpler proof. Return False if the pattern is never the simplest."""
    while pattern:
        proof = yield from (yield from Prover.of(part.position)).simplest(near=0)
        if proof is None:
            return False
        if pattern_of(proof) is pattern:
            break
        for cell, mined in proof.settled.items():
            if not mined:
                _open(part, cell)
        yield 0
    return True

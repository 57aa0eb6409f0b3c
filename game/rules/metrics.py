"""Measures how much work a board is (its 3BV), and how many clicks a player used."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from game.rules.clicks import count_clicks
from game.rules.grid import Grid
from game.rules.groups import count_seeded
from game.rules.layout import Layout
from game.rules.moves import Move
from game.rules.position import IS_OPEN, IS_POSITIVE, IS_ZERO, Position
from game.steps import finish


class Work(NamedTuple):
    bbbv: int
    """3BV: the fewest left clicks that win."""
    solved: int
    """How much of the 3BV is done in the position."""
    openings: int


def work(layout: Layout, position: Position | None = None) -> Work:
    return finish(measuring(layout, position))


def measuring(layout: Layout, position: Position | None = None) -> Generator[None, None, Work]:
    size = layout.grid.size
    shown = position.cells.translate(IS_OPEN) if position else bytes(size)
    isolated = int.from_bytes(isolated_numbers(layout))

    zeros = layout.numbers.translate(IS_ZERO)
    covered_zeros = (int.from_bytes(zeros) & ~int.from_bytes(shown)).to_bytes(size)
    unsolved, solved = yield from count_seeded(layout.grid, zeros, covered_zeros)
    return Work(
        bbbv=unsolved + solved + isolated.bit_count(),
        solved=solved + (isolated & int.from_bytes(shown)).bit_count(),
        openings=unsolved + solved,
    )


def isolated_numbers(layout: Layout) -> bytes:
    """Return a byte per cell: 1 for a number that touches no zero, and so needs its own click."""
    return apart_from_zeros(layout.grid, layout.numbers)


def apart_from_zeros(grid: Grid, looks: bytes) -> bytes:
    """Mark the numbers that touch no zero. `looks` is a layout's numbers or a position's cells."""
    zeros_around = grid.count_around(looks.translate(IS_ZERO))
    numbers = int.from_bytes(looks.translate(IS_POSITIVE))
    return (numbers & int.from_bytes(zeros_around.translate(IS_ZERO))).to_bytes(grid.size)


def clicks(moves: Sequence[Move]) -> int:
    """Left clicks, right clicks and chords, wasted ones included, as ranking sites count them."""
    return count_clicks(moves).total

"""The whole boards of the path. They are the same in every release."""

from functools import lru_cache
from typing import NamedTuple

from game.features.learn.path.level_data import LINES
from game.rules import Board, Layout
from game.solver.proofs.patterns import Pattern

_DIGITS_AS_BYTES = bytes.maketrans(b"01", b"\0\1")


class Level(NamedTuple):
    id: str
    """This appears in links and in stored records, so it never changes."""
    chapter: str
    number: int
    """Counts from 1 in its chapter."""
    board: Board
    mines: int
    """A row-major bitmap, with the first cell highest."""
    start: int
    par_ms: int
    idea: tuple[Pattern, ...]
    """The patterns of its chapter that it is there for, the most used first."""

    @property
    def layout(self) -> Layout:
        """This is made only when it is needed, because the map reads every level for its par."""
        return _layout(self.board, self.mines)

    @property
    def address(self) -> str:
        return f"#/level?id={self.id}"


@lru_cache(maxsize=8)
def _layout(board: Board, mines: int) -> Layout:
    grid = board.grid()
    return Layout(grid, f"{mines:0{grid.size}b}".encode().translate(_DIGITS_AS_BYTES))


def read_level(chapter: str, number: int, line: str) -> Level:
    """Read one line of `level_data.py`."""
    shape_and_outline, _colon, figures = line.rpartition(":")
    width, height, start, par_seconds, bitmap, *idea = figures.split()
    mines = int(bitmap, 16)
    return Level(
        id=f"{chapter}-{number}",
        chapter=chapter,
        number=number,
        board=Board(int(width), int(height), mines.bit_count(), *shape_and_outline.split()),
        mines=mines,
        start=int(start),
        par_ms=1000 * int(par_seconds),
        idea=tuple(map(Pattern, idea)),
    )


LEVELS = {
    level.id: level
    for chapter, lines in LINES.items()
    for level in (read_level(chapter, number, line) for number, line in enumerate(lines, 1))
}
"""Every level by its id, in the order of the path."""

"""The whole boards of the path. They are the same in every release."""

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
    layout: Layout
    start: int
    par_ms: int
    idea: tuple[Pattern, ...]
    """The patterns of its chapter that it is there for, the most used first."""

    @property
    def address(self) -> str:
        return f"#/level?id={self.id}"


def read_level(chapter: str, number: int, line: str) -> Level:
    """Read one line of `level_data.py`."""
    width, height, start, par_seconds, mines, *idea = line.split()
    grid = Board(int(width), int(height), 0).grid()
    digits = f"{int(mines, 16):0{grid.size}b}"
    layout = Layout(grid, digits.encode().translate(_DIGITS_AS_BYTES))
    return Level(
        id=f"{chapter}-{number}",
        chapter=chapter,
        number=number,
        board=layout.board,
        layout=layout,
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

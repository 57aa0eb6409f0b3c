"""Reads small boards that are written as text: one word per row, and one character per cell."""

from functools import cache

from game.rules import Grid, Layout, Position
from game.rules.game import Underway
from game.rules.position import FLAG, HIDDEN

_COVERED = {"#": HIDDEN, "*": HIDDEN, "F": FLAG}


def read_picture(picture: str) -> Underway:
    """`#` is covered and safe, `*` a covered mine and `F` a flagged one. All else is open."""
    rows = picture.split()
    signs, grid = "".join(rows), Grid(len(rows[0]), len(rows))
    layout = Layout(grid, bytes(sign in "*F" for sign in signs))
    cells = bytes(map(_COVERED.get, signs, layout.numbers))
    return Underway(layout, Position(grid, layout.board.mines, cells))


@cache
def orientations(picture: str) -> tuple[str, ...]:
    """Return the picture in all eight ways that it can be turned and mirrored."""
    rows, found = picture.split(), []
    for _turn in range(4):
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
        found += [" ".join(rows), " ".join(reversed(rows))]
    return tuple(found)

"""Reads small boards that are written as text: one word per row, and one character per cell.

A board of another shape starts with that shape's id and a colon, as in `hex: #*# 11.`.
"""

from functools import cache

from game.geometry import SQUARE
from game.rules import Layout, Position
from game.rules.board import grid_for
from game.rules.game import Underway
from game.rules.position import FLAG, HIDDEN

_COVERED = {"#": HIDDEN, "*": HIDDEN, "F": FLAG}


def shape_and_rows(picture: str) -> tuple[str, list[str]]:
    shape, _colon, rows = picture.rpartition(":")
    return shape or SQUARE, rows.split()


def read_picture(picture: str) -> Underway:
    """`#` is covered and safe, `*` a covered mine and `F` a flagged one. All else is open."""
    shape, rows = shape_and_rows(picture)
    signs, grid = "".join(rows), grid_for(len(rows[0]), len(rows), shape)
    layout = Layout(grid, bytes(sign in "*F" for sign in signs))
    cells = bytes(map(_COVERED.get, signs, layout.numbers))
    return Underway(layout, Position(grid, layout.board.mines, cells))


@cache
def orientations(picture: str) -> tuple[str, ...]:
    """Return a picture of squares in all eight ways that it can be turned and mirrored.

    Any other picture has just one way, since its cells would touch different ones.
    """
    shape, rows = shape_and_rows(picture)
    if shape != SQUARE:
        return (picture,)
    found = []
    for _turn in range(4):
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
        found += [" ".join(rows), " ".join(reversed(rows))]
    return tuple(found)

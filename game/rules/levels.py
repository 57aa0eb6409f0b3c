"""Beginner, Intermediate and Expert, on any shape and with any outline."""

from functools import cache

from game.geometry import SQUARE, TILINGS
from game.geometry.outlines import SHORTEST_SIDE, holes
from game.rules.board import LEVELS, Board


@cache
def levels_of(shape: str = SQUARE, outline: str = "") -> dict[str, Board]:
    """The levels by name. An outline takes cells away, so it takes their share of mines too."""
    boards = (Board(*size, shape) for size in TILINGS[shape].levels)
    return {
        name: _outlined(board, outline) if outline else board
        for name, board in zip(LEVELS, boards, strict=True)
    }


def _outlined(level: Board, outline: str) -> Board:
    width, height = max(level.width, SHORTEST_SIDE), max(level.height, SHORTEST_SIDE)
    cells = width * height - len(holes(outline, TILINGS[level.shape], width, height))
    return Board(width, height, round(level.mines * cells / level.cells), level.shape, outline)

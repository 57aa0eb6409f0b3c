"""Boards drawn as text, and strategies for random ones."""

from random import Random

from hypothesis import strategies

from game.geometry import SQUARE
from game.rules import Board, Layout
from game.rules.bitmap import to_token

# A tap at (0,0) opens the left part; the rest takes a few more moves.
GARDEN = """
    ....*..
    .......
    ....*..
    ....*.*
    ....*..
"""


def drawn(picture, shape=SQUARE):
    rows = picture.split()
    grid = Board(len(rows[0]), len(rows), picture.count("*"), shape).grid()
    return Layout(grid, bytes(char == "*" for char in "".join(rows)))


def shown(position):
    text = "".join("0123456789abc#F?*X!"[value] for value in position.cells)
    width = position.grid.width
    return [text[at : at + width] for at in range(0, len(text), width)]


def link(layout, extra=""):
    if isinstance(layout, str):
        layout = drawn(layout)
    width, height, _mines, shape, outline = layout.board
    form = f"&shape={shape}" * (shape != SQUARE) + f"&outline={outline}" * bool(outline)
    return f"#/play?w={width}&h={height}{form}&layout={to_token(layout)}{extra}"


def safe_cells(layout):
    return [layout.grid.xy(cell) for cell, mined in enumerate(layout.mined) if not mined]


@strategies.composite
def boards(draw, longest=12):
    width, height = (draw(strategies.integers(2, longest)) for _ in range(2))
    cells = width * height
    most = draw(strategies.sampled_from([max(1, cells // 8), cells // 3, cells - 1]))
    return Board(width, height, draw(strategies.integers(1, most)))


@strategies.composite
def layouts(draw, longest=12):
    board = draw(boards(longest))
    rng = Random(draw(strategies.integers(0, 2**32)))
    return Layout.from_mines(board.grid(), rng.sample(range(board.cells), board.mines))

"""An MBF board: width, height, the number of mines, then x and y of each."""

from game.formats.checks import check_squares, damaged, grid_of, layout_of
from game.formats.cursor import Cursor
from game.rules import Layout

_NAME = "MBF"


def read_mbf(data: bytes) -> Layout:
    cursor = Cursor(data, _NAME)
    width, height, count = cursor.numbers("BBH")
    mines = cursor.pairs(count)
    if cursor.at < len(data):
        raise damaged(_NAME)
    return layout_of(grid_of(width, height), mines)


def write_mbf(layout: Layout) -> bytes:
    check_squares(layout.grid)
    width, height, count = layout.board[:3]
    places = bytes(at for cell in layout.mines for at in layout.grid.xy(cell))
    return bytes([width, height]) + count.to_bytes(2) + places

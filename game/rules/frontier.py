"""Finds the covered cells next to open ones, which is where the player still has work to do."""

from game.rules import Position
from game.rules.grid import Grid
from game.rules.position import IS_OPEN, IS_OPENABLE, IS_POSITIVE


def unfinished_edge(position: Position) -> bytearray:
    """Return a byte per cell: 1 if it is covered, has no flag and touches an open cell."""
    grid, cells = position.grid, position.cells
    beside_open = grid.count_around(cells.translate(IS_OPEN)).translate(IS_POSITIVE)
    edge = int.from_bytes(beside_open) & int.from_bytes(cells.translate(IS_OPENABLE))
    return bytearray(edge.to_bytes(grid.size))


def interior_cell(position: Position) -> int | None:
    """Return any covered, unflagged cell that touches no open one."""
    openable = int.from_bytes(position.cells.translate(IS_OPENABLE))
    interior = openable ^ int.from_bytes(unfinished_edge(position))
    return position.grid.size - 1 - (interior.bit_length() - 1) // 8 if interior else None


def wipe(marked: bytearray, grid: Grid, first: int, last: int) -> None:
    """Unmark the rectangle with these opposite corners."""
    (left, right), (top, bottom) = map(sorted, zip(grid.xy(first), grid.xy(last), strict=True))
    for row in range(top * grid.width, (bottom + 1) * grid.width, grid.width):
        marked[row + left : row + right + 1] = bytes(right + 1 - left)


def nearest(marked: bytearray, grid: Grid, cell: int) -> int | None:
    """Return the marked cell that is nearest on screen, so never by way of a seam."""
    (x, y), (wide, high) = grid.xy(cell), grid.tiling.pitch
    found: list[int] = []
    for row in range(0, grid.size, grid.width):
        found += marked.rfind(1, row, row + x), marked.find(1, row + x, row + grid.width)

    def distance(other: int) -> float:
        down, across = divmod(other, grid.width)
        return ((across - x) * wide) ** 2 + ((down - y) * high) ** 2

    return min((other for other in found if other >= 0), key=distance, default=None)

"""Opens the area round a zero."""

from collections.abc import Iterator

from game.rules.grid import Grid
from game.rules.position import IS_OPENABLE, OPENABLE


def flood(
    grid: Grid, numbers: bytes | bytearray, cells: bytearray, spreading: bytearray, start: int
) -> list[int]:
    """Open the zero at `start` and all that follows from it; return the cells opened.

    `spreading` has a 1 for each covered, unflagged zero, and is kept up to date.
    """
    if not spreading[start]:
        return []
    if grid.plain:
        return _flood_squares(grid, numbers, cells, spreading, start)
    cells[start], opened = 0, [start]
    for cell in opened:
        if spreading[cell]:
            spreading[cell] = 0
            for near in grid.neighbours(cell):
                if cells[near] in OPENABLE:
                    cells[near] = numbers[near]
                    opened.append(near)
    return sorted(opened)


def _flood_squares(
    grid: Grid, numbers: bytes | bytearray, cells: bytearray, spreading: bytearray, start: int
) -> list[int]:
    """The same, but a row at a time, so that a big opening is quick.

    A row is read as one integer, with a byte for each cell.
    """
    width, opened = grid.width, list[int]()
    for row, touched in sorted(_take_zeros(spreading, start, width).items()):
        openable = int.from_bytes(cells[row : row + width].translate(IS_OPENABLE))
        for first, end in _runs((touched & openable).to_bytes(width), row):
            cells[first:end] = numbers[first:end]
            opened += range(first, end)
    return opened


def _take_zeros(spreading: bytearray, start: int, width: int) -> dict[int, int]:
    """Remove the zeros connected to `start` from `spreading`.

    Return the cells that they touch in each row, under the row's first cell.
    """
    row = start - start % width
    touched, waiting = {row: 1 << 8 * (row + width - 1 - start)}, [row]
    while waiting:
        row = waiting.pop()
        line = spreading[row : row + width]
        zeros = int.from_bytes(line)
        if seeds := zeros & touched[row]:
            # Sums carry only one way, so the runs are filled once from each end.
            filled = _carried(zeros, seeds).to_bytes(width)
            mirrored = _carried(int.from_bytes(line, "little"), int.from_bytes(filled, "little"))
            taken = int.from_bytes(mirrored.to_bytes(width, "little"))
            spreading[row : row + width] = (zeros ^ taken).to_bytes(width)
            beside = taken | taken << 8 | taken >> 8
            touched[row] |= beside
            for near in (row - width, row + width):
                if 0 <= near < len(spreading):
                    touched[near] = touched.get(near, 0) | beside
                    waiting.append(near)
    return touched


def _carried(marked: int, seeds: int) -> int:
    """Extend each seed to the high end of its run of marked bytes, as a sum's carry does."""
    return marked & ~(marked * 0xFF + seeds) | seeds


def _runs(marked: bytes, offset: int) -> Iterator[tuple[int, int]]:
    """Yield the start and the end of each run of ones."""
    first = marked.find(1)
    while first >= 0:
        end = marked.find(0, first)
        if end < 0:
            end = len(marked)
        yield offset + first, offset + end
        first = marked.find(1, end)

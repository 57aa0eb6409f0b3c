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
    """The same, but it fills whole runs of a row at once, so that a big opening is quick."""
    width, size = grid.width, grid.size
    spans = _take_zeros(spreading, start, width)
    # The rows that it touches are read as one integer, with a byte for each cell.
    low, high = max(min(spans)[0] - width, 0), min(max(spans)[0] + 2 * width, size)
    along = bytearray(high - low)
    for left, right in spans:
        along[left - low : right - low] = b"\1" * (right - left)
    rows = int.from_bytes(along)
    reached = rows | rows << 8 * width | rows >> 8 * width
    reached &= int.from_bytes(cells[low:high].translate(IS_OPENABLE))
    opened: list[int] = []
    for first, end in _runs(reached.to_bytes(high - low), low):
        cells[first:end] = numbers[first:end]
        opened += range(first, end)
    return opened


def _take_zeros(spreading: bytearray, start: int, width: int) -> list[tuple[int, int]]:
    """Remove the zeros connected to `start` from `spreading`.

    Return each run of them as a range, widened by one cell on each side.
    """
    find, spans, seeds = spreading.find, [], [start]
    while seeds:
        seed = seeds.pop()
        if not spreading[seed]:
            continue
        row = seed - seed % width
        left, right = spreading.rfind(0, row, seed), find(0, seed, row + width) + 1
        left, right = row if left < 0 else left, right or row + width
        spreading[left:right] = bytes(right - left)
        spans.append((left, right))
        for shift in (-width, width) if row else (width,):
            at, end = left + shift, right + shift
            while at >= 0 and (at := find(1, at, end)) >= 0:
                seeds.append(at)
                at = find(0, at, end)
    return spans


def _runs(marked: bytes, offset: int) -> Iterator[tuple[int, int]]:
    """Yield the start and the end of each run of ones."""
    first = marked.find(1)
    while first >= 0:
        end = marked.find(0, first)
        if end < 0:
            end = len(marked)
        yield offset + first, offset + end
        first = marked.find(1, end)

"""Opening a zero opens all round it. Filled by runs along rows, so a big opening is quick."""

from collections.abc import Iterator

from game.rules.grid import selector
from game.rules.layout import Layout
from game.rules.position import OPENABLE

_IS_OPENABLE = selector(*OPENABLE)


def flood(layout: Layout, cells: bytearray, spreading: bytearray, start: int) -> list[int]:
    """Open the zero at `start` and all that follows from it; return the cells opened.

    `spreading` has a 1 for each covered, unflagged zero, and is kept up to date.
    """
    width, size, numbers = layout.grid.width, layout.grid.size, layout.numbers
    opened: list[int] = []
    seeds = [start]
    while seeds:
        seed = seeds.pop()
        if not spreading[seed]:
            continue
        row = seed - seed % width
        first = max(spreading.rfind(0, row, seed) + 1, row)
        end = spreading.find(0, seed, row + width)
        end = row + width if end < 0 else end
        spreading[first:end] = bytes(end - first)

        left, right = max(first - 1, row), min(end + 1, row + width)
        for shift in (-width, 0, width):
            low, high = left + shift, right + shift
            if low < 0 or high > size:
                continue
            for a, b in _runs(cells[low:high].translate(_IS_OPENABLE), low):
                cells[a:b] = numbers[a:b]
                opened.extend(range(a, b))
                seeds.extend(zeros for zeros, _ in _runs(spreading[a:b], a))
    return opened


def _runs(marked: bytearray, offset: int) -> Iterator[tuple[int, int]]:
    """Where each run of ones starts and ends."""
    first = marked.find(1)
    while first >= 0:
        end = marked.find(0, first)
        if end < 0:
            end = len(marked)
        yield offset + first, offset + end
        first = marked.find(1, end)

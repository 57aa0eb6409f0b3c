"""Finds connected groups of cells. One can fill most of a board, so the work is done in steps."""

from collections.abc import Generator, Iterator
from itertools import compress

from game.rules.grid import Grid

_DIGITS = bytes.maketrans(b"\0\1", b"01")


def walk_groups(grid: Grid, marked: bytes) -> Iterator[tuple[int, int]]:
    """Yield each marked cell as a pair: the first cell of its group, and the cell itself."""
    left = bytearray(marked)
    for hole in grid.holes:
        left[hole] = 0
    for first in compress(range(grid.size), left):
        left[first] = 0
        group = [first]
        for cell in group:
            yield first, cell
            for near in grid.neighbours(cell):
                if left[near]:
                    left[near] = 0
                    group.append(near)


def count_groups(grid: Grid, marked: bytes) -> Generator[None, None, int]:
    if grid.plain:
        return (yield from _counting(_bits(grid, marked), grid.width + 1))
    return sum((yield from count_seeded(grid, marked, bytes(grid.size))))


def count_seeded(grid: Grid, marked: bytes, seeds: bytes) -> Generator[None, None, tuple[int, int]]:
    """Count the groups that contain one of the `seeds`, and those that do not."""
    if grid.plain:
        return (yield from _count_seeded_squares(grid, marked, seeds))
    groups, seeded = set(), set()
    for first, cell in walk_groups(grid, marked):
        groups.add(first)
        if seeds[cell]:
            seeded.add(first)
        if cell % grid.width == 0:
            yield
    return len(seeded), len(groups - seeded)


def _count_seeded_squares(
    grid: Grid, marked: bytes, seeds: bytes
) -> Generator[None, None, tuple[int, int]]:
    row = grid.width + 1
    cells, seeded, former = _bits(grid, marked), _bits(grid, seeds), 0
    while seeded != former:
        yield
        across = seeded | seeded << 1 | seeded >> 1
        former, seeded = seeded, cells & (across | across << row | across >> row)
    return (yield from _counting(seeded, row)), (yield from _counting(cells ^ seeded, row))


def _counting(cells: int, row: int) -> Generator[None, None, int]:
    """Count groups by Levialdi's method.

    All groups shrink at once, without splitting or merging, and each is counted as it vanishes.
    """
    count = 0
    while cells:
        yield
        beside, below = cells >> 1, cells >> row
        kept = cells & (beside | below | below >> 1) | beside & below
        if going := cells & ~kept:
            others = cells << 1 | cells << row - 1 | cells << row | cells << row + 1
            count += (going & ~(others | cells >> row - 1)).bit_count()
        cells = kept
    return count


def _bits(grid: Grid, marked: bytes) -> int:
    """Pack the cells into an integer with one bit each, and a spare bit after each row."""
    digits, width = marked.translate(_DIGITS), grid.width
    return int(b"0".join([digits[at : at + width] for at in range(0, grid.size, width)]), 2)

"""Finds what groups of clues decide. A set of cells is an integer, with a bit for each cell.

A clue is the set of its undecided cells. The true mines tell how many it needs.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations

Group = tuple[int, ...]


def cells_of(cells: int) -> Iterator[int]:
    while cells:
        lowest = cells & -cells
        yield lowest.bit_length() - 1
        cells ^= lowest


def union(group: Sequence[int]) -> int:
    cells = 0
    for clue in group:
        cells |= clue
    return cells


def decided_by(group: Group, mines: int) -> int:
    cells = union(group)
    return _decided_by(group, mines & cells, cells)


def decided_with_total(clues: Sequence[int], hidden: int, mines: int) -> int:
    group = tuple(clue for part in parts(clues) for clue in part)
    interior, left = hidden & ~union(group), (hidden & mines).bit_count()
    room, doubt = interior.bit_count(), 0
    for count, cells in _doubt_by_count(group, mines, counted=True).items():
        if 0 <= left - count <= room:
            same = left - count == (interior & mines).bit_count() and left - count in (0, room)
            doubt |= cells if same else cells | interior
    return hidden & ~doubt


def parts(clues: Sequence[int]) -> Iterator[Group]:
    """Split clues into those that are joined. Each is listed soon after one that it touches."""
    left = sorted(set(clues))
    while left:
        part = [left.pop()]
        for member in part:
            part += [clue for clue in left if clue & member]
            left = [clue for clue in left if not clue & member]
        yield tuple(part)


def groups_touching(cells: int, clues: Sequence[int], size: int) -> list[Group]:
    """List the groups of this size in which some clue touches `cells`."""
    joined = {clue: {other for other in clues if other & clue} for clue in clues}
    groups = {frozenset([clue]) for clue in clues if clue & cells}
    for _ in range(size - 1):
        groups = {
            group | {other} for group in groups for clue in group for other in joined[clue] - group
        }
    return [tuple(sorted(group)) for group in groups]


@lru_cache(maxsize=1 << 14)
def clues_needed(part: Group, mines: int, cell: int) -> int:
    """Count the clues that are left when all that the cell's proof can spare are dropped."""
    for spare in sorted(part, key=lambda clue: clue >> cell & 1):
        fewer = tuple(clue for clue in part if clue != spare)
        if decided_by(fewer, mines) >> cell & 1:
            part = fewer
    return len(part)


@lru_cache(maxsize=1 << 17)
def _decided_by(group: Group, mines: int, cells: int) -> int:
    return cells & ~_doubt_by_count(group, mines, counted=False)[0]


def _doubt_by_count(group: Group, mines: int, *, counted: bool) -> dict[int, int]:
    """For each number of mines that fits, find the cells that can differ from the truth.

    Arrangements that look the same to the remaining clues are merged, which keeps them few.
    """
    ahead = [0]
    for clue in group[:0:-1]:
        ahead.append(ahead[-1] | clue)
    ways, seen = {(0, 0): 0}, 0
    for clue in group:
        new, later, need = clue & ~seen, ahead.pop(), (clue & mines).bit_count()
        truth, subsets = new & mines, _subsets(new)
        merged: dict[tuple[int, int], int] = {}
        for (way, count), doubt in ways.items():
            missing = need - (way & clue).bit_count()
            for more in subsets.get(missing, ()):
                key = (way | more) & later, count + missing if counted else 0
                merged[key] = merged.get(key, 0) | doubt | (more ^ truth)
        ways, seen = merged, seen | clue
    return {count: doubt for (_way, count), doubt in ways.items()}


@lru_cache(maxsize=1 << 14)
def _subsets(cells: int) -> dict[int, list[int]]:
    each = [1 << cell for cell in cells_of(cells)]
    return {size: list(map(sum, combinations(each, size))) for size in range(len(each) + 1)}

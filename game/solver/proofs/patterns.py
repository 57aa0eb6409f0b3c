"""Names deductions as players do. They are recognised by their logic, so in any orientation.

Rows, corners and gaps in a wall belong to squares. Other shapes get only the names that say how
the numbers' cells overlap.
"""

from enum import StrEnum
from itertools import permutations

from game.geometry import SQUARE
from game.solver.knowledge import Knowledge, Overlap


class Pattern(StrEnum):
    """Easiest first. The values are public, and stored: they never change."""

    ALL_MINES = "all-mines"
    ALL_SAFE = "all-safe"
    ALL_FOUND = "all-found"
    ONE_TWO_ONE = "1-2-1"
    ONE_TWO_TWO_ONE = "1-2-2-1"
    ONE_ONE = "1-1"
    ONE_ONE_PLUS = "1-1-plus"
    ONE_TWO = "1-2"
    ONE_TWO_OPEN = "1-2-open"
    HOLE = "hole"
    ONE_ONE_REDUCED = "1-1-reduced"
    ONE_TWO_REDUCED = "1-2-reduced"
    ONE_TWO_ONE_REDUCED = "1-2-1-reduced"
    ONE_TWO_TWO_ONE_REDUCED = "1-2-2-1-reduced"
    ONE_TWO_PLUS = "1-2-plus"
    TRIANGLE = "triangle"
    ONE_THREE_ONE = "1-3-1"
    TWO_TWO_TWO = "2-2-2"
    BETWEEN = "2-between-1s"
    T = "t"
    COUNT_INTERIOR = "count-interior"
    CHAIN = "chain"
    COUNT_FRONTIER = "count-frontier"
    SUPPOSITION = "supposition"


ONE_NUMBER = (Pattern.ALL_MINES, Pattern.ALL_SAFE)
COUNTS = (Pattern.ALL_FOUND, Pattern.COUNT_INTERIOR, Pattern.COUNT_FRONTIER)
_ROWS = {
    (1, 2, 1): (Pattern.ONE_TWO_ONE, Pattern.ONE_TWO_ONE_REDUCED),
    (1, 2, 2, 1): (Pattern.ONE_TWO_TWO_ONE, Pattern.ONE_TWO_TWO_ONE_REDUCED),
}
_CORNERS = {(1, 3, 1): Pattern.ONE_THREE_ONE, (2, 2, 2): Pattern.TWO_TWO_TWO}
ROWS = frozenset(pattern for both in _ROWS.values() for pattern in both)
CORNERS = frozenset(_CORNERS.values())


def name_overlap(known: Knowledge, overlap: Overlap) -> tuple[Pattern, tuple[int, ...]]:
    """Return the pattern that two clues make, and its clues.

    If they begin a row, list all of it.
    """
    pair = overlap.lesser, overlap.greater
    if _on_squares(known) and (row := _row_from(known, *pair)):
        return _ROWS[tuple(map(known.need, row))][_is_reduced(known, row)], row
    return name_pair(known, overlap), pair


def mines_of_row(known: Knowledge, row: tuple[int, ...]) -> set[int]:
    """The cells of the wall that face the 1s of a 1-2-1, or the 2s of a 1-2-2-1."""
    along, xy = _way(known, row[0], row[1])[0] == 0, known.grid.xy
    faced = {xy(clue)[along] for clue in (row[::2] if len(row) == 3 else row[1:3])}
    return {cell for cell in known.unknown_around(row[1]) if xy(cell)[along] in faced}


def name_triple(known: Knowledge, clues: tuple[int, ...]) -> Pattern | None:
    """Name the pattern of three clues that prove what no two of them can."""
    if not _on_squares(known):
        return None
    cells = {clue: set(known.unknown_around(clue)) for clue in clues}
    for first, hub, last in permutations(clues):
        if cells[first] & cells[last] or not (
            cells[hub] & cells[first] and cells[hub] & cells[last]
        ):
            continue
        needs = known.need(first), known.need(hub), known.need(last)
        (ax, ay), (bx, by) = _way(known, hub, first), _way(known, hub, last)
        round_a_corner = abs(ax) + abs(ay) == abs(bx) + abs(by) == 1 and ax * bx + ay * by == 0
        if round_a_corner and needs in _CORNERS:
            return _CORNERS[needs]
        if needs == (1, 2, 1):
            return Pattern.BETWEEN
    for first, stem, last in permutations(clues):
        (ax, ay), (bx, by) = _way(known, stem, first), _way(known, stem, last)
        if ax and ay and (bx, by) in ((-ax, ay), (ax, -ay)):
            return Pattern.T
    return None


def name_pair(known: Knowledge, overlap: Overlap) -> Pattern:
    pair = overlap.lesser, overlap.greater
    needs, reduced = tuple(map(known.need, pair)), _is_reduced(known, pair)
    if overlap.mines:
        if needs != (1, 2):
            return Pattern.ONE_TWO_PLUS
        plain = Pattern.ONE_TWO_OPEN if overlap.safe and _on_squares(known) else Pattern.ONE_TWO
        return Pattern.ONE_TWO_REDUCED if reduced else plain
    # One clue's cells lie within the other's, and use up its mines.
    if _on_squares(known) and (shape := _name_shared(known, overlap)):
        return shape
    if needs != (1, 1):
        return Pattern.ONE_ONE_PLUS
    plain = Pattern.ONE_ONE if len(overlap.safe) == 1 else Pattern.ONE_ONE_PLUS
    return Pattern.ONE_ONE_REDUCED if reduced else plain


def _on_squares(known: Knowledge) -> bool:
    """An outline changes nothing, since a hole is as good as an open cell."""
    return known.grid.tiling.id == SQUARE


def _name_shared(known: Knowledge, overlap: Overlap) -> Pattern | None:
    """Name a 1-1 after the way its shared cells lie, if that has a name."""
    shared, lesser = known.unknown_around(overlap.greater), overlap.lesser
    if len(shared) == 2 and _way(known, shared[0], lesser) == _way(known, lesser, shared[1]):
        return Pattern.HOLE
    if len(shared) == 3 and all(
        len(set(axis)) > 1 for axis in zip(*map(known.grid.xy, shared), strict=True)
    ):
        return Pattern.TRIANGLE
    return None


def _row_from(known: Knowledge, first: int, second: int) -> tuple[int, ...]:
    grid = known.grid
    (x, y), (dx, dy) = grid.xy(first), _way(known, first, second)
    for needs in _ROWS if abs(dx) + abs(dy) == 1 else ():
        places = [(x + dx * step, y + dy * step) for step in range(len(needs))]
        if grid.contains(*places[-1]):
            row = tuple(grid.cell(*place) for place in places)
            wall = (cell for clue in row[1:-1] for cell in known.unknown_around(clue))
            lines = {grid.xy(cell)[dx != 0] for cell in wall}
            # The 2s face one wall. Whatever else the 1s touch is safe.
            if tuple(map(known.need, row)) == needs and len(lines) == 1:
                return row
    return ()


def _is_reduced(known: Knowledge, clues: tuple[int, ...]) -> bool:
    return any(known.position.cells[clue] != known.need(clue) for clue in clues)


def _way(known: Knowledge, start: int, end: int) -> tuple[int, int]:
    (x, y), (to_x, to_y) = known.grid.xy(start), known.grid.xy(end)
    return to_x - x, to_y - y

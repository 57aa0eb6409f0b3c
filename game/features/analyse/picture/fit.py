"""Finds where a reading breaks the rules.

The solver stops at the first contradiction. Readings have to be ranked, so this counts them all.
"""

from itertools import combinations
from typing import NamedTuple

from game.rules.grid import Grid, selector
from game.rules.position import EXPLODED, FLAG, HIDDEN, LOSS_AS_HIDDEN, MINE, QUESTION

_TOO_MANY, _NO_CLUE = 15, 14
_PAIRS = [divmod(byte, 16) for byte in range(256)]
_NEED = bytes(
    _NO_CLUE if value >= HIDDEN else _TOO_MANY if mines > value else value - mines
    for value, mines in _PAIRS
)
_IS_BROKEN = bytes(need != _NO_CLUE and need > room for need, room in _PAIRS)
_IS_FULL = bytes(need == room for need, room in _PAIRS)
_IS_MET = bytes(need == 0 for need, _room in _PAIRS)
_IS_POSITIVE = selector(*range(1, 9))
_IS_UNKNOWN = selector(HIDDEN, FLAG, QUESTION)
_IS_MINE = selector(MINE, EXPLODED)
_IS_FLAG, _IS_BLANK, _IS_HIDDEN = selector(FLAG), selector(0), selector(HIDDEN)
_SEARCH_STEPS = 1500


class Fit(NamedTuple):
    broken: list[int]
    """The open cells that cannot be right."""
    safe_flags: int
    """How many flags the numbers show to be wrong."""
    flags_by_blanks: int


class Rules:
    """Checks readings of one board. A set of cells is an integer with a byte for each cell."""

    def __init__(self, grid: Grid, cut: str) -> None:
        self.grid = grid
        self.cut = cut
        top, right, bottom, left = (int(side in cut) for side in "trbl")
        self._unseen = bytes(
            (1 + (x > 0 or left) + (x < grid.width - 1 or right))
            * (1 + (y > 0 or top) + (y < grid.height - 1 or bottom))
            - 1
            - len(grid.steps[y * grid.width + x])
            for y in range(grid.height)
            for x in range(grid.width)
        )
        """For each cell, how many neighbours may lie past a cut edge."""

    def check(self, cells: bytes) -> Fit:
        unknown, mines = _those(cells, _IS_UNKNOWN), _those(cells, _IS_MINE)
        while True:
            tallies = self._tallies(cells, mines, unknown)
            safe = unknown & self._beside(_those(tallies, _IS_MET))
            mined = unknown & self._beside(_those(tallies, _IS_FULL)) & ~safe
            if not safe | mined:
                break
            unknown, mines = unknown & ~(safe | mined), mines | mined
        blanks, flags = _those(cells, _IS_BLANK), _those(cells, _IS_FLAG)
        unopened = blanks & self._beside(_those(cells, _IS_HIDDEN))
        broken = self._listed(_those(tallies, _IS_BROKEN) | unopened)
        return Fit(
            broken or self._dead_ends(tallies, unknown),
            (flags & ~unknown & ~mines).bit_count(),
            (flags & self._beside(blanks)).bit_count(),
        )

    def sides_cut(self, cells: bytes) -> str:
        """The sides past which the board must go on, if that alone would mend several numbers."""
        if len(self.check(cells).broken) < 2 or Rules(self.grid, "trbl").check(cells).broken:
            return ""
        for count in range(1, 5):
            for sides in map("".join, combinations("trbl", count)):
                if not Rules(self.grid, self.cut + sides).check(cells).broken:
                    return sides
        return ""

    def shows_every_mine(self, cells: bytes) -> bool:
        """Check that the mines and flags on show are enough for every number."""
        tallies = self._tallies(cells, _those(cells, _IS_MINE), _those(cells, _IS_FLAG))
        return not _those(tallies, _IS_BROKEN)

    def _tallies(self, cells: bytes, mines: int, unknown: int) -> bytes:
        """For each number, the mines that it still needs, times 16, plus its room for them."""
        size = self.grid.size
        needs = (_those(cells, LOSS_AS_HIDDEN) << 4 | self._around(mines)).to_bytes(size)
        room = self._around(unknown) + int.from_bytes(self._unseen)
        return (_those(needs, _NEED) << 4 | room).to_bytes(size)

    def _dead_ends(self, tallies: bytes, unknown: int) -> list[int]:
        """Try placing mines, and return a number from each tangle where that proves impossible."""
        neighbours = self.grid.neighbours
        clues = {
            cell: near
            for cell in self._listed(unknown)
            if (near := [each for each in neighbours(cell) if tallies[each] >> 4 != _NO_CLUE])
        }
        stuck = []
        while clues:
            tangle = [clues.popitem()[1]]
            for touched in tangle:
                linked = (cell for clue in touched for cell in neighbours(clue) if cell in clues)
                tangle.extend(clues.pop(cell) for cell in linked)
            stuck += _stuck_at(tangle, bytearray(tallies))
        return stuck

    def _around(self, cells: int) -> int:
        return int.from_bytes(self.grid.count_around(cells.to_bytes(self.grid.size)))

    def _beside(self, cells: int) -> int:
        return _those(self._around(cells).to_bytes(self.grid.size), _IS_POSITIVE)

    def _listed(self, cells: int) -> list[int]:
        marks = cells.to_bytes(self.grid.size) if cells else b""
        return [cell for cell, marked in enumerate(marks) if marked]


def _stuck_at(tangle: list[list[int]], tallies: bytearray) -> list[int]:
    """Backtrack over cells, each given as its numbers. A search that runs long finds no fault."""
    safe, mined = 1, 17  # What each choice takes from a tally.
    chosen: list[int] = []
    choice, furthest = safe, 0
    for _step in range(_SEARCH_STEPS):
        if len(chosen) == len(tangle):
            break
        furthest = max(furthest, len(chosen))
        clues = tangle[len(chosen)]
        if all(tallies[at] >= choice and not _IS_BROKEN[tallies[at] - choice] for at in clues):
            for clue in clues:
                tallies[clue] -= choice
            chosen.append(choice)
            choice = safe
            continue
        while choice == mined:
            if not chosen:
                return tangle[furthest][:1]
            choice = chosen.pop()
            for clue in tangle[len(chosen)]:
                tallies[clue] += choice
        choice = mined
    return []


def _those(cells: bytes, table: bytes) -> int:
    return int.from_bytes(cells.translate(table))

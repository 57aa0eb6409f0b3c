"""Plays a candidate flawlessly, and names each way on as the game's hints would."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import combinations, product

from game.rules import Grid, Layout, Position
from game.rules.position import FLAG, HIDDEN
from game.solver.effort import Effort
from game.solver.knowledge import OPEN, UNKNOWN, Knowledge, Overlap
from game.solver.proofs.patterns import Pattern, name_overlap, name_triple
from tools.levels import groups
from tools.levels.groups import cells_of

Ways = dict[Pattern, int]
"""The cells that each pattern decides."""

_LONGEST_SUPPOSITION = 7
_SMALLEST_EVIL_GROUP = 5
_DIGITS_AS_STATES = bytes.maketrans(b"01", bytes([OPEN, UNKNOWN]))


@cache
def neighbourhoods(grid: Grid) -> list[int]:
    return [sum(1 << near for near in grid.neighbours(cell)) for cell in range(grid.size)]


@cache
def playable(grid: Grid) -> int:
    return sum(1 << cell for cell in range(grid.size) if cell not in grid.holes)


def layout_of(grid: Grid, mines: int) -> Layout:
    return Layout.from_mines(grid, cells_of(mines))


class Player:
    def __init__(self, grid: Grid, mines: int, start: int) -> None:
        self.grid, self.mines = grid, mines
        self._near = neighbourhoods(grid)
        self.hidden = playable(grid) ^ 1 << start
        self._live = [start]
        for cell in self._live:
            if not self._near[cell] & mines:
                self._live += cells_of(self._near[cell] & self.hidden)
                self.hidden &= ~self._near[cell]
        self.opening = len(self._live)
        self.flag_rounds = 0
        """How many times single clues have found new mines."""
        self.settle(0)

    @property
    def safe_left(self) -> int:
        return (self.hidden & ~self.mines).bit_count()

    def settle(self, cells: int) -> None:
        """Open or flag these cells, and then follow single clues as far as they go."""
        near, mines, hidden, live = self._near, self.mines, self.hidden, self._live
        while True:
            hidden &= ~cells
            live += cells_of(cells & ~mines)
            cells, waiting = 0, []
            for cell in live:
                clue = near[cell] & hidden
                if clue & mines in (0, clue):
                    cells |= clue
                else:
                    waiting.append(cell)
            live = waiting
            if not cells:
                break
            self.flag_rounds += bool(cells & mines and hidden & ~mines)
        self.hidden, self._live = hidden, live

    def clues(self) -> list[int]:
        return [self._near[cell] & self.hidden for cell in self._live]

    def ways_on(self, depth: int, *, strict: bool = False) -> Iterator[Ways]:
        """Yield what two clues decide, then three, four, and more or the total, up to `depth`.

        Hints call some reduced patterns `1-1-plus`. With `strict` these count as reduced.
        """
        clues = self.clues()
        if depth == 2 and self.grid.plain:
            yield self._named_pairs(clues, strict=strict)
            return
        # Every pair has been taught by now, so one name will do for all. That is much quicker.
        cells = groups.union([apart for _greater, _lesser, apart in self._pairs(clues)])
        yield {Pattern.ONE_ONE: cells} if cells else {}
        if depth == 2:
            return
        if provable := self.provable():
            yield self._triples(clues, provable)
            if depth > 3:
                fours = groups.groups_touching(provable, clues, 4)
                cells = groups.union([groups.decided_by(four, self.mines) for four in fours])
                yield {Pattern.CHAIN: cells} if cells else {}
            if depth >= _SMALLEST_EVIL_GROUP:
                yield self._suppositions(clues, provable)
        elif depth > 3:
            yield self._counts(clues)

    def provable(self) -> int:
        """Find all that the clues decide without the total."""
        parts = groups.parts(self.clues())
        return groups.union([groups.decided_by(part, self.mines) for part in parts])

    def position(self) -> Position:
        numbers = layout_of(self.grid, self.mines).numbers
        looks = [
            HIDDEN if self.hidden >> cell & 1 else FLAG if self.mines >> cell & 1 else number
            for cell, number in enumerate(numbers)
        ]
        return Position(self.grid, self.mines.bit_count(), bytes(looks))

    def _pairs(self, clues: list[int]) -> Iterator[tuple[int, int, int]]:
        """Yield the greater clue's cell, the lesser's, and the cells that the two decide."""
        mines = self.mines
        for (first, ours), (second, theirs) in combinations(zip(self._live, clues, strict=True), 2):
            if ours & theirs and (apart := ours ^ theirs):
                if apart & mines == apart & ours:
                    yield first, second, apart
                elif apart & mines == apart & theirs:
                    yield second, first, apart

    def _named_pairs(self, clues: list[int], *, strict: bool) -> Ways:
        ways: Ways = defaultdict(int)
        mines, known = self.mines, None
        for first, second, apart in self._pairs(clues):
            known = known or self._knowledge(clues)
            mined, safe = set(cells_of(apart & mines)), set(cells_of(apart & ~mines))
            pattern, _clues = name_overlap(known, Overlap(first, second, mined, safe))
            flagged = (self._near[first] | self._near[second]) & mines & ~self.hidden
            if strict and flagged and pattern is Pattern.ONE_ONE_PLUS:
                pattern = Pattern.ONE_ONE_REDUCED
            ways[pattern] |= apart
        return ways

    def _triples(self, clues: list[int], provable: int) -> Ways:
        ways: Ways = defaultdict(int)
        known, shown_by = self._knowledge(clues), defaultdict(list)
        for cell, clue in zip(self._live, clues, strict=True):
            shown_by[clue].append(cell)
        for triple in groups.groups_touching(provable, clues, 3):
            if cells := groups.decided_by(triple, self.mines):
                for numbers in product(*(shown_by[clue] for clue in triple)):
                    name = name_triple(known, numbers) if self.grid.plain else None
                    ways[name or Pattern.CHAIN] |= cells
        return ways

    def _suppositions(self, clues: list[int], provable: int) -> Ways:
        """Leave out proofs that are too long for a person to find."""
        for part in groups.parts(clues):
            cells = groups.union(part)
            for cell in cells_of(provable & cells & ~self.mines):
                if groups.clues_needed(part, self.mines & cells, cell) <= _LONGEST_SUPPOSITION:
                    return {Pattern.SUPPOSITION: 1 << cell}
        return {}

    def _counts(self, clues: list[int]) -> Ways:
        if not self.hidden & self.mines:
            return {Pattern.ALL_FOUND: self.hidden}
        cells = groups.decided_with_total(clues, self.hidden, self.mines)
        if not (safe := cells & ~self.mines):
            return {}
        inland = safe & ~groups.union(clues)
        return {Pattern.COUNT_INTERIOR if inland else Pattern.COUNT_FRONTIER: cells}

    def _knowledge(self, clues: list[int]) -> Knowledge:
        """Fill in only what naming a pattern reads, since a whole survey is slow."""
        size = self.grid.size
        states = f"{self.hidden:0{size}b}"[::-1].encode().translate(_DIGITS_AS_STATES)
        known = Knowledge(Position(self.grid, 0), Effort(), bytearray(states))
        known.tallies = bytearray(size)
        for cell, clue in zip(self._live, clues, strict=True):
            known.position.cells[cell] = (self._near[cell] & self.mines).bit_count()
            known.tallies[cell] = (clue & self.mines).bit_count() << 4 | clue.bit_count()
        return known

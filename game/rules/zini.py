"""ZiNi: a greedy estimate of the fewest clicks that win with flags and chords. And islands."""

from heapq import heapify, heappop, heappush
from itertools import compress

from game.rules.grid import Grid, selector
from game.rules.layout import Layout
from game.rules.metrics import isolated_numbers

_IS_ZERO = selector(0)


def islands(layout: Layout) -> int:
    """How many connected groups the numbers that touch no zero make."""
    return len(_groups(layout.grid, isolated_numbers(layout)))


def zini(layout: Layout, *, human: bool = False) -> int:
    """A human clicks every opening first, and then chords only on cells that are already open."""
    play = _Greedy(layout, chords_covered=not human)
    grid = layout.grid
    by_column = [cell for x in range(grid.width) for cell in range(x, grid.size, grid.width)]
    if human:
        for cell in by_column:
            if layout.numbers[cell] == 0:
                play.click(cell)
    for cell in by_column:
        play.chord_while_it_pays()
        if cell in play.unsolved:
            play.click(cell)
    return play.clicks


class _Greedy:
    """A cell's premium is the clicks that chording it would save. Each is kept up to date."""

    def __init__(self, layout: Layout, *, chords_covered: bool) -> None:
        self._grid = grid = layout.grid
        self._mined = layout.mined
        self._chords_covered = chords_covered
        self._done = bytearray(grid.size)
        """Open, or flagged."""
        self.clicks = 0
        self.unsolved: dict[int, set[int]] = {}
        """For each covered zero or isolated number, the cells whose chord would open it."""
        self._is_zero = layout.numbers.translate(_IS_ZERO)
        self._premiums = [-2 - mines for mines in layout.numbers]
        isolated = ([cell] for cell in compress(range(grid.size), isolated_numbers(layout)))
        for unit in (*_groups(grid, self._is_zero), *isolated):
            reach = {near for cell in unit for near in grid.neighbours(cell)}.union(unit)
            self.unsolved.update(dict.fromkeys(unit, reach))
            for cell in reach:
                self._premiums[cell] += 1
        self._best = [self._rank(cell) for cell in range(grid.size) if self._pays(cell)]
        heapify(self._best)

    def click(self, cell: int) -> None:
        if not self._done[cell]:
            self.clicks += 1
            self._open(cell)

    def chord_while_it_pays(self) -> None:
        while self._best:
            rank = heappop(self._best)
            cell = rank[-1]
            if rank == self._rank(cell):
                self._chord(cell)

    def _chord(self, cell: int) -> None:
        self.click(cell)
        self.clicks += 1
        for near in self._grid.neighbours(cell):
            if not self._mined[near]:
                self._open(near)
            elif not self._done[near]:
                self._done[near] = 1
                self.clicks += 1
                for number in self._grid.neighbours(near):
                    self._adjust(number, 1)

    def _open(self, cell: int) -> None:
        reach = self.unsolved.get(cell, ())
        for near in reach:
            self._adjust(near, -1)
        for opened in reach if self._is_zero[cell] else [cell]:
            if not self._done[opened]:
                self._done[opened] = 1
                self.unsolved.pop(opened, None)
                self._adjust(opened, 1)

    def _adjust(self, cell: int, change: int) -> None:
        self._premiums[cell] += change
        if self._pays(cell):
            heappush(self._best, self._rank(cell))

    def _pays(self, cell: int) -> bool:
        allowed = not self._mined[cell] and (self._chords_covered or self._done[cell] == 1)
        return allowed and self._premiums[cell] >= 0

    def _rank(self, cell: int) -> tuple[int, int, int]:
        """The highest premium first, and among equals the first, column by column."""
        return -self._premiums[cell], cell % self._grid.width, cell


def _groups(grid: Grid, marked: bytes) -> list[list[int]]:
    left = bytearray(marked)
    groups = []
    for first in compress(range(grid.size), left):
        left[first] = 0
        group = [first]
        for cell in group:
            for near in grid.neighbours(cell):
                if left[near]:
                    left[near] = 0
                    group.append(near)
        groups.append(group)
    return groups

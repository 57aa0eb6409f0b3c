"""Computes ZiNi, a greedy estimate of the fewest clicks that win with flags and chords."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import chain, compress

from game.rules.groups import walk_groups
from game.rules.layout import Layout
from game.rules.metrics import isolated_numbers
from game.rules.position import IS_ZERO


def islands(layout: Layout) -> int:
    """Count the islands: the connected groups of numbers that touch no zero."""
    return sum(first == cell for first, cell in walk_groups(layout.grid, isolated_numbers(layout)))


def zini(layout: Layout, *, human: bool = False) -> int:
    return max(zini_so_far(layout, human=human))


def zini_so_far(layout: Layout, *, human: bool = False) -> Iterator[int]:
    """The count after each small step, so that the work can be sliced. The last is the answer.

    A human clicks every opening first, and then chords only on cells that are already open.
    """
    play = _Greedy(layout, chords_covered=not human)
    for _step in chain(play.survey(), play.clear(openings_first=human)):
        yield play.clicks


class _Greedy:
    """Plays the board greedily. A cell's *premium* is the clicks that chording it would save."""

    def __init__(self, layout: Layout, *, chords_covered: bool) -> None:
        self._layout = layout
        self._grid = grid = layout.grid
        self._mined = layout.mined
        self._chords_covered = chords_covered
        self._done = bytearray(grid.size)
        """A 1 for each cell that is open or flagged."""
        for hole in grid.holes:
            self._done[hole] = 1
        self.clicks = 0
        self._unsolved: dict[int, set[int]] = {}
        """For each covered zero or isolated number, the cells whose chord would open it."""
        self._is_zero = layout.numbers.translate(IS_ZERO)
        self._premiums = [-2 - mines for mines in layout.numbers]
        self._best: list[tuple[int, int, int]] = []

    def survey(self) -> Iterator[None]:
        grid = self._grid
        isolated = compress(range(grid.size), isolated_numbers(self._layout))
        for first, cell in chain(walk_groups(grid, self._is_zero), ((at, at) for at in isolated)):
            reach = self._unsolved[cell] = self._unsolved.get(first, set())
            for near in (cell, *grid.neighbours(cell)):
                if near not in reach:
                    reach.add(near)
                    self._premiums[near] += 1
            yield
        for cell in range(grid.size):
            self._adjust(cell, 0)
            if cell % grid.width == 0:
                yield

    def clear(self, *, openings_first: bool) -> Iterator[None]:
        grid = self._grid
        columns = [range(x, grid.size, grid.width) for x in range(grid.width)]
        for cell in chain(*columns) if openings_first else ():
            if self._is_zero[cell]:
                yield from self._click(cell)
        for column in columns:
            for cell in column:
                yield from self._chord_while_it_pays()
                if cell in self._unsolved:
                    yield from self._click(cell)
            yield

    def _click(self, cell: int) -> Iterator[None]:
        if not self._done[cell]:
            self.clicks += 1
            yield from self._open(cell)

    def _chord_while_it_pays(self) -> Iterator[None]:
        while self._best:
            rank = heappop(self._best)
            cell = rank[-1]
            if rank == self._rank(cell):
                yield from self._chord(cell)
            yield

    def _chord(self, cell: int) -> Iterator[None]:
        yield from self._click(cell)
        self.clicks += 1
        for near in self._grid.neighbours(cell):
            if not self._mined[near]:
                yield from self._open(near)
            elif not self._done[near]:
                self._done[near] = 1
                self.clicks += 1
                for number in self._grid.neighbours(near):
                    self._adjust(number, 1)

    def _open(self, cell: int) -> Iterator[None]:
        reach, is_opening = self._unsolved.get(cell, ()), self._is_zero[cell]
        for near in reach:
            self._adjust(near, -1)
            if is_opening:
                yield
        for opened in reach if is_opening else [cell]:
            if not self._done[opened]:
                self._done[opened] = 1
                self._unsolved.pop(opened, None)
                self._adjust(opened, 1)
                yield

    def _adjust(self, cell: int, change: int) -> None:
        self._premiums[cell] += change
        if self._pays(cell):
            heappush(self._best, self._rank(cell))

    def _pays(self, cell: int) -> bool:
        allowed = not self._mined[cell] and (self._chords_covered or self._done[cell] == 1)
        return allowed and self._premiums[cell] >= 0

    def _rank(self, cell: int) -> tuple[int, int, int]:
        """Sort key: the highest premium comes first, and ties go column by column."""
        return -self._premiums[cell], cell % self._grid.width, cell

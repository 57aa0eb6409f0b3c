"""Grades a board by trying every group of clues. It sees only numbers, and shares no code."""

from itertools import combinations

from tests.solver.checker import Checker


class Grader:
    def __init__(self, width, height, mines, start, neighbours=None):
        checker = Checker(width, height, mines, neighbours)
        self._mines = set(mines)
        self._total_clears = lambda: checker.clears(start)
        self._near = [frozenset([cell, *near]) for cell, near in enumerate(checker.near)]
        self._cells = len(checker.unknown)
        self.undecided = checker.unknown - {start}
        self._open = {start}

    def grade(self):
        if self.clears(1):
            return "easy"
        if self.clears(2):
            return "medium"
        if 10 * len(self.undecided) < self._cells:
            return None
        if self.clears(4):
            return "hard"
        if 10 * len(self.undecided) < self._cells:
            return None
        return "evil" if self.clears(None) or self._total_clears() else None

    def clears(self, largest):
        """Take the simplest step until there is none. None allows groups of any size."""
        while self.undecided - self._mines:
            if not self.undecided & self._mines:  # The total settles the rest.
                return True
            if not (decided := self._simplest_step(largest)):
                return False
            assert all((cell in self._mines) == mined for cell, mined in decided.items())
            self.undecided -= decided.keys()
            self._open |= {cell for cell, mined in decided.items() if not mined}
        return True

    def _simplest_step(self, largest):
        self._open = {cell for cell in self._open if self._near[cell] & self.undecided}
        covered = {self._near[cell] & self.undecided for cell in self._open}
        clues = {cells: len(cells & self._mines) for cells in covered}
        groups = {frozenset([cells]) for cells in clues}
        for size in range(1, largest + 1 if largest else 3):
            if size > 1:
                groups = {
                    group | {cells}
                    for group in groups
                    for cells in clues
                    if cells not in group and any(cells & member for member in group)
                }
            if decided := _decided(groups, clues):
                return decided
        return {} if largest else _decided(_whole_groups(clues), clues)


def _whole_groups(clues):
    left = set(clues)
    while left:
        group = [left.pop()]
        for member in group:
            joined = {cells for cells in left if cells & member}
            left -= joined
            group += joined
        yield group


def _decided(groups, clues):
    decided = {}
    for group in groups:
        ways, seen = [frozenset()], set()
        for cells in group:
            ways = [
                way.union(more)
                for way in ways
                if (missing := clues[cells] - len(way & cells)) >= 0
                for more in combinations(cells - seen, missing)
            ]
            seen |= cells
        decided |= dict.fromkeys(frozenset.intersection(*ways), True)
        decided |= dict.fromkeys(seen.difference(*ways), False)
    return decided

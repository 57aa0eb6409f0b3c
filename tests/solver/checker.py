"""A player who sees only the numbers, and shares no code with the game."""

from itertools import combinations


class Checker:
    def __init__(self, width, height, mines, neighbours=None):
        """`neighbours` lists the cells that each cell touches. A hole touches none."""
        self._mines = set(mines)
        self.near = neighbours or [
            [
                v * width + u
                for v in range(max(0, y - 1), min(height, y + 2))
                for u in range(max(0, x - 1), min(width, x + 2))
                if (u, v) != (x, y)
            ]
            for y in range(height)
            for x in range(width)
        ]
        self.unknown = {cell for cell, near in enumerate(self.near) if near}
        self.mines_left = len(self._mines)
        self.clues = {}
        """For each open cell with unknown neighbours: those, and how many of them are mines."""
        self._fresh = []
        self._unpaired = set()

    def clears(self, start):
        self._settle([start], mined=False)
        while True:
            self._follow_single_clues()
            if len(self.unknown) == self.mines_left:
                return True
            if not (self._use_a_pair() or self._use_everything()):
                return False

    def _settle(self, cells, *, mined):
        for cell in sorted(cells):
            assert (cell in self._mines) == mined, "the checker's own reasoning is wrong"
            self.unknown.remove(cell)
            self.mines_left -= mined
            for clue in self.near[cell]:
                if clue in self.clues:
                    covered, count = self.clues[clue]
                    self.clues[clue] = covered - {cell}, count - mined
                    self._fresh.append(clue)
            if not mined:
                covered = self.unknown.intersection(self.near[cell])
                self.clues[cell] = covered, len(covered & self._mines)
                self._fresh.append(cell)

    def _follow_single_clues(self):
        while self._fresh:
            if (clue := self._fresh.pop()) in self.clues:
                covered, count = self.clues[clue]
                if count in (0, len(covered)):
                    del self.clues[clue]
                    self._settle(covered, mined=count > 0)
                else:
                    self._unpaired.add(clue)

    def _use_a_pair(self):
        while self._unpaired:
            if (clue := self._unpaired.pop()) not in self.clues:
                continue
            others = {other for cell in self.clues[clue][0] for other in self.near[cell]}
            for other in others & self.clues.keys():
                pair = self.clues[clue], self.clues[other]
                for (more, high), (fewer, low) in pair, pair[::-1]:
                    if more != fewer and high - low == len(more - fewer):
                        self._settle(more - fewer, mined=True)
                        self._settle(fewer - more, mined=False)
                        self._unpaired.add(clue)
                        return True
        return False

    def _use_everything(self):
        """List each part's arrangements, and keep those that the mine count allows."""
        parts = [_arrangements(clues) for clues in self._parts()]
        inner = self.unknown.difference(*(covered for covered, _ in self.clues.values()))
        may_be_mined = set()
        for part in parts:
            rest = _totals(other for other in parts if other is not part)
            for count, cells in part.items():
                if any(0 <= self.mines_left - count - total <= len(inner) for total in rest):
                    may_be_mined |= cells
        if any(0 < self.mines_left - total <= len(inner) for total in _totals(parts)):
            may_be_mined |= inner
        safe = self.unknown - may_be_mined
        self._settle(safe, mined=False)
        return bool(safe)

    def _parts(self):
        left = dict(self.clues)
        while left:
            part = [left.popitem()[1]]
            for covered, _ in part:
                touching = {clue for cell in covered for clue in self.near[cell]}
                part.extend(left.pop(clue) for clue in touching & left.keys())
            yield part


def _arrangements(clues):
    """For each number of mines that fits these clues, the cells that can then hold one."""
    ways, seen = [frozenset()], set()
    for covered, count in clues:
        new = covered - seen
        seen |= covered
        ways = [
            way.union(extra)
            for way in ways
            if (missing := count - len(way & covered)) >= 0
            for extra in combinations(new, missing)
        ]
    found = {}
    for way in ways:
        found.setdefault(len(way), set()).update(way)
    return found


def _totals(parts):
    totals = {0}
    for part in parts:
        totals = {total + count for total in totals for count in part}
    return totals

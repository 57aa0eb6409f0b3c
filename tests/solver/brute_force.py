"""Small positions worked out from the definitions alone, by trying every layout."""

from collections import defaultdict
from functools import cache
from itertools import combinations
from math import comb
from random import Random

from game.formats.mine import read_position
from game.rules import Grid, Layout, Position
from game.rules.position import HIDDEN


def position_of(text):
    return read_position(text.replace(" ", "\n")).position


class Truth:
    """A layout is a frozenset of mines."""

    def __init__(self, position):
        grid = position.grid
        self.position = position
        self.around = [frozenset(grid.neighbours(cell)) for cell in range(grid.size)]
        self.covered = [cell for cell in range(grid.size) if not position.is_open(cell)]
        shown = [(at, look) for at, look in enumerate(position.cells) if look < HIDDEN]
        self.layouts = frozenset(
            mines
            for mines in map(frozenset, combinations(self.covered, position.mines))
            if all(self.number(at, mines) == look for at, look in shown)
        )
        self.most_wins = cache(self._most_wins)

    def number(self, cell, mines):
        return None if cell in mines else len(self.around[cell] & mines)

    def chance(self, cell):
        return sum(cell in mines for mines in self.layouts) / len(self.layouts)

    def is_dead(self, cell):
        return len(self._outcomes(cell, self.layouts)) == 1

    def is_pocket(self, cells):
        """Whether seeing all that lies outside these cells would still settle none of them."""
        outside = [cell for cell in range(len(self.around)) if cell not in cells]
        alike = defaultdict(set)
        for mines in self.layouts:
            alike[tuple(self.number(at, mines) for at in outside)].add(mines & set(cells))
        ways = {mines & set(cells) for mines in self.layouts}
        all_vary = all(0 < self.chance(cell) < 1 for cell in cells)
        return all_vary and all(left == ways for left in alike.values())

    def wins_after(self, cell, layouts):
        return sum(map(self.most_wins, self._outcomes(cell, layouts)))

    def _most_wins(self, layouts):
        if len(layouts) == 1:
            return 1
        moves = [at for at in self.covered if self._outcomes(at, layouts) not in ([], [layouts])]
        safe = [at for at in moves if not any(at in mines for mines in layouts)]
        return max(self.wins_after(cell, layouts) for cell in safe[:1] or moves)

    def _outcomes(self, cell, layouts):
        by_number = defaultdict(set)
        for mines in layouts:
            if cell not in mines:
                by_number[self.number(cell, mines)].add(mines)
        return list(map(frozenset, by_number.values()))


def small_rectangle(rng):
    return Grid(rng.randint(2, 7), rng.randint(2, 5))


def small_truths(seed, count, *, stuck=False, grids=small_rectangle):
    """Random positions with doubt in them. If `stuck`, all that is provably safe is open."""
    rng = Random(seed)
    while count:
        grid = grids(rng)
        cells = [cell for cell in range(grid.size) if cell not in grid.holes]
        if not grid.plain:  # Mines must lie close together to leave doubt on these boards.
            hub = rng.choice(cells)
            crowd = sorted(cells, key=lambda cell: grid.distance(cell, hub) + rng.random())[:14]
        else:
            crowd = cells
        mines = rng.sample(crowd, rng.randint(1, min(7, len(crowd) // 2)))
        numbers = Layout.from_mines(grid, mines).numbers
        safe = [cell for cell in cells if cell not in mines]
        position, closed = Position(grid, len(mines)), rng.randint(1, min(10, len(safe)))
        if comb(closed + len(mines), closed) > 2000:
            continue
        # Cells that stay covered together make pockets far more often than scattered ones.
        centre, scatter = rng.choice(mines), rng.choice([1, 1, 9])
        safe.sort(key=lambda cell: grid.distance(cell, centre) + scatter * rng.random())
        opening = safe[closed:]
        while True:
            for cell in opening:
                position.cells[cell] = numbers[cell]
            truth = Truth(position)
            if not (stuck and (opening := [at for at in truth.covered if not truth.chance(at)])):
                break
        if len(truth.layouts) > 1:
            count -= 1
            yield truth

"""The guesser that `win_rate` measures Hint against: it always takes one of the safest cells."""

from game.rules import Position
from game.solver.effort import Effort
from game.solver.probability import Odds
from game.steps import Steps

_TIE = 1e-9
_ENDGAME_CELLS = 48
_ENDGAME_LAYOUTS = 1500
_ENDGAME_CAP = 300_000


def safest_cell(position: Position, odds: Odds, near: int, effort: Effort) -> Steps[int]:
    """The lowest chance of a mine; among equals the likeliest to win or help, then the nearest."""
    grid, chances = position.grid, odds.chances
    lowest, doubtful = 1.0, []
    for cell, chance in enumerate(chances):
        if chance is not None and chance < 1:
            lowest = min(lowest, chance)
            doubtful.append(cell)
        if effort.spend(2):
            yield effort.progress

    # A cell that is proven safe does not tie with one that is merely very nearly so.
    limit = lowest * (1 + _TIE)
    wins: dict[int, int] = {}
    if lowest and odds.exact and len(doubtful) <= _ENDGAME_CELLS:
        tied = [cell for cell in doubtful if (chances[cell] or 0.0) <= limit]
        if len(tied) > 1:
            wins = yield from _Endgame(position, odds, doubtful, effort).wins_from(tied)

    best, best_rank = near, (-1, 0.0, 0)
    for cell in doubtful:
        if is_tied := (chances[cell] or 0.0) <= limit:
            promise = _promise(odds, grid.neighbours(cell)) if lowest else 0.0
            rank = (wins.get(cell, 0), promise, -grid.distance(cell, near))
            if rank > best_rank:
                best, best_rank = cell, rank
        if effort.spend(20 if is_tied else 1):
            yield effort.progress
    return best


def _promise(odds: Odds, neighbours: list[int]) -> float:
    """Roughly the chance that the number shown clears its other neighbours; 0 if it has none."""
    clear, informative = 1.0, False
    for cell in neighbours:
        chance = odds.chances[cell]
        if chance is not None and chance < 1:
            clear *= 1 - chance
            informative = True
    return round(clear, 9) if informative else 0.0


class _Endgame:
    """With few layouts left, plays out every one, always guessing among the safest cells.

    A layout has a bit for each doubtful cell. A set of layouts has a bit for each layout.
    """

    def __init__(self, position: Position, odds: Odds, cells: list[int], effort: Effort) -> None:
        self._position, self._chances, self._effort = position, odds.chances, effort
        self._limit = effort.spent + _ENDGAME_CAP
        # Cells that touch a clue come first, so that a layout that cannot fit fails early.
        self._cells = sorted(cells, key=lambda cell: not self._clues_around(cell))
        self._bits = {cell: 1 << at for at, cell in enumerate(self._cells)}
        self._mined: dict[int, int] = {}
        self._showing: dict[int, list[int]] = {}
        """For each cell, the layouts in which it is safe, split by the number it would show."""
        self._known: dict[int, int] = {}

    def wins_from(self, guesses: list[int]) -> Steps[dict[int, int]]:
        """In how many layouts each guess goes on to win; empty if that takes too long."""
        layouts = yield from self._layouts()
        if not layouts:
            return {}
        for cell, bit in self._bits.items():
            around, sets = self._bits_around(cell), [0] * 10
            for at, layout in enumerate(layouts):
                sets[9 if layout & bit else (layout & around).bit_count()] |= 1 << at
            self._mined[cell] = sets.pop()
            self._showing[cell] = [each for each in sets if each]
            if self._effort.spend(len(layouts) + 20):
                yield self._effort.progress
        wins = {}
        for cell in guesses:
            wins[cell] = yield from self._wins_after(cell, (1 << len(layouts)) - 1)
        return wins if self._effort.spent <= self._limit else {}

    def _layouts(self) -> Steps[list[int]]:
        """List every layout that fits, or none if there are too many."""
        mines = self._position.mines - self._chances.count(1)
        total = sum(self._bits.values()), mines
        checks = []
        for at, cell in enumerate(self._cells):
            rules = [*map(self._rule, self._clues_around(cell)), total]
            checks.append([(bits, need, (bits >> at + 1).bit_count()) for bits, need in rules])
            if self._effort.spend(30 * len(rules)):
                yield self._effort.progress
        layouts: list[int] = []
        stack = [(0, 0)]
        while stack:
            at, layout = stack.pop()
            if len(layouts) > _ENDGAME_LAYOUTS or self._effort.spent > self._limit:
                return []
            if at == len(checks):
                layouts.append(layout)
                continue
            for option in (layout, layout | 1 << at):
                for bits, need, room in checks[at]:
                    if not 0 <= need - (option & bits).bit_count() <= room:
                        break
                else:
                    stack.append((at + 1, option))
            if self._effort.spend(6):
                yield self._effort.progress
        return layouts

    def _wins_after(self, cell: int, layouts: int) -> Steps[int]:
        wins = 0
        for showing in self._showing[cell]:
            left = layouts & showing
            if left.bit_count() <= 1:
                wins += left.bit_count()
                continue
            if left not in self._known:
                self._known[left] = yield from self._wins(left)
            wins += self._known[left]
        return wins

    def _wins(self, layouts: int) -> Steps[int]:
        if self._effort.spend(10 + 2 * len(self._cells)):
            yield self._effort.progress
        if self._effort.spent > self._limit:
            return 0
        risks = {}
        for cell, mined in self._mined.items():
            if risk := (layouts & mined).bit_count():
                risks[cell] = risk
            elif layouts not in [layouts & showing for showing in self._showing[cell]]:
                return (yield from self._wins_after(cell, layouts))
        best, lowest = 0, min(risks.values())
        for cell, risk in risks.items():
            if risk == lowest and best < layouts.bit_count() - lowest:
                best = max(best, (yield from self._wins_after(cell, layouts)))
        return best

    def _rule(self, clue: int) -> tuple[int, int]:
        """The doubtful cells round a clue, and how many of them are mines."""
        proven = sum(self._chances[cell] == 1 for cell in self._position.grid.neighbours(clue))
        return self._bits_around(clue), self._position.cells[clue] - proven

    def _clues_around(self, cell: int) -> list[int]:
        return list(filter(self._position.is_open, self._position.grid.neighbours(cell)))

    def _bits_around(self, cell: int) -> int:
        return sum(self._bits.get(near, 0) for near in self._position.grid.neighbours(cell))

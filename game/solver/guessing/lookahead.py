"""Finds the guess that is likeliest to survive both this move and the next.

The method and its constants are those published for David Hill's solver, JSMinesweeper.
"""

from collections import Counter
from collections.abc import Iterator
from operator import itemgetter
from typing import NamedTuple

from game.rules.grid import selector
from game.solver.guessing.arrangements import Rule, TooMuchWorkError
from game.solver.guessing.forming_pockets import FormingPockets, Shape, shapes_at
from game.solver.guessing.layout_counter import LayoutCounter, Tally
from game.solver.knowledge import UNKNOWN, Knowledge, find_all
from game.steps import Steps

_WORK_CAP = 1_000_000
_WORTH_A_LOOK = 0.9
"""A cell is considered only if it is at least this share as safe as the safest one."""
_RUNNER_UP = 0.2
"""How much of the next move's safety is that of the second safest cell."""
_FORMING = 0.9
_PROGRESS = 0.001
_FEW_INTERIOR = 30


class Prospect(NamedTuple):
    score: float
    frees: float
    """How many cells it proves safe, on average."""
    progress: float
    """The chance that it is safe and proves another cell safe."""
    cell: int
    implied: frozenset[int] = frozenset()
    """The cells that are safe whenever it is."""
    free: bool = False
    """Whether it holds a mine only as half of a 50/50, and so costs nothing."""


class Lookahead:
    def __init__(self, known: Knowledge, counter: LayoutCounter, now: Tally) -> None:
        self._known = known
        self._rules = counter.rules
        self._counter = counter
        self._layouts = now.layouts
        self._mined = {cell: share.mined for share in now.shares for cell in share.cells}
        self._forming = FormingPockets(known, counter)
        self._sealing: Counter[int] = Counter()
        """For each cell, the layouts lost to 50/50s that a mine there would complete."""
        self._limit = known.effort.spent + _WORK_CAP

    def best(self, near: int) -> Steps[Prospect | None]:
        """Return the best guess, or None if every candidate is dead and so would reveal nothing."""
        distance = self._known.grid.distance
        yield self._known.effort.progress
        cells = yield from self._candidates(near)
        at_stake, free = yield from self._close_shapes(cells)
        if best := (yield from self._best_of(free, at_stake)):
            return best._replace(free=True)
        cells = sorted(
            {*cells, *at_stake},
            key=lambda cell: (self._mined[cell] - at_stake[cell], distance(cell, near), cell),
        )
        best = yield from self._best_of(cells, at_stake)
        if best is None:
            return None
        safer = [cell for cell in best.implied if self._mined[cell] < self._mined[best.cell]]
        safer.sort(key=lambda cell: (self._mined[cell], cell))
        return (yield from self._best_of(safer, at_stake)) or best

    def _candidates(self, near: int) -> Steps[list[int]]:
        """List the cells worth trying: the frontier, the cells just behind it, and corners."""
        known, grid = self._known, self._known.grid
        frontier = set().union(*(rule.cells for rule in self._rules))
        interior = [cell for cell in find_all(known.states, UNKNOWN) if cell not in frontier]
        if len(interior) < _FEW_INTERIOR:
            return [*sorted(frontier), *interior]
        yield known.effort.progress  # Each half makes passes over all the doubt.
        if grid.plain:
            steps = (-2, 2, -2 * grid.width, 2 * grid.width)
            behind = {clue + step for clue in known.live_clues() for step in steps}
        else:
            behind = set().union(*map(grid.neighbours, frontier))
        company = grid.count_around(known.states.translate(selector(UNKNOWN)))
        corner = max(3, min([company[cell] for cell in interior if company[cell]], default=0))
        promising = [cell for cell in interior if cell in behind or company[cell] <= corner]
        alike: dict[tuple[int, frozenset[int]], int] = {}
        for cell in sorted(promising, key=lambda cell: grid.distance(cell, near)):
            beside = frozenset(frontier.intersection(grid.neighbours(cell)))
            if beside or company[cell] <= corner:
                alike.setdefault((company[cell], beside), cell)
            if known.effort.spend(20):
                yield known.effort.progress
        return [*sorted(frontier), *alike.values()]

    def _close_shapes(self, cells: list[int]) -> Steps[tuple[Counter[int], list[int]]]:
        """Return each cell's losses to 50/50s that have nearly formed, and the `free` cells."""
        effort = self._known.effort
        shapes: dict[Shape, None] = {}
        for cell in cells:
            shapes |= {shape: None for shape in shapes_at(self._known, cell) if shape.close}
            if effort.spend(100):
                yield effort.progress
        at_stake: Counter[int] = Counter()
        free = set()
        for shape in shapes:
            if effort.spent < self._limit and (losses := (yield from self._forming.losses(shape))):
                at_stake.update(dict.fromkeys(shape.cells + shape.missing, losses))
                self._sealing.update(dict.fromkeys(shape.missing, losses))
                free |= {cell for cell in shape.cells if self._mined[cell] == losses}
        return at_stake, sorted(free)

    def _best_of(self, cells: list[int], at_stake: Counter[int]) -> Steps[Prospect | None]:
        best, safest = None, 0.0
        for cell in cells:
            safe = self._layouts - self._mined[cell]
            if (safe + at_stake[cell]) / self._layouts < _WORTH_A_LOOK * safest:
                break
            if self._known.effort.spent > self._limit:
                if best is None:
                    raise TooMuchWorkError
                break
            if prospect := (yield from self._prospect(cell, best.score if best else 0.0)):
                safest = max(safest, safe / self._layouts)
                if best is None or prospect[:2] > best[:2]:
                    best = prospect
        return best

    def _prospect(self, cell: int, to_beat: float) -> Steps[Prospect | None]:
        """Score a guess. Return None if the cell is dead, or cannot beat `to_beat`."""
        layouts, mined = self._layouts, self._mined[cell]
        safe = left = layouts - mined
        losses = (yield from self._forming.losses_at(cell)) + self._sealing[cell]
        bonus = 1 + _FORMING * (min(losses, mined, safe) / safe)
        around = frozenset(self._known.unknown_around(cell))
        survival = progress = frees = 0.0
        implied = frozenset(self._mined)
        for number in self._likeliest_first(around):
            unseen = left / layouts
            if (survival + unseen) * bonus * (1 + _PROGRESS * (progress + unseen)) < to_beat:
                return None
            shown = Rule(around, number)
            then = yield from self._counter.tally(Rule(frozenset([cell]), 0), shown)
            if then.layouts == safe:
                return None
            if then.layouts:
                safety, freed = yield from self._next_move(then, cell, shown)
                chance = then.layouts / layouts
                survival += chance * safety
                progress += chance * bool(freed)
                frees += chance * len(freed)
                implied = freed & implied
                if not (left := left - then.layouts):
                    score = survival * bonus * (1 + _PROGRESS * progress)
                    return Prospect(round(score, 12), round(frees, 9), progress, cell, implied)
        return None

    def _likeliest_first(self, around: frozenset[int]) -> list[int]:
        """List the numbers that a cell could show, likeliest first, to reject poor cells sooner."""
        expected = sum([self._mined[cell] for cell in around]) / self._layouts
        numbers = range(len(around) + 1) if around else ()
        return sorted(numbers, key=lambda number: abs(number - expected))

    def _next_move(
        self, then: Tally, opened: int, shown: Rule
    ) -> Steps[tuple[float, frozenset[int]]]:
        """Return a blend of the two safest live cells' safety, and the cells proven safe."""
        shares = sorted(then.shares, key=itemgetter(0))
        freed = frozenset().union(*[cells for mined, cells in shares if not mined]) - {opened}
        settled = freed.union([opened], *[each for mined, each in shares if mined == then.layouts])
        fixed = {rule.cells - settled for rule in (*self._rules, shown)}
        fixed.add(frozenset())

        def live_safeties() -> Iterator[float]:
            for mined, cells in shares:
                for cell in cells if mined < then.layouts else ():
                    around = frozenset(self._known.unknown_around(cell)) - settled
                    if cell != opened and around not in fixed and around | {cell} not in fixed:
                        yield 1 - mined / then.layouts

        if self._known.effort.spend(60 + len(shares) + 2 * len(fixed)):
            yield self._known.effort.progress
        safeties = live_safeties()
        unproven = (1 - mined / then.layouts for mined, _ in shares if 0 < mined < then.layouts)
        first = next(safeties, None) or next(unproven, 1.0)
        return first + _RUNNER_UP * (next(safeties, first) - first), freed

"""Finds pockets: covered cells that nothing outside can ever settle, such as a 50/50.

However the mines of a pocket lie, the total and every number outside it, shown or still covered,
come out the same. So the player will have to guess there. The odds only suggest where to look: each
pocket is checked against the numbers.
"""

from collections.abc import Collection, Iterable
from contextlib import suppress
from typing import NamedTuple

from game.rules import Position
from game.solver.effort import Effort
from game.solver.guessing.arrangements import (
    Mines,
    Rule,
    TooMuchWorkError,
    arrangements,
    layers_of,
    proven_by,
    rules_of,
)
from game.solver.guessing.forming_pockets import FormingPockets, Shape, shapes_at
from game.solver.guessing.layout_counter import MOST_IN_DOUBT, LayoutCounter
from game.solver.knowledge import MINED, UNKNOWN, Knowledge, find_all
from game.solver.probability import Odds
from game.steps import Steps

_LARGEST_REGION = 32
_MOST_ARRANGEMENTS = 1000
_CLUES_READ = 60
_EVEN = 1e-6


class Pocket(NamedTuple):
    cells: tuple[int, ...]
    arrangements: list[Mines]
    """Every way in which its mines can lie. All are equally likely."""

    @property
    def even(self) -> bool:
        """Whether it is a sure 50/50: each of its cells is a mine half the time."""
        return all(self.chance(cell) == 1 / 2 for cell in self.cells)

    def chance(self, cell: int) -> float:
        return sum([cell in mines for mines in self.arrangements]) / len(self.arrangements)

    def can_spare(self, cells: Iterable[int]) -> bool:
        """Check whether these cells could all be safe together."""
        return any(map(set(cells).isdisjoint, self.arrangements))


def pockets(position: Position, odds: Odds, effort: Effort) -> Steps[list[Pocket]]:
    """List the pockets, smallest first. A walled-in region may hold a smaller pocket within it."""
    return (yield from pockets_in((yield from proven_by(position, odds, effort)), odds))


def fifty_fifties(position: Position, odds: Odds) -> Steps[list[int]]:
    """List the cells of the sure 50/50s, in reading order."""
    found = yield from pockets(position, odds, Effort())
    return sorted({cell for pocket in found if pocket.even for cell in pocket.cells})


def pockets_in(known: Knowledge, odds: Odds) -> Steps[list[Pocket]]:
    """Like `pockets`, for a caller that already has the result of `proven_by`."""
    frontier: dict[int, None] = {}
    for clue in known.live_clues():
        frontier.update(dict.fromkeys(known.unknown_around(clue)))
        if known.effort.spend(10):
            yield known.effort.progress
    found = [*(yield from _two_way(known, odds, frontier)), *(yield from _walled(known, frontier))]
    with suppress(TooMuchWorkError):
        found += yield from _by_the_total(known, odds, found)
    distinct = {pocket.cells: pocket for pocket in found}
    return sorted(distinct.values(), key=lambda pocket: len(pocket.cells))


def _two_way(known: Knowledge, odds: Odds, frontier: Iterable[int]) -> Steps[list[Pocket]]:
    """Find pairs, rings and chains, in which one cell decides all the others.

    These can lie among other unknown cells.
    """
    suspects = yield from _suspects(known, odds, frontier)
    found = []
    for cell in sorted(suspects):
        if cell not in suspects:
            continue
        try:
            rules = yield from rules_of(known, (yield from _clues_near(known, cell)))
            if_safe = yield from _consequences(rules, cell, 0, known.effort)
            if_mined = yield from _consequences(rules, cell, 1, known.effort)
        except TooMuchWorkError:
            continue
        tied = [at for at in sorted(if_safe) if if_mined.get(at) == (not if_safe[at])]
        ways = [tuple(filter(case.get, tied)) for case in (if_safe, if_mined)]
        suspects.difference_update(tied)
        if tied and (yield from _is_sealed(known, tied, ways)):
            found.append(Pocket(tuple(tied), ways))
    return found


def _suspects(known: Knowledge, odds: Odds, frontier: Iterable[int]) -> Steps[set[int]]:
    slack = _EVEN if odds.exact else 0.1
    even = []
    for cell in frontier:
        if abs((odds.chances[cell] or 0.0) - 0.5) < slack:
            even.append(cell)
        if known.effort.spend(3):
            yield known.effort.progress
    return (yield from possible_pocket_cells(known, even))


def possible_pocket_cells(known: Knowledge, cells: Iterable[int]) -> Steps[set[int]]:
    """Keep those of these cells that could form a pocket together.

    A cell is dropped if some outside cell touches it and none of the others, since that cell's
    number could settle it.
    """
    neighbours, states, effort = known.grid.neighbours, known.states, known.effort
    suspects, waiting = set(), []
    for cell in cells:
        suspects.add(cell)
        waiting += neighbours(cell)
        if effort.spend(3):
            yield effort.progress
    while waiting:
        witness = waiting.pop()
        if states[witness] != MINED and witness not in suspects:
            seen = suspects.intersection(neighbours(witness))
            if len(seen) == 1:
                suspects -= seen
                waiting += [*seen, *neighbours(min(seen))]
        if effort.spend(6):
            yield effort.progress
    return suspects


def _clues_near(known: Knowledge, cell: int) -> Steps[list[int]]:
    clues = known.clues_around(cell)
    for clue in clues:
        if len(clues) >= _CLUES_READ:
            break
        clues += sorted(known.linked_clues(known.unknown_around(clue)).difference(clues))
        if known.effort.spend(40):
            yield known.effort.progress
    return clues


def _consequences(
    rules: list[Rule], cell: int, mines: int, effort: Effort
) -> Steps[dict[int, bool]]:
    """Find the cells that are settled if this one holds `mines`, and whether each is a mine."""
    settled: dict[int, bool] = {}
    for group, edges in (yield from layers_of([*rules, Rule(frozenset([cell]), mines)], effort)):
        options = {edge[1] for edge in edges}
        if options in ({0}, {len(group.cells)}):
            settled.update(dict.fromkeys(group.cells, 0 not in options))
        if effort.spend(len(edges) // 4 + 6):
            yield effort.progress
    return settled


def _by_the_total(known: Knowledge, odds: Odds, found: list[Pocket]) -> Steps[list[Pocket]]:
    """Find the pairs and rings that are 50/50s only because of how many mines are left."""
    if not odds.exact or known.states.count(UNKNOWN) > MOST_IN_DOUBT:
        return []
    taken = {cell for pocket in found if len(pocket.arrangements) == 2 for cell in pocket.cells}
    sealed: dict[Shape, None] = {}
    for cell in find_all(known.states, UNKNOWN):
        if even := cell not in taken and abs((odds.chances[cell] or 0.0) - 0.5) < _EVEN:
            sealed |= {shape: None for shape in shapes_at(known, cell) if not shape.missing}
        if known.effort.spend(200 if even else 2):
            yield known.effort.progress
    if not sealed:
        return []
    counter = yield from LayoutCounter.of(known)
    layouts, forming = (yield from counter.count()), FormingPockets(known, counter)
    for shape in list(sealed):
        if 2 * (yield from forming.losses(shape)) < layouts:
            del sealed[shape]
    return [Pocket(tuple(sorted(shape.cells)), [shape.one, shape.other]) for shape in sealed]


def _walled(known: Knowledge, frontier: Iterable[int]) -> Steps[list[Pocket]]:
    """Find regions that touch no other unknown cell, and hold a fixed number of mines."""
    found = []
    visited: set[int] = set()
    for cell in frontier:
        if known.effort.spend(1):
            yield known.effort.progress
        region = None if cell in visited else (yield from _region(known, cell, visited))
        if region and (pocket := (yield from _as_pocket(known, region, None))):
            found.append(pocket)

    taken = {cell for pocket in found for cell in pocket.cells}
    if 0 < known.states.count(UNKNOWN) - len(taken) <= _LARGEST_REGION:
        rest = set(find_all(known.states, UNKNOWN)) - taken
        mines = known.mines_left - sum(len(pocket.arrangements[0]) for pocket in found)
        if pocket := (yield from _as_pocket(known, rest, mines)):
            found.append(pocket)
    return found


def _region(known: Knowledge, start: int, visited: set[int]) -> Steps[set[int] | None]:
    """Collect the unknown cells joined to `start`, directly or by a clue. None means too many."""
    region, queue = {start}, [start]
    for cell in queue:
        joined = set(known.unknown_around(cell))
        joined.update(*map(known.unknown_around, known.clues_around(cell)))
        queue += sorted(joined - region)
        region |= joined
        if known.effort.spend(40):
            yield known.effort.progress
        # Only a search that was given up can have left visited cells within reach.
        if len(region) > _LARGEST_REGION or not visited.isdisjoint(joined):
            visited |= region
            return None
    visited |= region
    return region


def _as_pocket(known: Knowledge, region: set[int], mines: int | None) -> Steps[Pocket | None]:
    rules = yield from rules_of(known, sorted(known.linked_clues(region)))
    if mines is None and region.difference(*(rule.cells for rule in rules)):
        return None
    try:
        ways = yield from arrangements(rules, region, mines, _MOST_ARRANGEMENTS, known.effort)
    except TooMuchWorkError:
        return None
    # Past the work cap, a cell that can be proven may have been left in doubt.
    all_vary = set().union(*ways) == region and not region.intersection(*ways)
    sealed = all_vary and (yield from _is_sealed(known, region, ways))
    return Pocket(tuple(sorted(region)), ways) if sealed else None


def _is_sealed(known: Knowledge, cells: Collection[int], ways: list[Mines]) -> Steps[bool]:
    """Check whether these arrangements agree on the total, and on every number outside them."""
    if len(set(map(len, ways))) > 1:
        return False
    neighbours = known.grid.neighbours
    outside = {near for cell in cells for near in neighbours(cell)}.difference(cells)
    for witness in sorted(outside):
        if known.states[witness] != MINED:
            seen = set(neighbours(witness))
            if len({len(seen.intersection(mines)) for mines in ways}) > 1:
                return False
            if known.effort.spend(10 + len(ways)):
                yield known.effort.progress
    return True

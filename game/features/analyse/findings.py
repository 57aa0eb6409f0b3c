"""Works out which cells are safe, for every total at once.

A set of mine counts is an integer with a bit for each count. For each group of cells this finds
the totals at which it can hold a mine. At any other total that fits, its cells are safe.
"""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from game.features.analyse.padding import Padded
from game.rules.grid import selector
from game.rules.partial import PartialPosition
from game.rules.position import HIDDEN
from game.solver.counting import Part, Ways
from game.solver.effort import Effort, set_of
from game.solver.knowledge import MINED, SAFE, UNKNOWN, ContradictionError, Knowledge, find_all
from game.solver.probability import Census, census_of, default_chances
from game.steps import Steps

_IS_UNKNOWN = selector(UNKNOWN)
_SAFE_FOR_EACH_MINE = 4
"""Rough odds suppose that one cell in five is a mine, as on an Expert board."""


class Findings(NamedTuple):
    """Cells are those of the board as it is seen."""

    safe: frozenset[int] = frozenset()
    """Safe at the total, or at every total if it is not known."""
    always_safe: frozenset[int] = frozenset()
    """Safe by the numbers alone."""
    mines: frozenset[int] = frozenset()
    """Mines by the numbers alone."""
    fitting: int = 0
    """The totals that fit the numbers."""
    with_a_move: int = 0
    """Those of them at which some cell is safe."""
    complete: bool = True
    """False past the work cap. There may then be more safe cells, and no totals are known."""
    suspect: int | None = None
    """If the numbers disagree, the cell of the padded board where that showed."""
    rough: tuple[float | None, ...] = ()
    """Each cell's chance of a mine, if the total is left out of account."""


class _Watched(Knowledge):
    suspect = 0

    def contradiction(self, clue: int) -> ContradictionError:
        self.suspect = clue
        return super().contradiction(clue)


def find(partial: PartialPosition, effort: Effort) -> Steps[Findings]:
    padded = Padded(partial)
    known = _Watched(padded.position, effort)
    try:
        yield from known.start()
        census = yield from census_of(known)
    except ContradictionError:
        return Findings(suspect=known.suspect)
    states, rough = yield from _by_numbers_alone(known, census)
    seen = bytes(padded.cropped(states))
    safe = frozenset((yield from set_of(find_all(seen, SAFE), effort)))
    mines = frozenset((yield from set_of(find_all(seen, MINED), effort)))
    found = Findings(safe, safe, mines, rough=tuple(padded.cropped(rough)))
    if census.tangled:
        yield from census.discard(effort)
        return found._replace(complete=False)

    fitting, mineable = yield from _totals(partial, padded, known, census)
    yield from census.discard(effort)
    with_a_move, at_the_total = fitting if safe else 0, set(safe)
    for cells, totals in mineable:
        with_a_move |= fitting & ~totals
        if partial.total is not None and not totals >> partial.total & 1:
            at_the_total |= yield from set_of(cells, effort)
        if effort.spend(5):
            yield effort.progress
    return found._replace(safe=frozenset(at_the_total), fitting=fitting, with_a_move=with_a_move)


def _by_numbers_alone(
    known: Knowledge, census: Census
) -> Steps[tuple[bytearray, list[float | None]]]:
    """Each cell's state and rough chance."""
    states, effort = known.states.copy(), known.effort
    rough = yield from default_chances(known, 1 / (1 + _SAFE_FOR_EACH_MINE))
    for part, ways in census.counted.items():
        most = max(ways)
        weights = {count: _SAFE_FOR_EACH_MINE ** (most - count) for count in ways}
        for group, mined, out_of in (yield from part.shares(weights, effort)):
            for cell in group.cells:
                if mined in (0, out_of):
                    states[cell], rough[cell] = (MINED, 1.0) if mined else (SAFE, 0.0)
                else:
                    rough[cell] = min(max(mined / out_of, 1e-9), 1 - 1e-9)
            if effort.spend(10):
                yield effort.progress
    return states, rough


def _totals(
    partial: PartialPosition, padded: Padded, known: Knowledge, census: Census
) -> Steps[tuple[int, list[tuple[Iterable[int], int]]]]:
    """The totals that fit, and for each group of seen cells, those at which it can hold a mine."""
    effort, counted = known.effort, census.counted
    interior = yield from _interior(known, counted)
    # Past a cut edge there is room for any number of mines.
    most = max(known.grid.size, partial.total or 0)
    room = most if partial.cut else interior.count(1)
    allowed = (2 << most) - 1
    if partial.total is None and min(partial.cells) >= HIDDEN:
        allowed -= 1  # No game is played without mines.

    # Parts mostly vary in the same few ways, so the sum of all the others is worked out once.
    spreads = Counter(_spread(ways) for ways in counted.values())
    fewest = known.states.count(MINED) + sum(map(min, counted.values()))
    touching = (yield from _sum_of(spreads.elements(), effort)) << fewest
    others = {}
    for spread in spreads:
        rest = yield from _sum_of((spreads - Counter([spread])).elements(), effort)
        others[spread] = _widened(rest, room)

    mineable: list[tuple[Iterable[int], int]] = []
    if 1 in (inside := bytes(padded.cropped(interior))):
        mineable.append((find_all(inside), _widened(touching << 1, room - 1)))
    for part, ways in counted.items():
        rest = others[_spread(ways)] << fewest - min(ways)
        for counts, cells in (yield from _counts_with_a_mine(part, effort)).items():
            if seen := [padded.inner(cell) for cell in cells if padded.is_seen(cell)]:
                mineable.append((seen, _plus(rest, counts)))
            if effort.spend(5 * len(cells) + counts.bit_count() * (2 + most // 1000)):
                yield effort.progress
    return _widened(touching, room) & allowed, mineable


def _interior(known: Knowledge, parts: Iterable[Part]) -> Steps[bytearray]:
    """A 1 for each unknown cell that touches no number."""
    interior = known.states.translate(_IS_UNKNOWN)
    for part in parts:
        for group, _edges in part.layers:
            for cell in group.cells:
                interior[cell] = 0
        if known.effort.spend(2 * part.size):
            yield known.effort.progress
    return interior


def _counts_with_a_mine(part: Part, effort: Effort) -> Steps[dict[int, list[int]]]:
    """Sort a part's cells by the counts that the part can have while they hold a mine."""
    reached = [{0: 1}]
    for _group, edges in part.layers:
        onward: dict[int, int] = {}
        for before, mines, after in edges:
            onward[after] = onward.get(after, 0) | reached[-1][before] << mines
        reached.append(onward)
        if effort.spend(4 + 2 * len(edges)):
            yield effort.progress
    ahead = dict.fromkeys(reached.pop(), 1)
    found: dict[int, list[int]] = {}
    for group, edges in reversed(part.layers):
        behind, counts = reached.pop(), 0
        earlier: dict[int, int] = {}
        for before, mines, after in edges:
            earlier[before] = earlier.get(before, 0) | ahead[after] << mines
            if mines:
                counts |= _plus(ahead[after] << mines, behind[before])
            if effort.spend(4 + behind[before].bit_count()):
                yield effort.progress
        found.setdefault(counts, []).extend(group.cells)
        ahead = earlier
    return found


def _spread(ways: Ways) -> int:
    """The counts that a part can hold, less the smallest."""
    return sum(1 << count for count in ways) >> min(ways)


def _sum_of(sets: Iterable[int], effort: Effort) -> Steps[int]:
    sums = 1
    for counts in sets:
        sums = _plus(sums, counts)
        if effort.spend(counts.bit_count() * (3 + sums.bit_length() // 1000)):
            yield effort.progress
    return sums


def _plus(many: int, few: int) -> int:
    """Every sum of a count from each set."""
    sums = 0
    while few:
        lowest = few & -few
        sums |= many << lowest.bit_length() - 1
        few ^= lowest
    return sums


def _widened(counts: int, room: int) -> int:
    """Each count with anything from 0 to `room` added."""
    added = 0
    while added < room:
        step = min(added + 1, room - added)
        counts |= counts << step
        added += step
    return counts

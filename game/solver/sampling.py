"""Draws a random layout that fits a position. Every such layout is equally likely.

It first draws the number of mines in each part, then an arrangement with that many, and then the
interior. Every weight is a whole number, so nothing is rounded.
"""

from collections.abc import Iterable
from itertools import compress
from math import inf
from random import Random

from game.rules import Layout
from game.rules.grid import selector
from game.solver.counting import Part, Ways, pick
from game.solver.effort import TooTangledError
from game.solver.knowledge import MINED, UNKNOWN, Knowledge
from game.solver.mine_total import binomials, joined
from game.solver.probability import census_of, wrong_total
from game.steps import Steps

_IS_UNKNOWN, _IS_MINED = selector(UNKNOWN), selector(MINED)
_NO_PART: Ways = {0: 1}


def sample(
    known: Knowledge, rng: Random, like: Layout | None = None, cap: float = inf
) -> Steps[Layout]:
    """Draw a layout. `known` must not be started yet, and may fix some cells as safe or mines.

    The layout `like` is kept wherever it fits. If that layout was uniformly random, so is the
    answer. `cap` limits the work of sharing out the total; counting the parts has a cap of its own.
    """
    effort = known.effort
    yield from known.start()
    counted, tangled = yield from census_of(known)
    if tangled:
        raise TooTangledError
    mined, interior = known.states.translate(_IS_MINED), known.states.translate(_IS_UNKNOWN)
    interior_size = interior.count(1) - sum(part.size for part in counted)
    counts = yield from _share_out(known, counted.values(), interior_size, rng, effort.spent + cap)
    for part, count in zip(counted, counts, strict=True):
        cells = [cell for group, _edges in part.layers for cell in group.cells]
        mines = [cell for cell in cells if like.mined[cell]] if like else []
        if not (like and len(mines) == count and _satisfies(like, part)):
            mines = yield from part.draw(count, rng, effort)
        for cell in cells:
            interior[cell] = 0
        for cell in mines:
            mined[cell] = 1
        yield from part.discard(effort)
    yield effort.progress
    fill(mined, interior, known.position.mines, rng, like)
    yield effort.progress
    return Layout(known.grid, mined)


def _share_out(
    known: Knowledge, parts: Iterable[Ways], interior_size: int, rng: Random, limit: float
) -> Steps[list[int]]:
    """Draw how many mines each part gets.

    The parts are combined in pairs to form a tree, and the total is then split from the top down.
    """
    effort, mines, parts = known.effort, known.mines_left, list(parts)
    # With only one count to choose from, its weight is needless, and slow to multiply.
    level = [ways if len(ways) > 1 else dict.fromkeys(ways, 1) for ways in parts] or [_NO_PART]
    levels = []
    while len(level) > 1:
        pairs = list(zip(level[::2], [*level[1::2], _NO_PART], strict=False))
        levels.append(pairs)
        level = []
        for left, right in pairs:
            level.append((yield from joined(left, right, effort, limit)))

    totals = {
        count: ways for count, ways in level[0].items() if 0 <= mines - count <= interior_size
    }
    if not totals:
        raise wrong_total(known)
    inside = yield from binomials(interior_size, mines - max(totals), mines - min(totals), effort)
    counts = [pick({count: ways * inside[mines - count] for count, ways in totals.items()}, rng)]
    for pairs in reversed(levels):
        halves: list[int] = []
        for (left, right), both in zip(pairs, counts, strict=False):
            own = pick({own: ways * right.get(both - own, 0) for own, ways in left.items()}, rng)
            halves += own, both - own
            if effort.spend(20 + 4 * len(left)):
                yield effort.progress
        counts = halves
    return counts[: len(parts)]


def _satisfies(layout: Layout, part: Part) -> bool:
    return all(
        sum([layout.mined[cell] for group in groups for cell in group.cells]) == part.needs[clue]
        for clue, groups in part.groups.items()
    )


def fill(
    mined: bytearray, interior: bytearray, total: int, rng: Random, like: Layout | None
) -> None:
    """Make up the total in the interior, by adding mines at random or by taking some away."""
    size, inside = len(mined), int.from_bytes(interior)
    kept = inside & int.from_bytes(like.mined) if like else 0
    mined[:] = (int.from_bytes(mined) | kept).to_bytes(size)
    missing = total - mined.count(1)
    candidates = (inside ^ kept if missing > 0 else kept).to_bytes(size)
    for cell in rng.sample(list(compress(range(size), candidates)), abs(missing)):
        mined[cell] ^= 1

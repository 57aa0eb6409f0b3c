"""Finds a minimal set of clues that proves a cell."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.solver.counting import split
from game.solver.knowledge import SAFE, UNKNOWN, Knowledge
from game.solver.mine_total import possible_counts
from game.steps import Steps

_CHAIN_LENGTHS = (6, 12, 24, 48, 96)
_MOST_WITH_THE_TOTAL = 96
_CHECK_CAP = 20_000


class Evidence(NamedTuple):
    cell: int
    state: int
    clues: tuple[int, ...]
    total: bool = False
    """Whether the count of mines left is needed as well."""


def gather(
    seen: Knowledge, cell: int, state: int, *, use_total: bool = True
) -> Steps[Evidence | None]:
    """Find clues that prove a cell whose state is known. Return None if it takes too many."""
    linked = linked_to(seen, cell, _CHAIN_LENGTHS[-1])
    if seen.effort.spend(40 * len(linked)):
        yield seen.effort.progress
    for length in _CHAIN_LENGTHS:
        chain = Evidence(cell, state, tuple(linked[:length]))
        if (yield from holds(seen, chain)):
            return (yield from trimmed(seen, chain, chain.clues))
        if length >= len(linked):
            break

    if use_total and len(seen.tallies) - seen.tallies.count(0) <= _MOST_WITH_THE_TOTAL:
        others = sorted(set(seen.live_clues()) - set(linked))
        count = Evidence(cell, state, (*linked, *others), total=True)
        if (yield from holds(seen, count)):
            return (yield from trimmed(seen, count, count.clues))
    return None


def trimmed(seen: Knowledge, evidence: Evidence, doubtful: Sequence[int]) -> Steps[Evidence]:
    """Drop each of the `doubtful` clues that the proof can do without, trying the last first."""
    for clue in reversed(doubtful):
        fewer = evidence._replace(clues=tuple(kept for kept in evidence.clues if kept != clue))
        if (yield from holds(seen, fewer)):
            evidence = fewer
    return evidence


def linked_to(seen: Knowledge, cell: int, most: int) -> list[int]:
    """The clues round a cell, then those that share a cell with them, and so on outwards."""
    clues = seen.clues_around(cell)
    for clue in clues:
        if len(clues) >= most:
            break
        clues.extend(sorted(seen.linked_clues(seen.unknown_around(clue)).difference(clues)))
    return clues[:most]


def forced_by(seen: Knowledge, clues: Iterable[int]) -> Steps[dict[int, int]]:
    """The cells that these clues prove without the total, as far as a little work shows."""
    forced: dict[int, int] = {}
    for part in (yield from split(seen, clues)):
        yield from part.trace(seen.effort, _CHECK_CAP)
        forced |= yield from part.forced(seen.effort)
    return forced


def holds(seen: Knowledge, evidence: Evidence) -> Steps[bool]:
    if not evidence.total:
        return evidence.cell in (yield from forced_by(seen, evidence.clues))

    # Suppose the opposite, and see whether the total can still be met.
    supposed = int(evidence.state == SAFE)
    interior, mines = seen.states.count(UNKNOWN) - 1, seen.mines_left - supposed
    all_ways = []
    for part in (yield from split(seen, evidence.clues)):
        part.suppose(evidence.cell, supposed)
        if not (yield from part.trace(seen.effort, _CHECK_CAP)):
            return False
        ways = yield from part.count(seen.effort, _CHECK_CAP)
        if ways is None:
            return False
        all_ways.append(ways)
        interior -= sum(len(group.cells) for group, _edges in part.layers)
    _counts, totals = yield from possible_counts(all_ways, mines, interior, seen.effort)
    return not totals

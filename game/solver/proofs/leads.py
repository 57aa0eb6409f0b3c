"""Finds the easy deductions: those from one number, from two, and from a row such as 1-2-1."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from game.solver.knowledge import MINED, SAFE, Knowledge, Overlap
from game.solver.proofs.evidence import Evidence
from game.solver.proofs.patterns import ROWS, Pattern, mines_of_row, name_overlap
from game.steps import Steps

_EASE = {pattern: rank for rank, pattern in enumerate(Pattern)}


class Lead(NamedTuple):
    """A cell and the clues that prove it, before the steps of the proof have been worked out."""

    evidence: Evidence
    pattern: Pattern = Pattern.CHAIN
    """The likely pattern. The finished proof may be given another."""

    @property
    def ease(self) -> int:
        return _EASE[self.pattern]


Finder = Callable[[Knowledge, int], Iterator[Lead]]
Wanted = Callable[[int, int], bool]
"""Whether it is worth knowing that a cell is in a state."""


def one_clue(known: Knowledge, clue: int) -> Iterator[Lead]:
    if known.need(clue) in (0, len(cells := known.unknown_around(clue))):
        mined = known.need(clue)
        state, pattern = (MINED, Pattern.ALL_MINES) if mined else (SAFE, Pattern.ALL_SAFE)
        for cell in cells:
            yield Lead(Evidence(cell, state, (clue,)), pattern)


def two_clues(known: Knowledge, clue: int) -> Iterator[Lead]:
    for overlap in true_pairs(known, clue):
        pattern, clues = name_overlap(known, overlap)
        mines, safe = overlap.mines, overlap.safe
        if pattern in ROWS:
            mines = mines_of_row(known, clues)
            safe = {cell for each in clues for cell in known.unknown_around(each)} - mines
        for state, cells in ((SAFE, safe), (MINED, mines)):
            for cell in sorted(cells):
                yield Lead(Evidence(cell, state, clues), pattern)


def two_clues_then_one(known: Knowledge, clue: int) -> Iterator[Lead]:
    """Find the safe cells round a third number, once a pair of numbers has supplied its mines."""
    for overlap in true_pairs(known, clue):
        for third in sorted(known.linked_clues(overlap.mines)):
            cells = set(known.unknown_around(third))
            if known.need(third) == len(cells & overlap.mines):
                clues = overlap.lesser, overlap.greater, third
                for cell in sorted(cells - overlap.mines):
                    yield Lead(Evidence(cell, SAFE, clues))


def true_pairs(known: Knowledge, clue: int) -> list[Overlap]:
    """List this clue's overlaps in which neither number settles anything by itself."""
    return [
        overlap
        for overlap in known.overlaps(clue)
        if all(0 < known.need(each) < len(known.unknown_around(each)) for each in overlap[:2])
    ]


def easiest_to(known: Knowledge, cell: int) -> Steps[Lead | None]:
    for finder in (one_clue, two_clues):
        leads: list[Lead] = []
        for clue in known.clues_around(cell):
            leads += (lead for lead in finder(known, clue) if lead.evidence.cell == cell)
            if known.effort.spend(150):
                yield known.effort.progress
        if leads:
            return min(leads, key=lambda lead: lead.ease)
    return None


def nearest(known: Knowledge, finder: Finder, wanted: Wanted, near: int) -> Steps[Lead | None]:
    distance, effort = known.grid.distance, known.effort
    clues = known.decisive_clues() if finder is one_clue else known.live_clues()

    def rank(lead: Lead) -> tuple[int, int, int]:
        return distance(lead.evidence.cell, near), lead.ease, lead.evidence.state

    best = None
    for clue in (yield from by_distance(known, clues, near)):
        # A cell that is proven touches a clue that proves it, unless a third clue follows.
        if best and distance(clue, near) > rank(best)[0] + 1:
            break
        for lead in finder(known, clue):
            if wanted(*lead.evidence[:2]) and (not best or rank(lead) < rank(best)):
                best = lead
        if effort.spend(150):
            yield effort.progress
    return best


def by_distance(known: Knowledge, cells: Iterable[int], near: int) -> Steps[list[int]]:
    """Sort the cells by distance. This uses buckets, because one call of `sorted` cannot yield."""
    rings: dict[int, list[int]] = {}
    for cell in cells:
        rings.setdefault(known.grid.distance(cell, near), []).append(cell)
        if known.effort.spend(5):
            yield known.effort.progress
    return [cell for distance in sorted(rings) for cell in rings[distance]]

"""Turns the clues that prove a cell into a `Proof`: the obvious mines, the steps and a name."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from game.rules import Grid
from game.solver.knowledge import MINED, SAFE, Knowledge, find_all
from game.solver.proofs.derivation import Derivation, is_obvious
from game.solver.proofs.evidence import Evidence, forced_by, holds, linked_to, trimmed
from game.solver.proofs.leads import Lead, true_pairs
from game.solver.proofs.patterns import CORNERS, ROWS, Pattern, name_pair, name_triple
from game.solver.proofs.proof import Clue, Group, Proof, Step, StepKind
from game.solver.proofs.visible_state import VisibleState, copy_of
from game.steps import Steps

_SHOWN_PAST_THE_CAP = 6
_MOST_TRIMMED = 12
"""With more numbers than this, none is tested for being needless, as each test is a full count."""


def write_up(visible: VisibleState, lead: Lead) -> Steps[Proof]:
    core, mined = lead.evidence, lead.evidence.state == MINED
    shape = lead.pattern if lead.pattern in ROWS else _triple(visible.plain, core)
    whole = shape in ROWS or shape in CORNERS
    showing = yield from _obvious_clues(visible, core, whole=whole)
    given = copy_of(visible.seen)
    steps = yield from _read_off(given, showing)

    if not whole:
        shape = _triple(given, core)
    also: Iterable[int] = ()
    if whole or shape is Pattern.BETWEEN or (len(core.clues) == 2 and not core.total):
        also = yield from forced_by(given, core.clues)
    derivation = yield from Derivation.of(given, core)
    derived = yield from derivation.steps_to(core.cell, mined=mined, also=also, before=len(steps))
    if not derived:
        return past_the_cap(visible, core.cell, core.state)

    if core.total:
        shape = _name_count(visible.plain, lead)
    direct = derived
    if len(derived) > 1 and set(also) - {core.cell}:
        direct = yield from derivation.steps_to(core.cell, mined=mined, named=True)
    pattern = shape or _name(given, derived)
    proof = _assembled(given.grid, core, pattern, steps, derived)
    if not direct:
        return proof
    opening = _used_by(direct, steps, given.grid) if also else steps
    shortcut = _assembled(given.grid, core, pattern, opening, _without_repeats(direct))
    return proof if shortcut == proof else proof._replace(shortcut=shortcut)


def _without_repeats(steps: list[Step]) -> list[Step]:
    """Drop each step that states a group again, as when two counts add up the same group."""
    kept = []
    scopes: list[set[Group | None]] = [set()]
    for step in steps:
        if step.kind is StepKind.SUPPOSE:
            scopes.append(scopes[-1].copy())
        elif step.kind is StepKind.THEREFORE:
            scopes.pop()
        if step.claim is None or step.settles or step.claim not in scopes[-1]:
            kept.append(step)
        scopes[-1].add(step.claim)
    return kept


def _assembled(
    grid: Grid, core: Evidence, pattern: Pattern, opening: list[Step], derived: list[Step]
) -> Proof:
    steps = (*opening, *derived)
    read = dict.fromkeys(clue for step in steps for clue in step.clues)
    obvious = len(opening) + len(list(takewhile(is_obvious, derived[:-1])))
    return Proof(grid, core.cell, core.state == MINED, pattern, tuple(read), steps, obvious)


def _used_by(derived: list[Step], opening: list[Step], grid: Grid) -> list[Step]:
    """Keep the opening steps that find a mine beside a number which is read later."""
    read = [clue for step in derived for clue in step.clues]
    kept: list[Step] = []
    for step in reversed(opening):
        mines = step.claim.cells if step.claim else ()
        if any(mine in grid.neighbours(clue) for mine in mines for clue in read):
            kept.insert(0, step)
            read += step.clues
    return kept


def past_the_cap(visible: VisibleState, cell: int, state: int) -> Proof:
    """Return a proof without steps, for a cell whose steps would take too much work to find."""
    nearest = linked_to(visible.plain, cell, _SHOWN_PAST_THE_CAP)
    return Proof(visible.plain.grid, cell, state == MINED, None, tuple(nearest))


def _obvious_clues(visible: VisibleState, core: Evidence, *, whole: bool) -> Steps[list[int]]:
    """The numbers that show those of the obvious mines that the proof needs."""
    if visible.obvious[core.cell]:
        return []
    showing = doubtful = yield from visible.showing_beside(core.clues)
    if not core.total and (whole or len(core.clues) == 1):
        return showing
    evidence = core._replace(clues=(*core.clues, *showing))
    if core.total and not (yield from holds(visible.seen, evidence)):
        showing = doubtful = yield from visible.showing(find_all(visible.obvious))
        evidence = core._replace(clues=(*core.clues, *showing))
        if len(showing) > _MOST_TRIMMED:
            return showing
    evidence = yield from trimmed(visible.seen, evidence, doubtful)
    return list(evidence.clues[len(core.clues) :])


def _read_off(known: Knowledge, full_clues: Iterable[int]) -> Steps[list[Step]]:
    """Learn the mines round each of these numbers, in a step for each."""
    steps = []
    for clue in full_clues:
        cells = tuple(sorted(known.unknown_around(clue)))
        read = Clue(clue, known.position.cells[clue], len(cells))
        steps.append(Step(StepKind.CLUE, Group(cells, len(cells), len(cells)), read))
        known.learn(cells, MINED)
        if known.effort.spend(60):
            yield known.effort.progress
    return steps


def _triple(known: Knowledge, core: Evidence) -> Pattern | None:
    """Name the pattern of three clues, unless one or two of them already prove something."""
    clues = core.clues
    if len(clues) != 3 or core.total:
        return None
    for clue in clues:
        if known.need(clue) in (0, len(known.unknown_around(clue))):
            return None
        if any({pair.lesser, pair.greater} <= set(clues) for pair in true_pairs(known, clue)):
            return None
    return name_triple(known, clues)


def _name_count(plain: Knowledge, lead: Lead) -> Pattern:
    if not lead.evidence.clues:
        return Pattern.ALL_FOUND
    interior = not plain.clues_around(lead.evidence.cell)
    return Pattern.COUNT_INTERIOR if interior else Pattern.COUNT_FRONTIER


def _name(known: Knowledge, steps: Sequence[Step]) -> Pattern:
    """Name a proof after its one hard part, ignoring single numbers before it and after it."""
    if any(step.kind is StepKind.SUPPOSE for step in steps):
        return Pattern.SUPPOSITION
    hard = [step for step in steps if step.kind is not StepKind.CLUE]
    if not hard:
        return Pattern.ALL_MINES if is_obvious(steps[-1]) else Pattern.ALL_SAFE
    for step in steps[: steps.index(hard[0])]:
        if step.claim:
            known.learn(step.claim.cells, MINED if step.claim.mined else SAFE)
    clues = tuple(dict.fromkeys(clue for step in hard for clue in step.clues))
    for pair in true_pairs(known, clues[0]):
        if {pair.lesser, pair.greater} == set(clues):
            return name_pair(known, pair)
    return _triple(known, Evidence(0, SAFE, clues)) or Pattern.CHAIN

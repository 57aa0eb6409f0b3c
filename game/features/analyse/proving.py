"""Finds the proof of a safe cell. It uses no total that is unknown, and trusts no cut edge."""

from collections.abc import Set
from typing import NamedTuple

from game.features.analyse.findings import Findings
from game.features.analyse.padding import Padded
from game.rules import Position
from game.rules.partial import PartialPosition
from game.rules.position import FLAG, HIDDEN
from game.solver.effort import Effort, set_of
from game.solver.knowledge import MINED, OPEN, SAFE, Knowledge
from game.solver.proofs import leads
from game.solver.proofs.evidence import gather
from game.solver.proofs.proof import Proof
from game.solver.proofs.prover import Prover
from game.solver.proofs.visible_state import VisibleState
from game.solver.proofs.write_up import past_the_cap, write_up
from game.steps import Steps

_TRIED = 8


class Proven(NamedTuple):
    cell: int
    """The safe cell, on the board as it is seen."""
    proof: Proof
    board: Position
    """The board whose cells the proof names."""


def prove(partial: PartialPosition, found: Findings, among: Set[int], near: int) -> Steps[Proven]:
    """Prove the easiest of these safe cells."""
    if partial.whole:
        position = partial.position()
        prover = yield from Prover.of(position)
        proof = yield from prover.simplest(near)
        if proof is None or proof.cell not in among:
            proof = yield from _simplest_of(prover, among, near)
        return Proven(proof.cell, proof, position)
    if not (plain := among & found.always_safe):
        return (yield from _with_a_total_and_cut_edges(partial, among, near))

    flags = [cell for cell in found.mines if partial.cells[cell] == FLAG]
    proof = yield from _without_total(_away_from_cuts(partial), flags, plain, near)
    if proof.steps or not partial.cut:
        return Proven(proof.cell, proof, partial.position())
    padded = Padded(partial)
    known, outer = Knowledge(padded.position, Effort()), padded.outer
    safe = yield from set_of(map(outer, plain), known.effort)
    proof = yield from _without_total(known, [*map(outer, flags)], safe, outer(near))
    return Proven(padded.inner(proof.cell), proof, padded.position)


def _simplest_of(prover: Prover, among: Set[int], near: int) -> Steps[Proof]:
    proof = yield from prover.simplest_of(dict.fromkeys(sorted(among), SAFE), near)
    assert proof is not None
    return proof


def _away_from_cuts(partial: PartialPosition) -> Knowledge:
    """Knowledge in which a number on a cut edge is open but says nothing."""
    known = Knowledge(partial.position(), Effort())
    width, size = partial.grid.width, partial.grid.size
    edges = {
        "t": range(width),
        "r": range(width - 1, size, width),
        "b": range(size - width, size),
        "l": range(0, size, width),
    }
    for edge in partial.cut:
        for cell in edges[edge]:
            if known.states[cell] == OPEN:
                known.position.cells[cell] = HIDDEN
    return known


def _without_total(seen: Knowledge, flags: list[int], among: Set[int], near: int) -> Steps[Proof]:
    for cell in flags:
        seen.states[cell] = MINED
    yield from seen.survey()
    visible = VisibleState(seen)
    yield from visible.take_obvious_mines()
    plain = visible.plain
    for finder in (leads.one_clue, leads.two_clues, leads.two_clues_then_one):
        if lead := (yield from leads.nearest(plain, finder, lambda at, _state: at in among, near)):
            return (yield from write_up(visible, lead))
    cells = yield from leads.by_distance(plain, sorted(among), near)
    gathered = []
    for cell in cells[:_TRIED]:
        if evidence := (yield from gather(plain, cell, SAFE, use_total=False)):
            gathered.append(evidence)  # noqa: PERF401 - a comprehension cannot yield
    for evidence in sorted(gathered, key=lambda each: len(each.clues)):
        if (proof := (yield from write_up(visible, leads.Lead(evidence)))).steps:
            return proof
    return past_the_cap(visible, cells[0], SAFE)


def _with_a_total_and_cut_edges(
    partial: PartialPosition, among: Set[int], near: int
) -> Steps[Proven]:
    """The total is then only a limit, so the board is given room for every mine past the cut."""
    shortest = min(partial.grid.width, partial.grid.height)
    padded = Padded(partial, depth=2 + (partial.total or 0) // shortest)
    prover = yield from Prover.of(padded.position)
    safe = yield from set_of(map(padded.outer, among), prover.known.effort)
    proof = yield from _simplest_of(prover, safe, padded.outer(near))
    return Proven(padded.inner(proof.cell), proof, padded.position)

"""Judges a dig as the answer to an exercise. It is right only if it was provably safe."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules import Position
from game.solver.knowledge import MINED, SAFE, Knowledge
from game.solver.proofs.evidence import forced_by, linked_to
from game.solver.proofs.proof import Proof
from game.solver.proofs.prover import Prover
from game.steps import Steps

_WINDOWS = (6, 12, 24, 48)
"""How many numbers round a cell are read together, where the board is too tangled to count."""


class Answer(NamedTuple):
    position: Position
    """The position before the dig."""
    cell: int
    """The cell that was dug. For a chord, it is the riskiest of the cells."""
    risk: float
    proof: Proof | None
    """The proof that the cell is safe, or a mine. It is None for a guess."""
    doubtful: tuple[int, ...] = ()
    """For a guess: each dug cell that may be a mine. `risk` is that of `cell` alone."""
    exact: bool = True
    """False for a guess past the work cap: its risk is an estimate, and a proof may exist."""

    @property
    def right(self) -> bool:
        return not self.risk


def examine(position: Position, dug: Sequence[int]) -> Steps[Answer]:
    position = position.copy()
    prover = yield from Prover.of(position)
    odds = yield from prover.odds()
    risks = {cell: odds.chances[cell] or 0.0 for cell in dug}
    for cell in () if odds.exact else dug:
        # A hint can prove what the estimate leaves in doubt, so an answer must be able to as well.
        if 0 < risks[cell] < 1:
            state = yield from _shown_nearby(prover.known, cell)
            risks[cell] = risks[cell] if state is None else float(state == MINED)
    cell = max(dug, key=risks.__getitem__)
    if 0 < (risk := risks[cell]) < 1:
        return Answer(position, cell, risk, None, tuple(filter(risks.get, dug)), odds.exact)
    return Answer(position, cell, risk, (yield from prover.prove(cell, MINED if risk else SAFE)))


def _shown_nearby(known: Knowledge, cell: int) -> Steps[int | None]:
    """Return the cell's state, if the numbers round it prove one."""
    for size in _WINDOWS:
        forced = yield from forced_by(known, linked_to(known, cell, size))
        if cell in forced:
            return forced[cell]
    return None

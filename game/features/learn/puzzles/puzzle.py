"""A puzzle is a position. Its answers, its proof and its rating all follow from that."""

from math import log2
from typing import NamedTuple

from game.errors import InputError
from game.features.learn.puzzles.ids import id_of, long_id_of, position_of
from game.rules import Layout, Position
from game.rules.position import FLAG
from game.solver.effort import Effort
from game.solver.knowledge import MINED, Knowledge, find_all
from game.solver.probability import probabilities
from game.solver.proofs.patterns import CORNERS, ROWS, Pattern
from game.solver.proofs.proof import Proof, StepKind
from game.solver.proofs.prover import Prover
from game.steps import Steps
from game.text import _

HARDEST = 2800

_BASE = 400
_PER_STEP = {
    StepKind.CLUE: 70,
    StepKind.BOUND: 50,
    StepKind.SHARE: 150,
    StepKind.COUNT: 380,
    StepKind.SUPPOSE: 300,
    StepKind.THEREFORE: 0,
}
_PER_DOUBLING_OF_CLUES = 260
_PER_DOUBLING_OF_DISTRACTION = 55
_REDUCED = 150
_AT_A_GLANCE = dict.fromkeys(ROWS, 550) | dict.fromkeys(CORNERS, 900)
"""Players know these by their shape, so the number of steps in the proof does not count."""


def rating_of(proof: Proof, clues_on_board: int) -> int:
    read = max(len(proof.focus), 1)
    if proof.pattern in _AT_A_GLANCE:
        reasoning: float = _AT_A_GLANCE[proof.pattern]
    else:
        reasoning = sum(_PER_STEP[step.kind] for step in proof.steps)
        reasoning += _PER_DOUBLING_OF_CLUES * log2(read)
    distraction = _PER_DOUBLING_OF_DISTRACTION * log2(1 + max(clues_on_board - read, 0))
    rating = _BASE + reasoning + distraction + _REDUCED * proof.reduced
    return min(10 * round(rating / 10), HARDEST)


class Puzzle(NamedTuple):
    position: Position
    safe: tuple[int, ...]
    """Every cell that the numbers and the total prove safe."""
    proof: Proof
    """The simplest proof of any of those cells."""
    pattern: Pattern
    rating: int
    layout: Layout | None = None
    """Only a long puzzle has one. It is played on until every safe cell is open."""

    @property
    def id(self) -> str:
        return long_id_of(self.position, self.layout) if self.layout else id_of(self.position)


class NoPuzzleError(InputError):
    """The numbers agree with each other, but the position is no use as a puzzle."""


def puzzle_named(text: str) -> Steps[Puzzle]:
    """Return the puzzle with this id, or raise an `InputError` that says what is wrong."""
    return (yield from puzzle_at(position_of(text)))


def puzzle_at(position: Position) -> Steps[Puzzle]:
    safe = yield from safe_cells(position)
    prover = yield from Prover.of(position)
    proof = yield from prover.simplest(near=0)
    if not (proof and (pattern := pattern_of(proof))):
        raise _too_tangled()
    seen = yield from as_flagged(position)
    rating = rating_of(proof, len(list(seen.live_clues())))
    return Puzzle(position, safe, proof, pattern, rating)


def pattern_of(proof: Proof) -> Pattern | None:
    """Name a puzzle's pattern.

    The prover treats obvious mines as a preliminary, but in a puzzle finding them can be the task.
    """
    finds_mines = proof.pattern is Pattern.ALL_SAFE and proof.obvious
    return Pattern.ALL_MINES if finds_mines else proof.pattern


def safe_cells(position: Position) -> Steps[tuple[int, ...]]:
    chances, exact = yield from probabilities(position)
    if not exact:
        raise _too_tangled()
    if any(chances[cell] != 1 for cell in find_all(position.cells, FLAG)):
        raise NoPuzzleError(
            _("This puzzle has a flag that the numbers don’t prove. Try another puzzle.")
        )
    safe = tuple(cell for cell, chance in enumerate(chances) if chance == 0)
    if not safe:
        raise NoPuzzleError(_("No cell in this puzzle is sure to be safe. Try another puzzle."))
    return safe


def as_flagged(position: Position) -> Steps[Knowledge]:
    """Return what a player knows if they trust the flags."""
    seen = Knowledge(position, Effort())
    for cell in find_all(position.cells, FLAG):
        seen.states[cell] = MINED
    yield from seen.survey()
    return seen


def _too_tangled() -> NoPuzzleError:
    return NoPuzzleError(_("This puzzle is too hard for the game to explain. Try another puzzle."))

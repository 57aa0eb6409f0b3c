"""Finds a hint: the easiest deduction nearest to the player, or else the best guess."""

from enum import StrEnum
from functools import partial
from typing import NamedTuple

from game.rules import Position
from game.rules.position import FLAG, OPENABLE
from game.solver.guessing.best_guess import Guess, best_guess
from game.solver.knowledge import SAFE
from game.solver.proofs.proof import Proof
from game.solver.proofs.prover import Prover
from game.steps import Steps


class HintKind(StrEnum):
    SAFE = "safe"
    MINE = "mine"
    GUESS = "guess"


class Hint(NamedTuple):
    kind: HintKind
    cell: int
    evidence: tuple[int, ...]
    """The numbers to highlight. With the flags that are proven right, they prove the cell."""
    chance: float
    exact: bool = True
    """False for a guess past the work cap: its chance is an estimate, and a proof may exist."""
    wrong_flag: bool = False
    proof: Proof | None = None
    guess: Guess | None = None
    """A hint has either a `proof` or a `guess`, never both."""
    obvious_mines: tuple[int, ...] = ()
    """The unflagged mines that a single number proves."""


def find_hint(position: Position, near: int, *, to_open: bool = False) -> Steps[Hint]:
    """For a position with a safe cell left. Raises `ContradictionError` if it finds one.

    With `to_open` it never stops at a mine, but goes on to a cell that can be opened.
    """
    prover = yield from Prover.of(position, past_obvious=to_open)
    wrong = dict.fromkeys((yield from prover.wrong_flags()), SAFE)
    proof = (yield from prover.simplest_of(wrong, near)) or (
        yield from prover.simplest(near, mines_too=not to_open)
    )
    if proof is None:
        odds = yield from prover.odds()
        guess = yield from best_guess(position, odds, near, prover.known.effort)
        chance = odds.chances[guess.cell] or 0.0
        hint = Hint(HintKind.GUESS, guess.cell, (), chance, odds.exact, guess=guess)
    else:
        kind = HintKind.MINE if proof.mined else HintKind.SAFE
        flagged = position.cells[proof.cell] == FLAG
        hint = Hint(kind, proof.cell, proof.evidence, float(proof.mined), True, flagged, proof)  # noqa: FBT003
    return hint._replace(obvious_mines=prover.obvious_mines)


def first_tap(position: Position, near: int) -> int:
    """Choose where to start on a board with nothing open: at `near`, if that can be opened."""
    grid, cells = position.grid, position.cells
    if near in grid.holes:
        playable = (cell for cell in range(grid.size) if cell not in grid.holes)
        near = min(playable, key=partial(grid.distance, near))
    openable = (cell for cell, look in enumerate(cells) if look in OPENABLE)
    return next(openable, near) if cells[near] == FLAG else near


def has_safe_move(position: Position) -> Steps[bool | None]:
    """Whether some covered cell is sure to be safe. None if the work cap leaves that unknown.

    Flags are not trusted, so the safe cell may have one on it.
    """
    prover = yield from Prover.of(position)
    if SAFE in prover.known.states:
        return True
    odds = yield from prover.odds()
    if 0 in odds.chances:
        return True
    if odds.exact:
        return False
    return True if (yield from prover.simplest(0)) else None

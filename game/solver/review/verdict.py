"""Judges a move by what the player could see: it was safe, a blunder or a guess."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from enum import StrEnum
from math import nextafter
from typing import NamedTuple

from game.rules import Position
from game.rules.position import FLAG
from game.solver.effort import Effort, TooTangledError
from game.solver.guessing.pockets import Pocket, pockets
from game.solver.knowledge import MINED, SAFE, ContradictionError, Knowledge
from game.solver.probability import Odds, odds_from
from game.solver.proofs.proof import Proof
from game.solver.proofs.prover import Prover
from game.solver.search import search, sparing
from game.steps import Steps

_TIE = 1e-9


class VerdictKind(StrEnum):
    """The values are those of `[data-verdict]`."""

    SAFE = "safe"
    """Every cell was provably safe."""
    MINE = "provable"
    """It hit a mine in every layout that fits."""
    NEEDLESS = "needless"
    """A guess while a safe cell existed."""
    FORCED = "forced"
    """A guess while no cell was safe, or a guess in a pocket, which can never be avoided."""


class Verdict(NamedTuple):
    kind: VerdictKind
    cell: int
    """The riskiest of the opened cells that earn this verdict."""
    chance: float = 0.0
    """The chance of hitting a mine. For a chord, that means any mine."""
    alternative: int | None = None
    """For a guess: a safe cell, or else a safer guess. None if there was nothing better."""
    best_chance: float = 0.0
    """For a guess: the lowest chance on the board, or in its `pocket`."""
    proof: Proof | None = None
    """The proof that `cell` is a mine, `alternative` is safe, or a chord's flag is wrong."""
    exact: bool = True
    """False past the work cap: the chances are estimates, and a proof may have been missed."""
    pocket: Pocket | None = None
    """For a forced guess: the pocket that made it so."""
    one_of: tuple[int, ...] = ()
    """The possible mines of a chord that had to lose, although no one cell had to be a mine."""

    @property
    def in_doubt(self) -> bool:
        """Whether it is called forced only because the work cap may hide a safe cell."""
        return self.kind is VerdictKind.FORCED and not self.exact and not self.pocket


def judge(position: Position, opened: Sequence[int], like: bytes | None = None) -> Steps[Verdict]:
    """Judge a move. `position` is from before it, and `opened` lists the covered cells it digs.

    A chord is judged by all the cells that it opens, whichever of them held a mine. Passing the
    true layout as `like` speeds up the search that is used past the work cap.
    """
    verdict = yield from judge_without_proof(position, opened, like)
    if verdict.one_of:
        return verdict._replace(proof=(yield from _against_a_flag(position, opened)))
    if verdict.kind is VerdictKind.MINE:
        prover = yield from Prover.of(position)
        return verdict._replace(proof=(yield from prover.prove(verdict.cell, MINED)))
    if verdict.kind is VerdictKind.NEEDLESS and verdict.alternative is not None:
        prover = yield from Prover.of(position)
        proof = (yield from prover.simplest(verdict.cell)) or (
            yield from prover.prove(verdict.alternative, SAFE)
        )
        return verdict._replace(alternative=proof.cell, proof=proof)
    return verdict


def _against_a_flag(position: Position, opened: Sequence[int]) -> Steps[Proof | None]:
    """Prove one of a chord's flags wrong. None means each could be right, but not all together."""
    prover, neighbours = (yield from Prover.of(position)), position.grid.neighbours
    chances = (yield from prover.odds()).chances
    for clue in neighbours(opened[0]):
        for cell in neighbours(clue) if position.chord_targets(clue) == list(opened) else ():
            if position.cells[cell] == FLAG and chances[cell] == 0:
                return (yield from prover.prove(cell, SAFE))
    return None


def kind_of_dig(position: Position, opened: Sequence[int]) -> Steps[VerdictKind | None]:
    """Classify a dig by the odds alone, without a proof. None means that the work cap was hit."""
    verdict = yield from _by_the_odds(position, opened)
    return None if verdict.in_doubt else verdict.kind


def judge_without_proof(
    position: Position, opened: Sequence[int], like: bytes | None = None
) -> Steps[Verdict]:
    """Judge a move as `judge` does, but leave out the proof, which is slow to find."""
    verdict = yield from _by_the_odds(position, opened)
    if not verdict.exact:
        with suppress(TooTangledError):
            if (yield from search(sparing(position, opened), like)) is None:
                return _bound_to_lose(verdict.cell, opened)
    return verdict


def _bound_to_lose(riskiest: int, cells: Sequence[int]) -> Verdict:
    return Verdict(VerdictKind.MINE, riskiest, 1.0, one_of=tuple(cells) if len(cells) > 1 else ())


def _by_the_odds(position: Position, opened: Sequence[int]) -> Steps[Verdict]:
    known = Knowledge(position, Effort())
    yield from known.start()
    if any(known.states[cell] != SAFE for cell in opened):
        yield from known.follow_overlaps()
    if all(known.states[cell] == SAFE for cell in opened):
        return Verdict(VerdictKind.SAFE, opened[0])
    for cell in opened:
        if known.states[cell] == MINED:
            return Verdict(VerdictKind.MINE, cell, 1.0)

    odds = yield from odds_from(known)
    cell = max(opened, key=lambda cell: odds.chances[cell] or 0.0)
    chance = odds.chances[cell]
    if not chance:
        return Verdict(VerdictKind.SAFE, cell)
    if chance == 1:
        return Verdict(VerdictKind.MINE, cell, 1.0)
    guessed = sorted(
        filter(odds.chances.__getitem__, opened), key=lambda at: -(odds.chances[at] or 0.0)
    )
    risk = yield from _joint_risk(position, odds, guessed)
    if risk.chance == 1:
        return _bound_to_lose(cell, guessed)
    return (yield from _guess(position, odds, guessed, risk, known.effort))


class _Risk(NamedTuple):
    chance: float
    """The chance of hitting a mine. It is exactly 1 only if that is proven."""
    exact: bool


def _joint_risk(position: Position, odds: Odds, cells: Sequence[int]) -> Steps[_Risk]:
    """Work out the chance that any of these cells is a mine.

    The cells of a chord are not independent, so each adds its chance given that those before it are
    safe.
    """
    risk, exact = 0.0, odds.exact
    for taken, cell in enumerate(cells):
        if taken and odds.chances[cells[taken - 1]]:
            known = sparing(position, cells[:taken])
            try:
                yield from known.start()
                odds = yield from odds_from(known)
            except ContradictionError:
                return _Risk(1.0, exact=True)
        if odds.chances[cell] == 1:
            return _Risk(1.0, exact=True)
        risk += (1 - risk) * (odds.chances[cell] or 0.0)
        exact &= odds.exact
    return _Risk(min(risk, nextafter(1, 0)), exact)


def _guess(
    position: Position, odds: Odds, guessed: Sequence[int], risk: _Risk, effort: Effort
) -> Steps[Verdict]:
    """Judge a move that was a guess. `guessed` must be sorted with the riskiest cell first."""

    def chance(cell: int) -> float:
        return odds.chances[cell] or 0.0

    pocket_of: dict[int, Pocket] = {}
    for pocket in reversed((yield from pockets(position, odds, effort))):
        # A chord that was certain to hit a mine in the pocket does not count as a forced guess.
        if (within := set(guessed).intersection(pocket.cells)) and pocket.can_spare(within):
            pocket_of |= dict.fromkeys(within, pocket)
    avoidable = [cell for cell in guessed if cell not in pocket_of]
    cell = (avoidable or guessed)[0]
    rivals = _proven_safe(odds) if 0.0 in odds.chances else range(position.grid.size)
    best = yield from _safest(position, odds, rivals, cell, effort)

    if avoidable and not chance(best):
        return Verdict(VerdictKind.NEEDLESS, cell, risk.chance, best, exact=risk.exact)

    cell = guessed[0]
    excuse = None if avoidable else pocket_of[cell]
    if excuse and not odds.exact and set(guessed) <= set(excuse.cells):
        return _within(excuse, guessed)
    if excuse and (excuse.even or not odds.exact or not chance(best)):
        best = yield from _safest(position, odds, excuse.cells, cell, effort)
    else:
        excuse = None
    safer = None if risk.chance <= chance(best) * (1 + _TIE) else best
    return Verdict(
        VerdictKind.FORCED, cell, risk.chance, safer, chance(best), None, risk.exact, excuse
    )


def _within(pocket: Pocket, guessed: Sequence[int]) -> Verdict:
    """Judge a guess inside a pocket, whose odds are exact even where the board's are estimates."""
    ways, best = pocket.arrangements, min(pocket.cells, key=pocket.chance)
    risk = sum([not set(guessed).isdisjoint(mines) for mines in ways]) / len(ways)
    safer = best if pocket.chance(best) < risk else None
    cell = max(guessed, key=pocket.chance)
    return Verdict(VerdictKind.FORCED, cell, risk, safer, pocket.chance(best), pocket=pocket)


def _proven_safe(odds: Odds) -> Iterator[int]:
    cell = -1
    with suppress(ValueError):
        while True:
            yield (cell := odds.chances.index(0.0, cell + 1))


def _safest(
    position: Position, odds: Odds, cells: Iterable[int], near: int, effort: Effort
) -> Steps[int]:
    """Return the safest of the cells. Ties go to the nearest."""
    best, lowest, nearest = near, odds.chances[near] or 0.0, 0
    for cell in cells:
        chance = odds.chances[cell]
        if chance is not None and chance <= lowest * (1 + _TIE):
            distance = position.grid.distance(cell, near)
            if distance < nearest or chance < lowest * (1 - _TIE):
                best, lowest, nearest = cell, chance, distance
        if effort.spend(3):
            yield effort.progress
    return best

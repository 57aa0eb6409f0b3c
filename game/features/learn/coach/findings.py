"""Analyses one finished game: how each pattern went, and which moments deserve a drill."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from random import Random
from typing import NamedTuple

from game.features.learn.coach.excerpts import excerpt
from game.features.learn.coach.tallies import Tally, added
from game.features.learn.puzzles.generator import puzzle_near
from game.features.learn.puzzles.puzzle import Puzzle
from game.rules import Game
from game.rules.game import Underway
from game.rules.record import GameRecord
from game.solver.proofs.patterns import ONE_NUMBER, Pattern
from game.solver.proofs.proof import Proof
from game.solver.proofs.prover import Prover
from game.solver.review.decisions import Decision, review
from game.solver.review.verdict import judge
from game.steps import Steps

LONG_PAUSE_MS, LONG_PAUSE_PACES = 5000, 3
"""A pause is long if it lasts this many ms, and this many times the usual easy move."""
LONGEST_THOUGHT_MS = 60_000
"""A player who takes longer was probably away, so longer times are cut to this in averages."""


class Cause(StrEnum):
    """Why a drill was made. The values are stored, so they never change."""

    LOSS = "loss"
    PAUSE = "pause"


class Findings(NamedTuple):
    tallies: dict[Pattern, Tally]
    drills: list[tuple[Cause, Puzzle]]


def findings_of(record: GameRecord, *, only_the_loss: bool = False) -> Steps[Findings]:
    decisions = [] if only_the_loss else (yield from review(record))
    pauses = {each.played: each.reason.proof for each in _long_pauses(decisions)}
    drills = []
    game, turns = record.play()
    for played in range(len(record.events)):
        if (proof := pauses.get(played)) and game.layout:
            moment = Underway(game.layout, game.position)
            puzzle = (yield from excerpt(moment, proof)) or (yield from _stand_in(moment, proof))
            drills.append((Cause.PAUSE, puzzle))
        next(turns)
        yield played / len(record.events)
    if lost := (yield from _drill_for_loss(game)):
        drills.insert(0, (Cause.LOSS, lost))
    return Findings(added(_meetings(decisions)), drills)


def _meetings(decisions: Sequence[Decision]) -> Iterator[tuple[Pattern, Tally]]:
    """Yield each time that a pattern came up. Moves in a row from the same numbers count once."""
    last: set[int] = set()
    for decision in decisions:
        _cell, pattern, proof, verdict = decision.reason
        numbers = set(proof.focus) if proof else set()
        if verdict and verdict.proof and verdict.proof.pattern:
            yield verdict.proof.pattern, Tally(met=1, missed=1)
        elif pattern and not (numbers and numbers == last):
            yield pattern, Tally(met=1, took_ms=min(decision.took_ms, LONGEST_THOUGHT_MS))
        last = numbers


def _long_pauses(decisions: Sequence[Decision]) -> list[Decision]:
    """Find the long pauses before moves that need several numbers.

    A pause before an easy move was spent looking for it, and a drill cannot practise that.
    """
    easy = sorted(each.took_ms for each in decisions if each.reason.pattern in ONE_NUMBER)
    long_ms = max(LONG_PAUSE_MS, LONG_PAUSE_PACES * easy[(len(easy) - 1) // 2] if easy else 0)
    harder = (each for each in decisions if each.reason.pattern not in (None, *ONE_NUMBER))
    return [each for each in harder if each.took_ms >= long_ms]


def _drill_for_loss(game: Game) -> Steps[Puzzle | None]:
    """Make a drill of the pattern that was missed, or else of the nearest safe move."""
    before, move = game.before_loss, game.last_move
    if not (before and move and game.layout):
        return None
    safe_move = yield from (yield from Prover.of(before)).simplest(move.cell)
    if safe_move is None:
        return None
    moment = Underway(game.layout, before)
    missed = (yield from judge(before, before.dug_by(move))).proof or safe_move
    for proof in (missed, safe_move, safe_move._replace(pattern=None)):
        if puzzle := (yield from excerpt(moment, proof)):
            return puzzle
    return (yield from _stand_in(moment, missed))


def _stand_in(moment: Underway, proof: Proof) -> Steps[Puzzle]:
    """An easy puzzle of its pattern, for a proof that cannot be cut out. Every device agrees."""
    return puzzle_near(0, Random(bytes(moment.position.cells)), proof.pattern or Pattern.CHAIN)

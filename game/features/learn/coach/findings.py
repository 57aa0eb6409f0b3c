"""Analyses one finished game: how each pattern went, and which moments deserve a drill."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from random import Random
from typing import NamedTuple

from game.features.learn.coach.excerpts import excerpt
from game.features.learn.coach.tallies import Tally, added
from game.features.learn.puzzles.generator import puzzle_near
from game.features.learn.puzzles.puzzle import Puzzle, pattern_of
from game.rules import Game
from game.rules.game import Underway
from game.rules.moves import Event, Move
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


class Origin(NamedTuple):
    """How a drill relates to the game that it came from."""

    cause: Cause
    move: int | None = None
    """Which move lost the game or took so long, counting from 1. Older drills do not say."""
    own_board: bool = False
    """Whether the drill is known to be cut from the player's board, and not generated."""
    cell: int | None = None
    """Where the drill shows the mine that the player opened, if it does."""


class Findings(NamedTuple):
    tallies: dict[Pattern, Tally]
    drills: list[tuple[Origin, Puzzle]]


def findings_of(record: GameRecord, *, only_the_loss: bool = False) -> Steps[Findings]:
    decisions = [] if only_the_loss else (yield from review(record))
    pauses = {each.played: each.reason.proof for each in _long_pauses(decisions)}
    drills = []
    game, turns = record.play()
    for played in range(len(record.events)):
        if (proof := pauses.get(played)) and game.layout:
            origin = Origin(Cause.PAUSE, _moves_in(record.events[: played + 1]))
            drills.append((yield from _drill(Underway(game.layout, game.position), proof, origin)))
        next(turns)
        yield played / len(record.events)
    if lost := (yield from _drill_for_loss(game)):
        drills.insert(0, lost)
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


def _drill_for_loss(game: Game) -> Steps[tuple[Origin, Puzzle] | None]:
    """Make a drill of the pattern that the losing move missed, if there was a safe move."""
    before, move = game.before_loss, game.last_move
    if not (before and move and game.layout):
        return None
    safe_move = yield from (yield from Prover.of(before)).simplest(move.cell)
    if safe_move is None:
        return None
    dug = before.dug_by(move)
    missed = (yield from judge(before, dug)).proof
    proof = missed if missed and missed.pattern else safe_move
    mine = next(filter(game.layout.mined.__getitem__, dug), None)
    origin = Origin(Cause.LOSS, _moves_in(game.events))
    return (yield from _drill(Underway(game.layout, before), proof, origin, mine))


def _moves_in(events: Sequence[Event]) -> int:
    return sum(isinstance(event, Move) for event in events)


def _drill(
    moment: Underway, proof: Proof, origin: Origin, mine: int | None = None
) -> Steps[tuple[Origin, Puzzle]]:
    """Cut the proof out of the player's board or, failing that, generate one of its pattern."""
    if cut := (yield from excerpt(moment, proof, mine)):
        return origin._replace(own_board=True, cell=cut.cell), cut.puzzle
    rng = Random(bytes(moment.position.cells))  # Every device must make the same drill.
    return origin, (yield from puzzle_near(0, rng, pattern_of(proof) or Pattern.CHAIN))

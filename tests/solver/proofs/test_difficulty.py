from random import Random

import pytest

from game.features.learn.puzzles.puzzle import puzzle_named
from game.rules import Grid
from game.solver.knowledge import MINED, SAFE
from game.solver.proofs import derivation
from game.solver.proofs.difficulty import difficulty, most_alive
from game.solver.proofs.proof import Clue, Group, Proof, Step, StepKind
from game.solver.proofs.prover import Prover
from game.steps import finish
from tests.solver.proofs.proof_checker import (
    Board,
    FlawError,
    check_groups,
    check_proof,
    check_steps,
)
from tests.solver.proofs.test_proofs import scattered

GRID = Grid(10, 10)
A, B, C, D, E = (Group((cell, cell + 1), 1, 1) for cell in range(0, 50, 10))
RESULT = Group((99,), 0, 0)
ONE = Clue(55, 1, 1)


def share(claim, whole=ONE, source=ONE, shared=E):
    return Step(StepKind.SHARE, claim, whole, source, shared)


def proof_of(*steps):
    return Proof(Grid(10, 10), 99, False, None, (), steps)


def test_a_group_is_alive_from_the_step_that_makes_it_to_its_last_use():
    proof = proof_of(share(A), share(B), share(C, B, A, shared=A), share(RESULT, C))
    assert [proof.alive(at) for at in range(4)] == [(E, A), (A, E, B), (A, B, C), (C, E)]
    assert most_alive(proof.steps) == 3
    check_groups(proof)


def test_the_checker_refuses_a_fourth_group_and_one_that_nothing_uses():
    crowded = proof_of(share(A), share(B), share(C, B, A), share(RESULT, C))
    assert most_alive(crowded.steps) == 4
    with pytest.raises(FlawError, match="too many groups"):
        check_groups(crowded)
    with pytest.raises(FlawError, match="nothing uses"):
        check_groups(proof_of(share(A), share(RESULT)))


def test_a_count_may_add_up_any_number_of_groups():
    parts = A, B, C, D
    proof = proof_of(*map(share, parts), Step(StepKind.COUNT, RESULT, parts=parts))
    assert proof.alive(4) == parts
    assert most_alive(proof.steps) == 1
    check_groups(proof)


@pytest.mark.parametrize(
    "awkward", [Group((0, 1), 0, 1), Group((0, 2), 1, 1), Group((0, 1, 2, 3), 1, 1)]
)
def test_an_inexact_scattered_or_large_group_is_harder(awkward):
    plain, hard = ([share(group), share(RESULT, group)] for group in (A, awkward))
    assert difficulty(plain, GRID) < difficulty(hard, GRID)


def test_a_jump_across_the_board_is_harder():
    first, near, far = (Step(StepKind.CLUE, RESULT, Clue(cell, 1, 0)) for cell in (0, 1, 9))
    assert difficulty([first, near], GRID) < difficulty([first, far], GRID)


def test_one_supposition_inside_another_is_harder_than_two_in_a_row():
    opened, closed = Step(StepKind.SUPPOSE, RESULT), Step(StepKind.THEREFORE, RESULT)
    broken = Step(StepKind.CLUE, None, ONE)
    nested = [opened, opened, broken, closed, broken, closed]
    assert difficulty([opened, broken, closed] * 2, GRID) < difficulty(nested, GRID)


@pytest.mark.parametrize(
    "name", ["1760817le1t6396cs543ba5es3wnt6wswf", "1860d1dmjz6vgokcrsckyck55w99btwczksv8e"]
)
def test_a_supposition_is_preferred_to_fewer_steps_that_juggle_groups(name):
    puzzle = finish(puzzle_named(name))
    check_proof(puzzle.position, puzzle.proof)
    assert puzzle.proof.steps[0].kind is StepKind.SUPPOSE
    assert most_alive(puzzle.proof.steps) <= 2


@pytest.mark.parametrize("limit", [0, 1, 2])
def test_a_proof_over_the_limit_is_found_again_with_fewer_groups(monkeypatch, limit):
    """Few proofs go over the real limit, so a lower one puts the fallbacks to work."""
    monkeypatch.setattr(derivation, "MOST_ALIVE", limit)
    peaks = set()
    for seed in range(50):
        position = scattered(Random(seed))
        board, prover = Board(position), finish(Prover.of(position))
        flags = board.right_flags()
        for cell, mined in board.provable(board.covered).items():
            proof = finish(prover.prove(cell, MINED if mined else SAFE))
            check_steps(position, proof, flags)
            peaks.add(most_alive(proof.steps))
    assert max(peaks) == limit

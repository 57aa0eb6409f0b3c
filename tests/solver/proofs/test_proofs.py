import os
from random import Random

import pytest

from benchmarks.proofs import Tally, hints_of_game
from game.formats.mine import read_position
from game.rules import EXPERT, Grid, Layout, Position
from game.rules.position import FLAG, HIDDEN
from game.solver.hints import HintKind, find_hint
from game.solver.knowledge import MINED, SAFE
from game.solver.proofs import derivation
from game.solver.proofs.patterns import Pattern
from game.solver.proofs.proof import Group, StepKind
from game.solver.proofs.prover import Prover
from game.solver.proofs.step_text import StepText
from game.solver.review.words import plain_percent
from game.steps import finish
from game.ui.explain.hint_pages import hint_pages
from tests.solver.proofs.proof_checker import Board, FlawError, check_proof

SCALE = 20 if os.environ.get("SOAK") else 1
SUPPOSITION = "3x3x2 1HH HH1 H1H"


def position_of(text):
    return read_position(text.replace(" ", "\n")).position


def scattered(rng, grid=None):
    """Open cells strewn at random make far harder proofs than play does. Flags may be wrong."""
    grid = grid or Grid(rng.randint(3, 6), rng.randint(3, 6))
    cells = [cell for cell in range(grid.size) if cell not in grid.holes]
    mines = rng.sample(cells, round(len(cells) * rng.uniform(0.12, 0.4)))
    layout = Layout.from_mines(grid, mines)
    opening, flagging = rng.choice([0.25, 0.4, 0.6]), rng.choice([0, 0, 0.3])
    looks = [FLAG if rng.random() < flagging else HIDDEN for _ in layout.mined]
    for cell, mined in enumerate(layout.mined):
        if not mined and rng.random() < opening:
            looks[cell] = layout.numbers[cell]
    return Position(grid, len(mines), bytes(looks))


def test_every_provable_cell_gets_a_proof():
    kinds, patterns = set(), set()
    for seed in range(300 * SCALE):
        position = scattered(Random(seed))
        board, prover = Board(position), finish(Prover.of(position, past_obvious=seed % 2 == 0))
        flags = board.right_flags()
        for cell, mined in board.provable(board.covered).items():
            proof = finish(prover.prove(cell, MINED if mined else SAFE))
            assert (proof.cell, proof.mined) == (cell, mined)
            check_proof(position, proof, flags)
            words = list(map(StepText(proof, position.grid.xy).of, proof.steps))
            assert all(text.endswith(".") and "{" not in text for text in words)
            kinds.update(step.kind for step in proof.steps)
            patterns.add(proof.pattern)
    assert kinds == set(StepKind)
    assert patterns >= {"chain", "supposition", "count-interior", "count-frontier"}


def test_a_hint_leads_to_a_cell_that_can_be_opened_whenever_there_is_one():
    for seed in range(200 * SCALE):
        position = scattered(Random(-seed))
        board = Board(position)
        if len(board.covered) > position.mines:
            hint = finish(find_hint(position, 0, to_open=True))
            safe = {cell for cell, mined in board.provable(board.covered).items() if not mined}
            assert hint.kind is (HintKind.SAFE if safe else HintKind.GUESS)
            if safe:
                check_proof(position, hint.proof)


@pytest.mark.parametrize(
    ("text", "cell", "state"),
    [
        ("5x4x5 HHHH1 2H3H1 12210 H1H10", 1, SAFE),
        ("7x4x9 HH2HH2H H34H4H1 HHHHHH0 HH3H310", 22, SAFE),
        ("5x5x9 1H1HH HHH4H H33HH HHHHH HH211", 13, MINED),
    ],
)
def test_five_clues_take_twelve_steps_at_most_where_the_first_way_found_is_longer(
    text, cell, state
):
    position = position_of(text)
    proof = finish(finish(Prover.of(position)).prove(cell, state))
    check_proof(position, proof)
    assert len(proof.steps) <= 12


def test_no_hint_of_a_hard_or_evil_game_lacks_a_reason():
    tally = Tally()
    for seed in range(4 * SCALE):
        for position, hint in hints_of_game(EXPERT, seed):
            assert tally.add(position, hint) is None
    assert len(tally.patterns) >= 10


def test_past_the_work_cap_the_hint_is_true_and_says_that_it_has_no_steps(monkeypatch):
    monkeypatch.setattr(derivation, "WORK_CAP", 0)
    position = position_of(SUPPOSITION)
    hint = finish(find_hint(position, 8))
    assert Board(position).provable([hint.cell]) == {hint.cell: hint.kind is HintKind.MINE}
    assert (hint.proof.pattern, hint.proof.steps) == (None, ())
    _look, answer = hint_pages(hint, position.grid.xy, "", plain_percent)
    assert "too many steps to show why" in answer.detail


def without_step(proof, at):
    return proof._replace(steps=proof.steps[:at] + proof.steps[at + 1 :])


@pytest.mark.parametrize("text", [SUPPOSITION, "4x3x3 2HHH HH2H HHH1", "3x3x3 1HH HH1 HHH"])
def test_the_checker_misses_no_step(text):
    position = position_of(text)
    proof = finish(find_hint(position, 0)).proof
    check_proof(position, proof)
    assert len(proof.steps) > 1
    for at in range(len(proof.steps)):
        with pytest.raises(FlawError):
            check_proof(position, without_step(proof, at))


def test_the_checker_refuses_a_false_claim_a_spare_number_and_an_unproven_flag():
    position = position_of("3x3x2 111 HHH HHH")
    proof = finish(find_hint(position, 5)).proof
    (step,) = proof.steps
    check_proof(position, proof)

    false = step._replace(claim=Group((4, 5), 0, 0))
    with pytest.raises(FlawError, match="does not follow"):
        check_proof(position, proof._replace(steps=(false,)))

    position = position_of("7x2x2 H10001H 1100011")
    left, right = (finish(find_hint(position, near)).proof for near in (1, 5))
    both = left._replace(steps=right.steps + left.steps, evidence=right.evidence + left.evidence)
    with pytest.raises(FlawError, match="can spare"):
        check_proof(position, both)

    trusting = finish(find_hint(position_of("4x2x2 11HH 1FHH"), 2)).proof
    assert trusting.pattern is Pattern.ALL_SAFE
    with pytest.raises(FlawError, match="miscounts"):
        check_proof(position_of("4x2x2 H1HH HFHH"), trusting)

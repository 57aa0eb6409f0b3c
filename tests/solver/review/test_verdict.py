from random import Random

import pytest
from hypothesis import given, settings, strategies

from game.rules import BEGINNER, Action, Game, Move, Position, random_layout
from game.rules.position import FLAG, HIDDEN
from game.solver import probability
from game.solver.effort import Effort
from game.solver.guessing.pockets import pockets
from game.solver.probability import probabilities
from game.solver.proofs.pattern_names import pattern_idea
from game.solver.proofs.patterns import Pattern
from game.solver.review.verdict import VerdictKind, judge, kind_of_dig
from game.solver.review.words import plain_percent, verdict_text
from game.steps import finish
from tests.boards import layouts
from tests.solver.brute_force import position_of

ONE_TWO_ONE = "3x3x3 121 HHH HHH"
CORNER = "3x3x2 1HH HHH HHH"
# Two sure 50/50s, and a safe cell at the far end.
PAIRS = "2x7x2 11 HH 11 11 HH 11 H0"


def verdict_on(text, *opened):
    return finish(judge(position_of(text), opened))


def test_a_provable_mine_comes_with_its_evidence():
    verdict = verdict_on(ONE_TWO_ONE, 3)
    assert (verdict.kind, sorted(verdict.proof.evidence)) == (VerdictKind.MINE, [0, 1, 2])
    assert "prove it was a mine" in verdict_text(verdict)


def test_a_mine_behind_a_safe_cell_is_not_put_down_to_one_number():
    # The 3 shows the mines that fill the middle 2, which leaves the 1 a single cell.
    verdict = verdict_on("3x5x5 1HH 2HH 2HH 3HH 2HH", 1)
    proof = verdict.proof
    assert (proof.pattern, sorted(proof.focus)) == (Pattern.ALL_MINES, [0, 6])
    assert "The highlighted numbers prove" in verdict_text(verdict)
    assert pattern_idea(proof.pattern, proof) == pattern_idea(Pattern.CHAIN)


def test_a_number_that_is_said_to_touch_only_mines_does():
    said = relayed = 0
    for seed in range(30):
        game = Game(random_layout(BEGINNER, 40, Random(seed)))
        game.apply(Move(Action.OPEN, 40))
        position = game.position
        chances = finish(probabilities(position)).chances
        for cell in (cell for cell, chance in enumerate(chances) if chance == 1):
            verdict = finish(judge(position, [cell]))
            relayed += verdict.proof.relayed
            if "touched only" in verdict_text(verdict):
                (clue,) = verdict.proof.focus
                assert len(position.openable_around(clue)) == position.cells[clue]
                said += 1
    assert min(said, relayed) > 10


def test_a_mine_that_only_the_count_proves():
    verdict = verdict_on("3x3x6 1HH HHH HHH", 8)
    assert verdict.kind is VerdictKind.MINE
    assert verdict.proof.pattern is Pattern.COUNT_INTERIOR
    assert "Counting" in verdict_text(verdict)
    assert "mines that were left" in verdict_text(verdict)


def test_a_needless_guess_names_the_safe_cell():
    verdict = verdict_on("3x4x4 121 HHH HHH HHH", 6)
    assert (verdict.kind, verdict.alternative) == (VerdictKind.NEEDLESS, 4)
    assert (verdict.proof.cell, verdict.proof.mined) == (4, False)
    assert verdict.proof.evidence
    assert "33%, but the marked cell was sure to be safe" in verdict_text(verdict)


def test_a_guess_in_an_uneven_pocket_is_forced_too():
    verdict = verdict_on(ONE_TWO_ONE, 6)  # The safe cell touches all of the last row.
    assert (verdict.kind, verdict.pocket.cells) == (VerdictKind.FORCED, (6, 7, 8))
    assert "no other cell could help with these. Your risk was 33%" in verdict_text(verdict)


def test_a_forced_guess_is_set_beside_the_best_on_offer():
    verdict = verdict_on(CORNER, 1)
    assert verdict.kind is VerdictKind.FORCED
    assert verdict.alternative in (2, 5, 6, 7, 8)
    assert "33%" in verdict_text(verdict)
    assert "20%" in verdict_text(verdict)


def test_the_best_guess_has_no_alternative():
    verdict = verdict_on(CORNER, 8)
    assert (verdict.kind, verdict.alternative) == (VerdictKind.FORCED, None)
    assert "no other cell was safer" in verdict_text(verdict)


def test_a_chord_on_a_wrong_flag_is_judged_by_its_worst_cell():
    verdict = verdict_on("3x3x3 121 FFH HHH", 6, 5)
    assert (verdict.kind, verdict.cell) == (VerdictKind.MINE, 5)


def test_a_sure_fifty_fifty_is_forced_although_a_cell_elsewhere_is_safe():
    verdict = verdict_on(PAIRS, 2)
    assert verdict_on(PAIRS, 12).kind is VerdictKind.SAFE
    assert (verdict.kind, verdict.alternative) == (VerdictKind.FORCED, None)
    assert verdict.pocket.cells == (2, 3)
    assert "true 50/50" in verdict_text(verdict)


@pytest.mark.parametrize(
    ("opened", "kind"), [((2, 12), "forced"), ((2, 8), "forced"), ((2, 3), "provable")]
)
def test_a_chord_into_a_pocket_is_forced_unless_it_was_bound_to_lose(opened, kind):
    assert verdict_on(PAIRS, *opened).kind == kind


def test_past_the_work_cap_a_guess_is_not_called_forced(monkeypatch):
    monkeypatch.setattr(probability, "WORK_CAP", 0)
    monkeypatch.setattr(probability, "_SMALL_PART", 0)
    wide = "6x6x8 1HHHHH" + " HHHHHH" * 5
    text = verdict_text(verdict_on(wide, 1))
    assert "about" in text
    assert "forced" not in text
    assert finish(kind_of_dig(position_of(wide), [1])) is None


@settings(max_examples=300)
@given(layouts(7), strategies.integers(0, 2**32))
def test_the_verdict_agrees_with_the_odds_whatever_is_flagged(layout, seed):
    rng = Random(seed)
    looks = [
        number if not mined and rng.random() < 0.3 else rng.choice([HIDDEN, HIDDEN, FLAG])
        for number, mined in zip(layout.numbers, layout.mined, strict=True)
    ]
    cell = rng.choice([cell for cell, look in enumerate(looks) if look >= HIDDEN])
    looks[cell] = HIDDEN
    position = Position(layout.grid, layout.board.mines, bytes(looks))
    chances = finish(probabilities(position)).chances

    verdict = finish(judge(position, [cell]))
    found = finish(pockets(position, finish(probabilities(position)), Effort()))
    needless = 0 in chances and not any(cell in pocket.cells for pocket in found)
    guess = VerdictKind.NEEDLESS if needless else VerdictKind.FORCED
    assert verdict.kind is {0: VerdictKind.SAFE, 1: VerdictKind.MINE}.get(chances[cell], guess)
    assert verdict.chance == pytest.approx(chances[cell])
    if verdict.alternative is not None:
        rivals = [chances[at] for at in verdict.pocket.cells] if verdict.pocket else chances
        lowest = min(chance for chance in rivals if chance is not None)
        assert chances[verdict.alternative] == pytest.approx(lowest)
        assert verdict.best_chance == pytest.approx(lowest)
    assert "{" not in verdict_text(verdict)


def test_only_certainty_reads_as_0_or_100_percent():
    assert list(map(plain_percent, (0, 0.001, 0.5, 0.999, 1))) == [
        "0%",
        "<1%",
        "50%",
        ">99%",
        "100%",
    ]

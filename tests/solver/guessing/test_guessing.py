import os
from collections import Counter
from random import Random

import pytest

from benchmarks import win_rate
from game.rules import EXPERT, Action, Game, Move, Status
from game.rules.layout import random_layout
from game.solver import hint
from game.solver.effort import Effort
from game.solver.guessing import best_guess as guessing
from game.solver.guessing.arrangements import Rule, proven_by
from game.solver.guessing.best_guess import Why, best_guess
from game.solver.guessing.layout_counter import LayoutCounter
from game.solver.hints import Hint, HintKind, find_hint
from game.solver.probability import probabilities
from game.solver.review.words import guess_text
from game.steps import finish
from tests.solver.brute_force import Truth, position_of, small_truths

POSITIONS = 3000 if os.environ.get("SOAK") else 150


def guess_in(position):
    return finish(best_guess(position, finish(probabilities(position)), 0, Effort()))


def words_for(truth, guess):
    return guess_text(Hint(HintKind.GUESS, guess.cell, (), truth.chance(guess.cell), guess=guess))


def test_with_few_layouts_no_cell_wins_more_than_the_guess_and_a_riskier_one_is_explained():
    riskier = Counter()
    for truth in small_truths(4, POSITIONS, stuck=True):
        if len(truth.layouts) > 120:  # The brute force would take too long.
            continue
        guess, most = guess_in(truth.position), truth.most_wins(truth.layouts)
        assert truth.wins_after(guess.cell, truth.layouts) == most
        if guess.why is Why.ENDGAME:
            assert (guess.wins, guess.layouts) == (most, len(truth.layouts))
            odds = f"{guess.layouts} ways to place the mines. Start here and you can win in {most} "
            assert odds in words_for(truth, guess)
        lowest = min(map(truth.chance, truth.covered))
        if truth.chance(guess.cell) > lowest + 0.01:
            assert f"risk is only {lowest:.0%}" in words_for(truth, guess)
            riskier[guess.why] += 1
    assert riskier[Why.ENDGAME]
    assert riskier[Why.POCKET]


@pytest.mark.parametrize(
    "text", ["3x3x2 1HH HHH HHH", "4x2x3 1HHH HHHH", "3x3x3 H2H HHH HHH", "4x3x3 1HH1 HHHH HHHH"]
)
def test_near_the_end_the_hint_is_the_guess_that_wins_most_often(text):
    truth = Truth(position_of(text))
    found = hint(truth.position)
    assert found.kind is HintKind.GUESS
    assert truth.wins_after(found.cell, truth.layouts) == truth.most_wins(truth.layouts)


def test_a_sure_fifty_fifty_is_taken_before_safer_cells():
    found = hint(position_of("2x20x6 11 " + "HH " * 19))
    assert (found.kind, found.cell, found.chance) == ("guess", 2, 0.5)
    assert guess_text(found).startswith("This is a true 50/50")


def test_looking_ahead_takes_no_dead_cell_while_a_live_one_exists(monkeypatch):
    monkeypatch.setattr(guessing, "_ENDGAME_LAYOUTS", 0)
    monkeypatch.setattr("game.solver.guessing.pockets._LARGEST_REGION", 0)
    tempted = 0
    for truth in small_truths(5, POSITIONS, stuck=True):
        guess = guess_in(truth.position)
        doubt = [cell for cell in truth.covered if truth.chance(cell) < 1]
        assert guess.cell in doubt
        assert "{" not in words_for(truth, guess)
        if guess.why is not Why.POCKET and not all(map(truth.is_dead, doubt)):
            assert not truth.is_dead(guess.cell)
            tempted += truth.is_dead(min(doubt, key=truth.chance))
    assert tempted


def test_layouts_are_counted_rightly_under_a_supposition():
    for truth in small_truths(6, POSITIONS):
        position, effort = truth.position, Effort()
        known = finish(proven_by(position, finish(probabilities(position)), effort))
        doubt = [cell for cell in truth.covered if 0 < truth.chance(cell) < 1]
        counter = finish(LayoutCounter.of(known))
        supposed = Rule(frozenset(doubt[:3]), 1)
        fitting = [mines for mines in truth.layouts if len(mines & supposed.cells) == 1]
        tally = finish(counter.tally(supposed))
        assert tally.layouts == finish(counter.count(supposed)) == len(fitting)
        mined = Counter({cell: share.mined for share in tally.shares for cell in share.cells})
        assert mined == Counter(cell for mines in fitting for cell in mines if cell in doubt)


def test_an_endgame_past_its_cap_is_not_called_the_best(monkeypatch):
    position = position_of("4x3x3 1HHH HHHH HHHH")
    assert guess_in(position).layouts == len(Truth(position).layouts)
    monkeypatch.setattr(guessing, "_ENDGAME_CAP", 0)
    assert guess_in(position).why is Why.AHEAD


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_the_benchmark_guesses_when_and_where_hint_does(seed):
    start = win_rate.START
    layout, quick, slow = random_layout(EXPERT, start, Random(seed)), [], []

    def guesser(position, odds, near):
        quick.append((bytes(position.cells), win_rate.by_hint(position, odds, near)))
        return quick[-1][1]

    won = bool(win_rate.winners_of(layout, start, [guesser]))
    game, near = Game(layout), start
    game.apply(Move(Action.OPEN, start))
    while not game.over:
        step = finish(find_hint(game.position, near, to_open=True))
        if step.kind is HintKind.GUESS:
            slow.append((bytes(game.position.cells), near := step.cell))
        game.apply(Move(Action.OPEN, step.cell))
    assert (quick, won) == (slow, game.status is Status.WON)

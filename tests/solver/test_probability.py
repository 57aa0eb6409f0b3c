import json
from collections import Counter
from itertools import combinations
from math import inf
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import given, settings, strategies

from game.formats.mine import read_position
from game.rules import EXPERT, Board, Grid, Position, random_layout
from game.rules.position import FLAG, HIDDEN, QUESTION
from game.solver import probability
from game.solver.probability import ContradictionError, probabilities
from game.steps import finish
from tests.boards import layouts


def odds_of(text):
    return finish(probabilities(read_position(text.replace(" ", "\n")).position))


def in_floats(position):
    """Share out the total in the way that a position with many parts would."""
    with patch.object(probability, "_FEW_COUNTS", -1):
        return finish(probabilities(position))


def in_whole_numbers(position):
    with patch.object(probability, "_FEW_COUNTS", inf):
        return finish(probabilities(position))


METHODS = in_whole_numbers, in_floats


def brute_force(position):
    """The chances from trying every layout, or None if none fits."""
    cells = range(position.grid.size)
    covered = [cell for cell in cells if not position.is_open(cell)]
    clues = [
        (set(position.grid.neighbours(cell)), position.cells[cell])
        for cell in cells
        if position.is_open(cell)
    ]
    fitting = [
        mines
        for mines in combinations(covered, position.mines)
        if all(len(around.intersection(mines)) == number for around, number in clues)
    ]
    if not fitting:
        return None
    counts = Counter(cell for mines in fitting for cell in mines)
    return [counts[cell] / len(fitting) if cell in covered else None for cell in cells]


def partly_open(layout, rng, share):
    looks = [
        number if not mined and rng.random() < share else rng.choice([HIDDEN, FLAG, QUESTION])
        for number, mined in zip(layout.numbers, layout.mined, strict=True)
    ]
    return Position(layout.grid, layout.board.mines, bytes(looks))


def assert_same(odds, expected):
    assert odds.exact
    assert list(odds.chances) == pytest.approx(expected, abs=1e-9)
    assert [each in (0, 1) for each in odds.chances] == [each in (0, 1) for each in expected]


def assert_sound(odds, layout):
    assert all(
        chance != 1 - mined for chance, mined in zip(odds.chances, layout.mined, strict=True)
    )


def test_positions_from_real_games(samples):
    for sample in json.loads((samples / "positions.json").read_text()):
        rows = " ".join(sample["rows"])
        odds = odds_of(f"{sample['width']}x{sample['height']}x{sample['mines']} {rows}")
        expected = [chance for row in sample["probabilities"] for chance in row]
        assert odds.exact
        assert list(odds.chances) == pytest.approx(expected, abs=1e-9)


@settings(max_examples=200)
@given(layouts(4), strategies.integers(0, 2**32), strategies.sampled_from([0.2, 0.4, 0.7]))
def test_small_boards_match_brute_force_whatever_is_flagged(layout, seed, share):
    position = partly_open(layout, Random(seed), share)
    expected = brute_force(position)
    for method in METHODS:
        assert_same(method(position), expected)


@settings(max_examples=200)
@given(layouts(4), strategies.integers(0, 2**32))
def test_a_spoilt_position_is_refused_exactly_when_nothing_fits(layout, seed):
    rng = Random(seed)
    position = partly_open(layout, rng, 0.4)
    if rng.random() < 0.5:
        position.mines = rng.randrange(layout.grid.size)
    else:
        position.cells[rng.randrange(layout.grid.size)] = rng.randrange(4)
    expected = brute_force(position)
    for method in METHODS:
        if expected:
            assert_same(method(position), expected)
        else:
            with pytest.raises(ContradictionError):
                method(position)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3x2x3 HHH HH4", "row 2, column 3"),
        ("2x2x1 12 HH", "cannot all be right"),
        ("3x2x1 2HH HHH", "mine count of 1"),
        ("3x2x4 1HH HHH", "mine count of 4"),
    ],
)
def test_a_contradiction_is_named(text, cause):
    with pytest.raises(ContradictionError, match=cause):
        odds_of(text)


def test_the_largest_board_neither_overflows_nor_loses_mines():
    layout = random_layout(Board(255, 255, 13_005), 0, Random(1))
    odds = finish(probabilities(partly_open(layout, Random(1), 0.005)))
    assert odds.exact
    assert sum(filter(None, odds.chances)) == pytest.approx(13_005, abs=1e-6)
    assert_sound(odds, layout)


@pytest.mark.parametrize("seed", range(8))
def test_whole_numbers_and_floats_agree_on_many_parts(seed):
    position = partly_open(random_layout(EXPERT, 0, Random(seed)), Random(seed), 0.1)
    assert_same(in_whole_numbers(position), in_floats(position).chances)


def test_an_untouched_board_shows_its_density():
    odds = finish(probabilities(Position(Grid(30, 16), 99)))
    assert_same(odds, [99 / 480] * 480)


def test_past_the_work_cap_the_answer_is_labelled_an_estimate():
    layout = random_layout(Board(40, 40, 560), 0, Random(1))
    odds = finish(probabilities(partly_open(layout, Random(1), 0.45)))
    assert not odds.exact
    assert sum(filter(None, odds.chances)) == pytest.approx(560, rel=0.05)
    assert_sound(odds, layout)


def test_an_estimate_is_near_the_truth_and_claims_no_false_proof(monkeypatch):
    position = partly_open(random_layout(EXPERT, 0, Random(2)), Random(2), 0.25)
    exact = finish(probabilities(position))
    monkeypatch.setattr(probability, "WORK_CAP", 0)
    monkeypatch.setattr(probability, "_SMALL_PART", 500)
    rough = finish(probabilities(position))
    assert (exact.exact, rough.exact) == (True, False)
    pairs = [pair for pair in zip(rough.chances, exact.chances, strict=True) if None not in pair]
    assert all(guess == truth for guess, truth in pairs if guess in (0, 1))
    assert sum(abs(guess - truth) for guess, truth in pairs) / len(pairs) < 0.05

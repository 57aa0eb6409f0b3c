import os
from collections import Counter
from itertools import combinations

import pytest

from game.solver import probability
from game.solver.effort import Effort
from game.solver.guessing.pockets import fifty_fifties, pockets
from game.solver.probability import probabilities
from game.solver.review.verdict import VerdictKind, judge, kind_of_dig
from game.steps import finish
from tests.solver.brute_force import position_of, small_truths

POSITIONS = 20_000 if os.environ.get("SOAK") else 600


def pockets_of(position):
    return finish(pockets(position, finish(probabilities(position)), Effort()))


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        pytest.param("2x2x1 11 HH", [2, 3], id="a pair"),
        pytest.param("3x2x2 1HH HHH", [2, 5], id="a pair that only the total shows"),
        pytest.param("4x4x6 H22H 2HH2 2HH2 H22H", [5, 6, 9, 10], id="a 2x2"),
        pytest.param("2x4x2 11 HH HH HH", [2, 3], id="a pair with safe or doubtful cells behind"),
        pytest.param("3x2x1 H1H H1H", [], id="one mine in four cells"),
        pytest.param("3x3x2 1H1 HHH HHH", [], id="even odds that a number will settle"),
    ],
)
def test_sure_fifty_fifties(text, cells):
    position = position_of(text)
    assert finish(fifty_fifties(position, finish(probabilities(position)))) == cells


def test_every_pocket_found_is_one_and_no_adjacent_pair_is_missed():
    seen = Counter()
    for truth in small_truths(1, POSITIONS):
        found = pockets_of(truth.position)
        safe_cell = not all(map(truth.chance, truth.covered))
        for pocket in found:
            assert truth.is_pocket(pocket.cells)
            ways = {mines & set(pocket.cells) for mines in truth.layouts}
            assert Counter(map(frozenset, pocket.arrangements)) == Counter(ways)
            assert pocket.even == all(truth.chance(cell) == 0.5 for cell in pocket.cells)
            seen[min(len(pocket.cells), 4), safe_cell] += 1
        even = {cell for cell in truth.covered if truth.chance(cell) == 0.5}
        for pair in combinations(sorted(even), 2):
            if pair[1] in truth.around[pair[0]] and truth.is_pocket(pair):
                assert pair in [pocket.cells for pocket in found]
    assert all(seen[size, safe_cell] for size in (2, 4) for safe_cell in (False, True))


def test_pockets_stay_sound_past_the_work_cap(monkeypatch):
    monkeypatch.setattr(probability, "WORK_CAP", 0)
    monkeypatch.setattr(probability, "_SMALL_PART", 0)
    sound = [
        truth.is_pocket(pocket.cells)
        for truth in small_truths(2, POSITIONS // 3)
        for pocket in pockets_of(truth.position)
    ]
    assert set(sound) == {True}


def test_a_guess_is_forced_only_with_no_safe_cell_or_in_a_pocket():
    seen = Counter()
    for truth in small_truths(3, POSITIONS // 6):
        position = truth.position
        safe_cell = not all(map(truth.chance, truth.covered))
        pocketed = {cell for pocket in pockets_of(position) for cell in pocket.cells}
        for cell in truth.covered:
            needless = safe_cell and cell not in pocketed
            guess = VerdictKind.NEEDLESS if needless else VerdictKind.FORCED
            kind = {0: VerdictKind.SAFE, 1: VerdictKind.MINE}.get(truth.chance(cell), guess)
            assert finish(judge(position, [cell])).kind is kind
            assert finish(kind_of_dig(position, [cell])) is kind
            seen[kind, safe_cell] += 1
    assert seen[VerdictKind.FORCED, True]
    assert seen[VerdictKind.NEEDLESS, True]

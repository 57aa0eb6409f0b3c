import os
from itertools import product
from random import Random
from statistics import mean

import pytest

from game.rules import BEGINNER, EXPERT, Board, random_layout
from game.rules.board import LEVELS
from game.rules.metrics import work
from game.solver.dealing.dealer import NoBoardError
from game.solver.dealing.graded import deal_graded
from game.solver.dealing.grading import GRADES, grade_of
from game.steps import finish
from tests.solver.dealing.grader import Grader

ROUNDS = 10 if os.environ.get("SOAK") else 1
PROMISED = [
    *product(LEVELS.values(), ["easy", "medium", "hard"]),
    (EXPERT, "evil"),
    (Board(30, 20, 130), "evil"),
]
CUSTOM = [
    *product([Board(12, 20, 45), Board(40, 20, 160)], GRADES),
    *product([Board(16, 16, 103)], ["easy", "medium", "hard"]),
    (Board(3, 30, 15), "medium"),
]


def graded(layout, start):
    return Grader(layout.grid.width, layout.grid.height, layout.mines, start).grade()


def clumping(layout):
    """How many mines touch a mine, on average."""
    near = layout.grid.neighbours
    return mean(sum(layout.mined[other] for other in near(mine)) for mine in layout.mines)


@pytest.mark.parametrize(("board", "grade"), PROMISED + CUSTOM, ids=str)
def test_a_board_has_the_grade_asked_for(board, grade):
    centre = board.grid().cell(board.width // 2, board.height // 2)
    for seed, start in enumerate([0, board.width // 2, centre] * ROUNDS):
        layout = finish(deal_graded(board, start, Random(seed), grade))
        assert (layout.board, layout.numbers[start]) == (board, 0)
        assert graded(layout, start) == finish(grade_of(layout, start)) == grade


@pytest.mark.parametrize("board", [Board(16, 16, 103), Board(100, 100, 1000)], ids=str)
def test_evil_is_found_on_a_dense_board_and_on_a_sparse_one(board):
    layout = finish(deal_graded(board, 4 * board.width + 4, Random(1), "evil"))
    assert graded(layout, 4 * board.width + 4) == "evil"


def test_any_layout_is_graded_as_the_independent_grader_has_it():
    rng, found, board = Random(0), set(), Board(9, 9, 16)
    for _ in range(300 * ROUNDS):
        layout = random_layout(board, 40, rng)
        found.add(grade := graded(layout, 40))
        assert finish(grade_of(layout, 40)) == grade
    assert found >= {None, "easy", "medium", "hard"}


@pytest.mark.parametrize(
    ("board", "grade"),
    [(Board(2, 30, 10), "medium"), (Board(9, 9, 80), "hard"), (Board(9, 9, 1), "evil")],
    ids=str,
)
def test_a_grade_that_a_board_cannot_have_is_refused(board, grade):
    with pytest.raises(NoBoardError, match="of this grade"):
        finish(deal_graded(board, 0, Random(0), grade))


def test_a_seed_repeats_its_board():
    first, again, other = (finish(deal_graded(BEGINNER, 0, Random(n), "hard")) for n in (1, 1, 2))
    assert first == again != other


@pytest.mark.slow
@pytest.mark.parametrize("grade", GRADES)
def test_graded_boards_look_like_random_ones(grade):
    rng, start = Random(0), 8 * 30 + 15
    usual = [random_layout(EXPERT, start, rng) for _ in range(200)]
    ours = [finish(deal_graded(EXPERT, start, rng, grade)) for _ in range(20 * ROUNDS)]
    for measure in clumping, lambda layout: work(layout).bbbv:
        assert mean(map(measure, ours)) == pytest.approx(mean(map(measure, usual)), rel=0.2)

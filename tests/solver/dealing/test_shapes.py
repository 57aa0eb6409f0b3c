"""Dealing on other tilings and outlines, checked by solvers that know only the neighbours."""

from random import Random

import pytest

from game.geometry import TILINGS
from game.rules import Board, Grid, Layout, random_layout
from game.rules.levels import levels_of
from game.rules.tiled_grid import TiledGrid
from game.solver import deal
from game.solver.dealing.dealer import NoBoardError
from game.solver.dealing.graded import deal_graded
from game.solver.dealing.grading import GRADES, grade_of
from game.solver.dealing.tiled_bitboard import bitboard_for
from game.steps import finish
from tests.browser.soak import SOAK
from tests.solver.checker import Checker
from tests.solver.dealing.grader import Grader

SHAPES = [shape for shape in TILINGS if shape != "square"]
SEEDS = range(4 if SOAK else 1)


def neighbours(grid):
    return [grid.neighbours(cell) for cell in range(grid.size)]


def graded(layout, start):
    grid = layout.grid
    return Grader(grid.width, grid.height, layout.mines, start, neighbours(grid)).grade()


def any_cell(board, rng):
    return rng.choice([cell for cell, near in enumerate(neighbours(board.grid())) if near])


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("level", levels_of() if SOAK else ["Beginner"])
@pytest.mark.parametrize("grade", GRADES)
def test_every_level_deals_in_every_grade(shape, level, grade):
    board = levels_of(shape)[level]
    for rng in map(Random, SEEDS):
        start = any_cell(board, rng)
        layout = deal(board, start, rng, grade=grade)
        assert (layout.board, layout.numbers[start]) == (board, 0)
        assert graded(layout, start) == finish(grade_of(layout, start)) == grade


@pytest.mark.parametrize(("grade", "most_steps"), [("medium", 10_000), ("hard", 30_000)])
def test_small_hexagons_are_dealt_soon_from_the_middle(grade, most_steps):
    board = levels_of("hex")["Beginner"]
    start = board.grid().cell(board.width // 2, board.height // 2)
    for rng in map(Random, (3, 5)):
        assert sum(1 for _step in deal_graded(board, start, rng, grade)) < most_steps


@pytest.mark.parametrize("shape", TILINGS)
@pytest.mark.parametrize(("outline", "percent"), [("heart", 15), ("ring", 25), ("island", 35)])
def test_logic_clears_an_outline_at_any_density(shape, outline, percent):
    empty = Board(12, 12, 0, shape, outline)
    board = empty._replace(mines=empty.cells * percent // 100)
    for rng in map(Random, SEEDS):
        start = any_cell(board, rng)
        layout = deal(board, start, rng)
        assert layout.board == board
        assert Checker(12, 12, layout.mines, neighbours(layout.grid)).clears(start)


@pytest.mark.parametrize("shape", TILINGS)
def test_any_layout_is_graded_as_the_independent_grader_has_it(shape):
    rng, board = Random(0), Board(8, 8, 7, shape, "heart")
    for _ in range(20 * len(SEEDS)):
        layout = random_layout(board, 28, rng)
        assert finish(grade_of(layout, 28)) == graded(layout, 28)


def test_the_fast_paths_for_squares_grade_as_the_general_ones_do():
    rng, found = Random(0), set()
    for _ in range(150):
        mined = random_layout(Board(9, 9, 16), 40, rng).mined
        found.add(grade := finish(grade_of(Layout(Grid(9, 9), mined), 40)))
        assert finish(grade_of(Layout(TiledGrid(9, 9, "square"), mined), 40)) == grade
    assert found >= {None, "easy", "medium"}


def test_a_seed_repeats_its_board():
    board = levels_of("cairo")["Beginner"]
    first, again, other = (deal(board, 0, Random(seed), grade="medium") for seed in (1, 1, 2))
    assert first == again != other


def test_a_start_in_a_hole_is_refused():
    with pytest.raises(ValueError, match="outside the outline"):
        deal(Board(9, 9, 5, "hex", "ring"), 40)


@pytest.mark.parametrize(("mines", "grade"), [(80, "hard"), (1, "hard"), (78, None)])
def test_a_board_that_cannot_be_made_is_refused(mines, grade):
    with pytest.raises(NoBoardError, match="couldn’t make"):
        deal(Board(9, 9, mines, "hex"), 40, Random(0), grade=grade)


@pytest.mark.parametrize("outline", ["", "ring"])
@pytest.mark.parametrize("shape", TILINGS)
def test_a_bitboard_spreads_each_cell_to_its_neighbours(shape, outline):
    grid = Board(8, 7, 1, shape, outline).grid()
    bits = bitboard_for(grid)
    for cell in set(range(grid.size)) - grid.holes:
        block = sum(map(bits.only, [cell, *grid.neighbours(cell)]))
        assert bits.around(bits.only(cell)) & bits.everything == block
        assert bits.block(bits.only(cell)) & bits.everything == block

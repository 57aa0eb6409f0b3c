from collections import Counter
from math import sqrt
from random import Random

import pytest

from benchmarks.positions import mid_game
from game.rules import Board, Grid, Layout, Position, random_layout
from game.rules.position import FLAG, HIDDEN
from game.solver import sample, sampling
from game.solver.counting import split
from game.solver.effort import Effort
from game.solver.knowledge import SAFE, Knowledge
from game.steps import finish
from tests.boards import drawn
from tests.solver.brute_force import Truth, small_truths


def showing(picture):
    """`o` is open, `*` is a mine."""
    layout = drawn(picture)
    looks = zip(picture.replace(" ", ""), layout.numbers, strict=True)
    cells = bytes(number if char == "o" else HIDDEN for char, number in looks)
    return Position(layout.grid, layout.board.mines, cells)


# Each has several regions, of which some can hold more mines or fewer, and an interior.
REGIONS = [showing("*o.o*.*.o*o ..........."), showing(".o*o...o*o.*.o .............*")]


def assert_uniform(layouts, draw, each=20):
    """Pearson's chi-square, against what chance passes once in 30,000 (Wilson-Hilferty)."""
    drawn = Counter(frozenset(draw().mines) for _ in range(each * len(layouts)))
    assert set(drawn) <= set(layouts)
    statistic = sum((drawn[layout] - each) ** 2 / each for layout in layouts)
    freedom = len(layouts) - 1
    assert statistic < freedom * (1 - 2 / (9 * freedom) + 4 * sqrt(2 / (9 * freedom))) ** 3


@pytest.mark.parametrize("position", REGIONS)
def test_every_layout_is_as_likely_across_regions_and_the_interior(position):
    known, truth, rng = Knowledge(position, Effort()), Truth(position), Random(1)
    finish(known.start())
    interior = {cell for cell in truth.covered if not position.on_frontier(cell)}
    assert len(finish(split(known, known.live_clues()))) > 1
    assert len({len(interior & layout) for layout in truth.layouts}) > 1
    assert_uniform(truth.layouts, lambda: sample(position, rng))


def test_so_it_is_in_random_positions():
    rng = Random(2)
    for truth in small_truths(3, 25):
        if len(truth.layouts) < 100:
            assert_uniform(truth.layouts, lambda truth=truth: sample(truth.position, rng))


def test_keeping_what_it_can_of_a_layout_with_a_mine_there_is_uniform_too():
    position, cell, rng = REGIONS[0], 2, Random(3)
    layouts = sorted(Truth(position).layouts, key=sorted)
    mined = [Layout.from_mines(position.grid, each) for each in layouts if cell in each]

    def draw():
        known = Knowledge(position, Effort())
        known.states[cell] = SAFE
        return finish(sampling.sample(known, rng, like=rng.choice(mined)))

    assert_uniform([each for each in layouts if cell not in each], draw)


def test_flags_bind_nothing():
    position, rng = Position(Grid(2, 2), 1, [FLAG, FLAG, HIDDEN, 1]), Random(4)
    assert_uniform([frozenset([cell]) for cell in range(3)], lambda: sample(position, rng))


@pytest.mark.parametrize(
    ("mines", "cells"), [(1, [9, 9, 1, 2]), (2, [9, 9, 1, 1]), (0, [9, 9, 1, 1]), (5, [9] * 4)]
)
def test_a_position_that_nothing_fits_is_refused(mines, cells):
    with pytest.raises(ValueError, match="numbers"):
        sample(Position(Grid(2, 2), mines, cells), Random(5))


def test_a_position_that_cannot_be_counted_is_refused_rather_than_drawn_unevenly():
    layout = random_layout(Board(40, 40, 500), 0, Random(6))
    position = Position(layout.grid, 500)
    for cell in range(1600):
        if cell % 2 == cell // 40 % 2 == 0 and not layout.mined[cell]:
            position.cells[cell] = layout.numbers[cell]
    with pytest.raises(ValueError, match="too many ways"):
        sample(position, Random(6))


def test_it_fits_a_large_board_and_repeats_with_its_seed():
    position = mid_game(Board(100, 100, 2000), 1)
    assert position.fits(layout := sample(position, Random(7)))
    assert layout == sample(position, Random(7)) != sample(position, Random(8))

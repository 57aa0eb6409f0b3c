from collections import Counter
from itertools import product
from math import ceil, comb
from random import Random

import pytest
from hypothesis import given, strategies

from game.errors import InputError
from game.rules import Action, Board, Game, Grid, Move, Status, random_layout
from game.rules.bitmap import from_token, to_token
from game.rules.board import DENSITIES, SIZES, at_density
from game.rules.layout import MINED
from game.rules.metrics import clicks, work
from tests.boards import GARDEN, boards, drawn, layouts


@given(boards(), strategies.integers(0), strategies.data())
def test_mines_keep_away_from_the_first_tap_and_follow_the_seed(board, seed, data):
    start = data.draw(strategies.integers(0, board.cells - 1))
    layout = random_layout(board, start, Random(seed))
    block = [start, *layout.grid.neighbours(start)]
    clear = block if board.mines <= board.cells - len(block) else [start]
    assert layout.board == board
    assert not any(layout.mined[cell] for cell in clear)
    assert layout == random_layout(board, start, Random(seed))


def test_every_layout_is_equally_likely():
    rng, kinds, each = Random(5), comb(8, 3), 300
    seen = Counter(random_layout(Board(4, 3, 3), 0, rng) for _ in range(kinds * each))
    chi_square = sum((count - each) ** 2 / each for count in seen.values())
    assert len(seen) == kinds
    assert chi_square < 94  # p = 0.001 with 55 degrees of freedom


@given(layouts())
def test_numbers_count_the_mines_one_step_away(layout):
    grid = layout.grid
    for cell in range(grid.size):
        near = sum(grid.distance(cell, mine) == 1 for mine in layout.mines)
        assert layout.numbers[cell] == (MINED if layout.mined[cell] else near)


@pytest.mark.parametrize(("size", "percent"), list(product(SIZES.values(), DENSITIES)))
def test_every_size_and_density_can_be_won(size, percent):
    board = at_density(*size, percent)
    assert board.mines == ceil(board.cells * percent / 100)
    game = Game(board, Random(percent))
    game.apply(Move(Action.OPEN, 0))
    for cell, mined in enumerate(game.layout.mined):
        if not mined:
            game.apply(Move(Action.OPEN, cell))
    assert game.status is Status.WON


@given(layouts())
def test_3bv_is_the_fewest_left_clicks_that_win(layout):
    game = Game(layout)
    safe = [cell for cell, mined in enumerate(layout.mined) if not mined]
    for cell in sorted(safe, key=layout.numbers.__getitem__):
        if game.apply(Move(Action.OPEN, cell)):
            assert work(layout, game.position).solved == game.digs
    assert work(layout).bbbv == game.digs


def test_flags_taken_back_before_the_start_are_not_counted_as_clicks():
    moves = [
        Move(Action(letter), cell)
        for letter, cell in zip("fufocc", (1, 1, 2, 0, 0, 0), strict=True)
    ]
    assert clicks(moves) == 4


@given(layouts())
def test_a_layout_survives_its_token(layout):
    assert from_token(layout.grid, to_token(layout)) == layout


def test_a_token_is_row_major_with_the_high_bit_first():
    assert from_token(Grid(3, 2), "MA") == drawn("..* *..")


@pytest.mark.parametrize("token", ["", "A", "AAAAAAAAAAAA", "AAAAAP8", "AAAA+AA", "AAAAéAA"])
def test_a_token_that_does_not_fit_is_refused(token):
    with pytest.raises(InputError, match="7×5"):
        from_token(drawn(GARDEN).grid, token)

"""Each tiling agrees with its own drawing, and the fast paths agree with the general ones."""

from itertools import pairwise, product
from random import Random

import pytest

from game.geometry import MOST_NEIGHBOURS, TILINGS
from game.geometry.outlines import OUTLINES
from game.rules import Action, Board, BoardError, Game, Grid, Layout, Move, Status, random_layout
from game.rules.flood import flood
from game.rules.groups import walk_groups
from game.rules.metrics import work
from game.rules.position import FLAG, HIDDEN, Position
from game.rules.tiled_grid import TiledGrid

NEIGHBOURS = {"square": 8, "hex": 6, "triangle": 12, "wrap": 8, "cairo": 7}
every_shape = pytest.mark.parametrize("shape", TILINGS)
every_outline = pytest.mark.parametrize("outline", ["", *OUTLINES])


def corners(tiling, x, y):
    return [(round(across, 6), round(down, 6)) for across, down in tiling.corners(x, y)]


@every_shape
def test_cells_touch_just_when_they_share_a_corner(shape):
    tiling, places = TILINGS[shape], list(product(range(9), repeat=2))
    for x, y in product(range(3, 6), repeat=2):
        own = set(corners(tiling, x, y))
        touching = {(u - x, v - y) for u, v in places if own & set(corners(tiling, u, v))}
        assert sorted(tiling.steps(x, y)) == sorted(touching - {(0, 0)})
        assert len(touching) - 1 == NEIGHBOURS[shape] <= MOST_NEIGHBOURS


@every_shape
def test_cells_are_convex_and_clockwise_and_leave_no_gap(shape):
    tiling = TILINGS[shape]
    for x, y in product(range(4), repeat=2):
        points = tiling.corners(x, y)
        sides = [(c - a, d - b) for (a, b), (c, d) in pairwise(points + points[:2])]
        assert all(a * d - b * c > 0 for (a, b), (c, d) in pairwise(sides))
        area = sum(a * d - b * c for (a, b), (c, d) in pairwise(points + points[:1])) / 2
        assert area == pytest.approx(tiling.pitch[0] * tiling.pitch[1])
        assert min(min(point) for point in points) >= -1e-9


@every_shape
def test_a_tiling_repeats_as_it_says(shape):
    tiling = TILINGS[shape]
    for x, y in product(range(6), repeat=2):
        like_x, like_y = x % tiling.period, y % tiling.period
        assert sorted(tiling.steps(x, y)) == sorted(tiling.steps(like_x, like_y))
        assert tiling.centre(x, y) == (tiling.centre(x, like_y)[0], tiling.centre(like_x, y)[1])


@every_shape
@every_outline
def test_a_grid_has_the_neighbours_of_its_tiling_less_edges_and_holes(shape, outline):
    tiling = TILINGS[shape]
    for width, height in [(7, 8), (12, 9)] if outline else [(4, 4), (5, 4), (4, 7), (12, 9)]:
        grid = TiledGrid(width, height, shape, outline)
        for x, y in product(range(width), range(height)):
            places = [(x + across, y + down) for across, down in tiling.steps(x, y)]
            if tiling.wraps:
                places = [(column % width, row % height) for column, row in places]
            near = {grid.cell(*place) for place in places if grid.contains(*place)} - grid.holes
            cell = grid.cell(x, y)
            assert grid.neighbours(cell) == ([] if cell in grid.holes else sorted(near))


def test_the_shapes_lie_as_the_reference_says():
    def around(shape, x, y):
        grid = Board(5, 5, 1, shape).grid()
        return {grid.xy(near) for near in grid.neighbours(grid.cell(x, y))}

    assert around("hex", 0, 1) == {(0, 0), (1, 0), (1, 1), (0, 2), (1, 2)}
    assert around("triangle", 0, 0) == {(1, 0), (2, 0), (0, 1), (1, 1), (2, 1)}
    assert around("wrap", 0, 0) == set(product((4, 0, 1), repeat=2)) - {(0, 0)}


def test_only_squares_are_their_own_transpose():
    assert Board(9, 12, 5).kind == Board(12, 9, 5)
    assert Board(9, 12, 5, "hex").kind != Board(12, 9, 5, "hex").kind
    assert Board(9, 12, 5, outline="heart").kind != Board(12, 9, 5, outline="heart").kind


@pytest.mark.parametrize(
    "board",
    [
        Board(51, 9, 5, "hex"),
        Board(3, 9, 5, "wrap"),
        Board(6, 9, 5, outline="ring"),
        Board(9, 9, 80, outline="heart"),
        Board(9, 9, 5, "octagon"),
        Board(9, 9, 5, outline="cat"),
    ],
    ids=str,
)
def test_a_board_past_a_limit_is_refused(board):
    with pytest.raises(BoardError):
        board.checked()


@every_shape
@pytest.mark.parametrize("outline", OUTLINES)
def test_an_outline_is_in_one_piece(shape, outline):
    for width, height in (7, 7), (7, 20), (20, 7), (8, 10), (11, 9), (24, 20):
        grid = TiledGrid(width, height, shape, outline)
        assert len({first for first, _cell in walk_groups(grid, b"\1" * grid.size)}) == 1
        assert 0 < len(grid.holes) < grid.size / 2


@every_shape
@every_outline
def test_3bv_is_the_fewest_clicks_that_win(shape, outline):
    for seed in range(6):
        board = Board(9, 8, 3 + 2 * seed, shape, outline)
        grid = board.grid()
        layout = random_layout(board, next(c for c in range(30, 72) if grid.steps[c]), Random(seed))
        safe = [cell for cell in range(72) if not layout.mined[cell] and cell not in grid.holes]
        for cell in safe:
            assert layout.numbers[cell] == sum(layout.mined[at] for at in grid.neighbours(cell))
        game, in_order = Game(layout), sorted(safe, key=layout.numbers.__getitem__)
        assert not game.position.begun
        for cell in in_order:
            game.apply(Move(Action.OPEN, cell))
            assert work(layout, game.position).solved == game.digs
        assert (game.status, game.digs) == (Status.WON, work(layout).bbbv)


def test_a_number_can_be_twelve():
    grid = Board(7, 5, 12, "triangle").grid()
    game = Game(Layout.from_mines(grid, grid.neighbours(17)))
    game.apply(Move(Action.OPEN, 17))
    assert game.position.is_open(17)
    assert game.position.cells[17] == len(game.position.plain_mines(17)) == 12


@pytest.mark.parametrize("seed", range(40))
def test_the_fast_paths_for_squares_agree_with_the_general_ones(seed):
    rng = Random(seed)
    width, height = rng.randint(2, 14), rng.randint(2, 14)
    mined = bytes(rng.random() < 0.12 for _ in range(width * height))
    marks = bytes(FLAG if rng.random() < 0.1 else HIDDEN for _ in mined)

    def play(grid):
        layout, cells = Layout(grid, mined), bytearray(marks)
        spreading = bytearray(
            n == 0 and c == HIDDEN for n, c in zip(layout.numbers, cells, strict=True)
        )
        opened = [
            flood(grid, layout.numbers, cells, spreading, at) for at in range(0, grid.size, 9)
        ]
        distances = [grid.distance(0, cell) == 1 for cell in range(grid.size)]
        measured = work(layout, Position(grid, 0, cells))
        return grid.steps, layout.numbers, opened, cells, spreading, distances, measured

    assert play(Grid(width, height)) == play(TiledGrid(width, height, "square"))

"""The keys reach every cell of every shape, and never a hole."""

from random import Random

import pytest

from game.geometry import TILINGS
from game.geometry.outlines import OUTLINES, SHORTEST_SIDE
from game.rules.board import grid_for
from game.rules.levels import levels_of
from game.ui.board.cursor_keys import ARROWS, CursorKeys
from game.ui.board.framing import Shape

KINDS = [(shape, outline) for shape in TILINGS for outline in ("", *OUTLINES)]
JUMPS = ("home", "end", "pageup", "pagedown")


def keys_on(grid, *, turned=False):
    return CursorKeys(grid, Shape.of(grid, turned=turned))


def playable(grid):
    return set(range(grid.size)) - grid.holes


@pytest.mark.parametrize(("shape", "outline"), KINDS)
def test_arrows_reach_every_cell_and_no_key_reaches_a_hole(shape, outline):
    rng, least = Random(shape + outline), SHORTEST_SIDE
    sizes = [board[:2] for board in levels_of(shape, outline).values()]
    sizes += [(least, least), (least, 50), (rng.randint(least, 24), rng.randint(least, 24))]
    for size in sizes:
        grid = grid_for(*size, shape, outline)
        keys, cells = keys_on(grid, turned=rng.random() < 0.5), playable(grid)
        queue = [rng.choice(sorted(cells))]
        reached = set(queue)
        for cell in queue:
            onward = {keys.destination(cell, key) for key in ARROWS} - reached
            reached |= onward
            queue += onward
        assert reached == cells
        for cell in rng.sample(queue, 10):
            how = {"control": rng.random() < 0.5, "page": rng.randint(1, 12)}
            assert {keys.destination(cell, key, **how) for key in JUMPS} <= cells


@pytest.mark.parametrize(("shape", "outline"), KINDS)
def test_every_neighbour_has_a_direction_and_keys_that_lead_to_it(shape, outline):
    grid = levels_of(shape, outline)["Beginner"].grid()
    keys = keys_on(grid)
    for cell in playable(grid):
        bearings, routes = keys.bearings(cell), keys.routes(cell)
        assert sorted(bearings) == sorted(routes) == sorted(grid.neighbours(cell))
        assert (0, 0) not in bearings.values()
        for near, route in routes.items():
            at = cell
            for key in route:
                at = keys.destination(at, key)
            assert at == near


@pytest.mark.parametrize("turned", [False, True])
def test_a_square_names_its_neighbours_as_the_screen_shows_them(turned):
    grid = grid_for(4, 6)
    shape = Shape.of(grid, turned=turned)
    around = [(across, down) for down in (-1, 0, 1) for across in (-1, 0, 1) if across or down]
    expected = [(shape.cell(1 + across, 2 + down), (across, down)) for across, down in around]
    assert list(CursorKeys(grid, shape).bearings(shape.cell(1, 2)).items()) == expected


def test_a_hexagon_has_no_neighbour_straight_above_it():
    grid = grid_for(5, 5, "hex")
    for row in 1, 2:
        bearings = keys_on(grid).bearings(grid.cell(2, row))
        assert list(bearings.values()) == [(-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)]


def test_only_a_wrapping_board_lets_an_arrow_past_its_edge():
    for shape, left, up in ("square", (0, 0), (0, 0)), ("wrap", (5, 0), (0, 3)):
        grid = grid_for(6, 4, shape)
        keys = keys_on(grid)
        assert [grid.xy(keys.destination(0, key)) for key in ("arrowleft", "arrowup")] == [left, up]
        assert keys.destination(0, "pageup") == keys.destination(0, "home") == 0


def test_keys_jump_over_the_middle_of_a_ring():
    grid = grid_for(15, 15, "square", "ring")
    keys, cells = keys_on(grid), playable(grid)
    inner = next(x for x in range(15) if grid.cell(x + 1, 7) in grid.holes)
    assert keys.destination(grid.cell(inner, 7), "arrowright") == grid.cell(14 - inner, 7)
    assert keys.destination(grid.cell(7, inner), "pagedown", page=2) == grid.cell(7, 14 - inner)
    assert keys.destination(grid.cell(7, 0), "pagedown", page=7) == grid.cell(7, inner)
    assert keys.destination(grid.cell(7, 1), "home", control=True) == min(cells)
    assert keys.destination(grid.cell(7, 1), "end", control=True) == max(cells)

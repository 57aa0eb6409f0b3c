from hypothesis import given, strategies

from game.rules import Grid, Position
from game.rules.frontier import nearest, unfinished_edge, wipe
from game.rules.position import FLAG, HIDDEN, QUESTION


@strategies.composite
def filled(draw, values):
    """A grid, a value for each of its cells, and two of its cells."""
    grid = Grid(draw(strategies.integers(2, 8)), draw(strategies.integers(2, 8)))
    cells = strategies.lists(
        strategies.sampled_from(values), min_size=grid.size, max_size=grid.size
    )
    anywhere = strategies.integers(0, grid.size - 1)
    return grid, bytearray(draw(cells)), draw(anywhere), draw(anywhere)


@given(filled([HIDDEN, HIDDEN, HIDDEN, FLAG, QUESTION, 0, 3, 8]))
def test_the_edge_is_what_is_covered_unflagged_and_beside_an_open_cell(case):
    grid, cells, *_ = case
    position = Position(grid, 1, cells)
    assert list(unfinished_edge(position)) == [
        look in (HIDDEN, QUESTION) and any(map(position.is_open, grid.neighbours(cell)))
        for cell, look in enumerate(cells)
    ]


@given(filled([0, 0, 0, 0, 1]))
def test_nearest_agrees_with_looking_at_every_cell(case):
    grid, marked, start, _ = case

    def distance(cell):
        return sum((a - b) ** 2 for a, b in zip(grid.xy(cell), grid.xy(start), strict=True))

    found = nearest(marked, grid, start)
    if any(marked):
        assert marked[found]
        assert distance(found) == min(distance(cell) for cell, mark in enumerate(marked) if mark)
    else:
        assert found is None


@given(filled([1, 0]))
def test_wipe_clears_just_the_rectangle(case):
    grid, marked, one, other = case
    (left, right), (top, bottom) = map(sorted, zip(grid.xy(one), grid.xy(other), strict=True))
    expected = [
        mark and not (left <= x <= right and top <= y <= bottom)
        for mark, (x, y) in zip(marked, map(grid.xy, range(grid.size)), strict=True)
    ]
    wipe(marked, grid, top * grid.width + left, bottom * grid.width + right)
    assert list(marked) == expected

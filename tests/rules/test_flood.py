from random import Random

import pytest

from game.rules import Action, Board, Game, Move, random_layout
from game.rules.position import HIDDEN


def cell_by_cell(layout, cells, start):
    reached, waiting = set(), [start]
    while waiting:
        if (cell := waiting.pop()) not in reached and cells[cell] == HIDDEN:
            reached.add(cell)
            waiting += [] if layout.numbers[cell] else layout.grid.neighbours(cell)
    return sorted(reached)


@pytest.mark.parametrize(("width", "height"), [(9, 9), (255, 5), (5, 255), (60, 40)])
@pytest.mark.parametrize("share", [0.02, 0.08, 0.15])
def test_whole_rows_flood_as_single_cells_would_and_go_round_flags(width, height, share):
    rng, size = Random(0), width * height
    layout = random_layout(Board(width, height, round(size * share)), 0, rng)
    game = Game(layout)
    safe = [cell for cell in range(size) if not layout.mined[cell]]
    for cell in rng.sample(safe, size // 8):
        game.apply(Move(Action.FLAG, cell))
    for cell in rng.sample(safe, len(safe)):
        expected = cell_by_cell(layout, game.position.cells, cell)
        assert game.apply(Move(Action.OPEN, cell)) == expected
        assert all(game.position.cells[at] == layout.numbers[at] for at in expected)

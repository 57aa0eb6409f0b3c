"""How a cell looks under what is drawn over it."""

from game.rules import Position
from game.rules.grid import Grid
from game.rules.position import FLAG, HIDDEN
from game.ui.board.cell_style import Painter


def test_a_finished_flag_stays_faded_under_probabilities():
    painter = Painter(Position(Grid(5, 1), 2, bytes([FLAG, 1, 1, FLAG, HIDDEN])))
    painter.fade = True
    painter.chances = [1.0, None, None, 1.0, 0.0]
    finished, unfinished = painter.look(0), painter.look(3)
    assert "settled" in finished.classes.split()
    assert "settled" not in unfinished.classes.split()
    assert finished.chance == 1

from game.rules import Action, Move
from game.rules.progress import cleared_at, progress
from game.rules.record import GameRecord
from game.steps import finish
from tests.boards import drawn


def test_only_moves_that_open_something_and_stand_make_a_point():
    played = [("o", 0), ("f", 2), ("c", 0), ("z", 0), ("o", 0), ("o", 3), ("o", 4)]
    moves = [Move(Action(letter), cell, 100 * at) for at, (letter, cell) in enumerate(played)]
    points = finish(progress(GameRecord(drawn(".* .. .*"), moves)))
    assert points == [(0, 0.25), (500, 0.5), (600, 0.75)]
    assert [cleared_at(points, ms) for ms in (-1, 0, 499, 500, 9999)] == [0, 0.25, 0.25, 0.5, 0.75]

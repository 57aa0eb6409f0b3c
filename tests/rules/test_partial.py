from game.rules import Grid, Position
from game.rules.partial import PartialPosition
from game.rules.position import FLAG, HIDDEN


def test_a_picture_of_a_game_is_known_whatever_its_flags_and_even_if_turned():
    game = Position(Grid(3, 2), 1, bytes([0, 1, FLAG, 0, 1, HIDDEN]))
    upright, turned = bytes([0, 1, HIDDEN, 0, 1, HIDDEN]), bytes([0, 0, 1, 1, HIDDEN, FLAG])
    assert PartialPosition(Grid(3, 2), upright).shows(game)
    assert PartialPosition(Grid(2, 3), turned).shows(game)
    assert not PartialPosition(Grid(2, 3), upright).shows(game)
    assert not PartialPosition(Grid(3, 2), turned).shows(game)

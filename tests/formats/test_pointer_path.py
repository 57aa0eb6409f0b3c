from game.formats.mouse_reader import Event, Kind, Setup, replay
from game.formats.recording import gliding, spot_at
from game.rules import Action, Grid, Move
from game.steps import finish
from tests.boards import GARDEN, drawn


def test_the_pointer_rests_on_a_move_and_reaches_the_next_on_time():
    path = gliding([Move(Action.OPEN, 0, 0), Move(Action.FLAG, 9, 2000)], Grid(7, 5))
    spots = [spot_at(path, time) for time in (-5, 1650, 1825, 2000, 9000)]
    assert spots == [(0.5, 0.5), (0.5, 0.5), (1.5, 1), (2.5, 1.5), (2.5, 1.5)]


def test_a_recorded_path_is_timed_from_the_first_opening_in_any_size_of_cell():
    events = [
        Event(100, Kind.MOVE, 200, 100),
        Event(900, Kind.LEFT_DOWN, 16, 16),
        Event(1000, Kind.LEFT_UP, 16, 16),
        Event(1001, Kind.MOVE, 18, 16),
        Event(1100, Kind.MOVE, 80, 48),
        Event(3000, Kind.MOVE, 112, 48),
    ]
    path = finish(replay(drawn(GARDEN), events, Setup(cell_pixels=32))).path
    spots = [spot_at(path, time) for time in (0, 100, 1500, 2000)]
    assert spots == [(0.5, 0.5), (2.5, 1.5), (2.5, 1.5), (3.5, 1.5)]

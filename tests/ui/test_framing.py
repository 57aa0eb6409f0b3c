from hypothesis import given, strategies

from game.rules import EXPERT, Grid
from game.ui.board.framing import (
    COMFORTABLE,
    MARGIN,
    Place,
    Shape,
    Spare,
    aimed,
    best_shape,
    centred,
    crisp,
    pinned,
    read_place,
    scroll_needed,
    usual_size,
)
from game.ui.board.options import BoardOptions
from tests.boards import boards


def test_expert_turns_to_fit_an_upright_phone_only():
    shape = best_shape(EXPERT.grid(), 390, 734)
    assert shape == Shape(16, 30, turned=True)
    assert usual_size(shape, crisp(shape.fit(390, 734)), BoardOptions()) == 23
    assert not best_shape(EXPERT.grid(), 1440, 750).turned


def test_a_board_that_cannot_fit_takes_the_chosen_cell_size():
    shape = Shape.of(Grid(100, 100))
    assert usual_size(shape, int(shape.fit(390, 734)), BoardOptions()) == 35


@given(boards(), strategies.integers(200, 2000), strategies.integers(200, 2000))
def test_room_for_a_card_is_never_taken_from_cells_that_are_small_already(board, width, height):
    shape = Shape.of(board.grid())
    usual, size = shape.fit(width, height), shape.fit(width, height, reserve=180)
    assert min(usual, COMFORTABLE) <= size <= usual
    if size > COMFORTABLE:
        assert round(height - size * shape.rows) >= 180


def test_a_small_board_grows_only_as_far_as_it_is_allowed():
    assert [Shape(4, 3).fit(900, 700), Shape(4, 3).fit(900, 700, largest=96)] == [56, 96]


def test_a_board_is_centred_in_what_the_card_leaves_and_never_leaves_the_view():
    tops = [centred(300, room, Spare(reserve=180)).before for room in (600, 480, 320)]
    assert tops == [60, MARGIN, MARGIN]


@given(boards(), strategies.booleans())
def test_each_cell_has_one_place(board, turned):
    shape = Shape.of(board.grid(), turned=turned)
    places = [shape.place(cell) for cell in range(board.cells)]
    assert all(column < shape.columns and row < shape.rows for column, row in places)
    assert [shape.cell(*place) for place in places] == list(range(board.cells))


@given(
    strategies.integers(40, 9000), strategies.integers(200, 2000), strategies.integers(-9000, 2000)
)
def test_the_board_can_be_held_anywhere(length, room, edge):
    axis = pinned(length, room, edge)
    assert axis.before - axis.scroll == edge
    assert 0 <= axis.scroll <= max(0, axis.before + length + axis.after - room)


@given(strategies.integers(40, 9000), strategies.integers(200, 2000), strategies.floats(0, 1))
def test_aiming_shows_the_spot_without_scrolling_past_the_end(length, room, share):
    axis = aimed(length, room, length * share)
    assert 0 <= axis.before + length * share - axis.scroll <= room
    assert 0 <= axis.scroll <= max(0, axis.before + length + axis.after - room)


def test_a_cell_is_brought_no_further_than_needed():
    assert [scroll_needed(at, 30, 300, 0) for at in (-10, 0, 270, 280)] == [-10, 0, 0, 10]


def test_a_noted_place_is_taken_only_if_it_lies_on_this_board():
    grid = Grid(30, 16)
    assert read_place([30, 16, 44, 2.5, 16.0], grid) == Place(44, 2.5, 16)
    assert read_place([30, 16, None, 2.5, 3.0], grid) == Place(None, 2.5, 3)
    for spoilt in (
        None,
        "x",
        [16, 30, 44, 2.5, 3.0],
        [30, 16, -1, 2.5, 3.0],
        [30, 16, 9, 2.5, 17.0],
    ):
        assert read_place(spoilt, grid) is None

"""The geometry of drawing any tiling."""

import re
from itertools import product
from math import dist
from random import Random

import pytest

from game.geometry import TILINGS, polygons
from game.geometry.corners import pieces
from game.rules.board import MAX_TILED_SIDE, grid_for
from game.rules.tiled_grid import TiledGrid
from game.ui.board.framing import Place, Shape, best_shape, read_place
from game.ui.board.outlines import SquareOutlines
from game.ui.board.tiled.outlines import TiledOutlines
from game.ui.board.tiled.styles import style_sheet
from game.ui.board.tiled.tiles import Tiles

every_shape = pytest.mark.parametrize("shape", TILINGS)


def tiles_for(shape, width=9, height=8, outline=""):
    return Tiles(TiledGrid(width, height, shape, outline))


def spots_of(tiles):
    return list(product(range(tiles.grid.width), range(tiles.grid.height)))


def lines(path):
    """Each part of an SVG path, as its points."""
    parts = (re.findall(r"(-?[\d.]+) (-?[\d.]+)", part) for part in path.split("M")[1:])
    return [[(round(float(x), 2), round(float(y), 2)) for x, y in part] for part in parts]


@every_shape
def test_cells_lie_where_the_tiling_says_and_agree_on_their_corners(shape):
    tiles, tiling = tiles_for(shape, MAX_TILED_SIDE, MAX_TILED_SIDE), TILINGS[shape]
    drawn = {}
    for spot in spots_of(tiles):
        for (x, y), corner in zip(tiling.corners(*spot), tiles.corners(*spot), strict=True):
            assert dist((x + tiles.rim, y + tiles.rim), corner) < 0.001
            assert drawn.setdefault((round(x, 2), round(y, 2)), corner) == corner
    across, down = zip(*drawn.values(), strict=True)
    ends = max(across) + tiles.rim, max(down) + tiles.rim
    assert (tiles.width, tiles.height) == pytest.approx(ends, abs=0.001)


@every_shape
def test_a_tap_hits_the_true_outline_and_a_hole_is_nothing(shape):
    tiles = tiles_for(shape, outline="ring")
    for x, y in spots_of(tiles):
        cell, centre = tiles.grid.cell(x, y), tiles.centre(x, y)
        left, top, width, height = tiles.box(x, y)
        points = [polygons.between(centre, corner, 0.98) for corner in tiles.corners(x, y)]
        hit = {tiles.cell_at(point) for point in (*points, (left + width / 2, top + height / 2))}
        assert hit == {None if cell in tiles.grid.holes else cell}
        assert tiles.cell_near(centre) not in tiles.grid.holes
        assert tiles.cell_near(centre) == cell or cell in tiles.grid.holes


@every_shape
def test_no_tap_falls_between_cells(shape):
    tiles = tiles_for(shape)
    for edge in polygons.edges(tiles.corners(4, 4)):
        assert None not in (tiles.cell_at(edge[0]), tiles.cell_at(polygons.mean(edge)))


@every_shape
def test_a_face_keeps_clear_of_its_edges_and_holds_the_middle_of_its_box(shape):
    for form in tiles_for(shape).forms.all:
        gaps = [polygons.depth(form.corners, point) for point in form.face]
        assert min(gaps) == pytest.approx(0.032)
        assert polygons.depth(form.face, (form.width / 2, form.height / 2)) > 0.2


@every_shape
def test_the_window_holds_every_cell_in_view(shape):
    tiles = tiles_for(shape, 40, 40)
    columns, rows = tiles.near_view(10.2, 7.7, 19.5, 21.1, 0)
    for x, y in spots_of(tiles):
        left, top, width, height = tiles.box(x, y)
        if 10.2 - width < left < 19.5 and 7.7 - height < top < 21.1:
            assert x in columns
            assert y in rows
    assert len(columns) * len(rows) < 250


@every_shape
def test_a_replays_pointer_rests_on_the_centre(shape):
    tiles = tiles_for(shape)
    assert all(tiles.point(x + 0.5, y + 0.5) == tiles.centre(x, y) for x, y in spots_of(tiles))


def test_a_board_that_wraps_has_a_rim_of_copies_which_stand_for_their_cells():
    tiles = tiles_for("wrap", 5, 4)
    copies = tiles.copies()
    assert len(copies) == 7 * 6 - 5 * 4
    assert (copies[-1, -1], copies[5, 0], copies[2, 4]) == (19, 0, 2)
    assert all(tiles.cell_at(tiles.centre(*spot)) == cell for spot, cell in copies.items())
    assert not tiles_for("hex").copies()


def test_only_plain_squares_are_turned():
    assert best_shape(grid_for(30, 16), 390, 700).turned
    assert not best_shape(grid_for(30, 16, "hex"), 390, 700).turned
    assert not best_shape(grid_for(30, 16, "square", "heart"), 390, 700).turned


def test_a_place_is_measured_in_the_drawing():
    grid = grid_for(11, 20, "triangle")
    x, y = Shape.of(grid).middle(grid.size - 1)
    assert y > grid.height
    assert read_place([11, 20, 40, x, y], grid) == Place(40, x, y)


@every_shape
def test_the_styles_place_each_column_and_row_and_describe_each_form(shape):
    sheet, forms = style_sheet(TILINGS[shape], 7), tiles_for(shape).forms
    assert sheet.count("data-x=") == sheet.count("aria-rowindex=") == 7
    rules_for_forms = 0 if forms.square else 2 * len(forms.all)  # Every cell, and open ones.
    assert sheet.count("data-form=") == rules_for_forms
    assert "#" not in sheet  # It would end the address of a picture.


def test_on_squares_the_general_outline_is_the_squares_own():
    general, rng = TiledOutlines(tiles := tiles_for("square")), Random(1)
    for _ in range(30):
        group = set(rng.sample(spots_of(tiles), 30))
        ours, theirs = (lines(each.outline(group, 0.05)) for each in (general, SquareOutlines()))
        assert sorted(map(sorted, ours)) == sorted(map(sorted, theirs))


@every_shape
def test_an_outline_is_closed_and_it_and_its_label_lie_in_the_group(shape):
    tiles, rng = tiles_for(shape), Random(2)
    geometry = TiledOutlines(tiles)
    for _ in range(20):
        group = set(rng.sample(list(product(range(2, 7), range(2, 6))), 7))
        cells = {tiles.grid.cell(*spot) for spot in group}
        starts, ends = zip(*lines(geometry.outline(group, 0.1)), strict=True)
        assert sorted(starts) == sorted(ends)
        assert {tiles.cell_at(point) for point in starts} <= cells
        assert tiles.cell_at(geometry.label_places([group], ())[0][:2]) in cells
        assert tiles.cell_at(geometry.tab_place(group, lambda _spot: 0)[:2]) not in cells
        assert len(lines(geometry.bridges(group))) == len(pieces(tiles.grid.tiling, group)) - 1


def test_a_group_across_the_seam_is_whole_on_both_sides():
    geometry, group = TiledOutlines(tiles_for("wrap", 8, 8)), {(0, 3), (7, 3)}
    shown = [line for line in lines(geometry.outline(group, 0)) if 0 <= line[0][0] <= 10]
    assert {x for (x, _y), (to_x, _to_y) in shown if x == to_x} == {0, 2, 8, 10}
    assert len(shown) == 2 * 6
    assert not geometry.bridges(group)

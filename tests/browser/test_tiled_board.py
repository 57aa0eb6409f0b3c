"""Boards of other shapes, drawn and played on a phone."""

import time
from random import Random

from playwright.sync_api import expect

from game.geometry import SQUARE, TILINGS, polygons
from game.rules import Board, random_layout
from game.rules.bitmap import to_token
from game.ui.board.tiled.tiles import Tiles
from tests.browser.player import PHONE

BOARDS = [
    *(Board(5, 4, 4, shape) for shape in TILINGS if shape != SQUARE),
    Board(7, 7, 3, SQUARE, "ring"),
]
WATCH_FOR_SQUARES = """new MutationObserver(() => {
  window.sawSquares ||= Boolean(document.querySelector("#board:not([data-tiling]) .cell"));
}).observe(document, { childList: true, subtree: true })"""
CELLS = """() => [...document.querySelectorAll("[role=gridcell]")].map((cell) => {
  const { x, y, width, height } = cell.getBoundingClientRect();
  const hit = document.elementFromPoint(x + width / 2, y + height / 2);
  return [Number(cell.id.slice(1)), [x, y, width, height], cell.contains(hit)];
})"""


def address(board, layout):
    sides = f"w={board.width}&h={board.height}&shape={board.shape}"
    outline = f"&outline={board.outline}" if board.outline else ""
    return f"#/play?{sides}{outline}&layout={to_token(layout)}"


def win_by_the_corners(player, layout):
    grid, tiles = layout.grid, Tiles(layout.grid)
    frame = player.page.locator("#board").bounding_box()
    size = frame["width"] / tiles.width

    cells = player.page.evaluate(CELLS)
    assert [cell for cell, _box, _hit in cells] == sorted(set(range(grid.size)) - grid.holes)
    for cell, (x, y, width, height), hit_in_the_middle in cells:
        drawn = x - frame["x"], y - frame["y"], width, height
        wanted = tiles.box(*grid.xy(cell))
        assert max(abs(a - b * size) for a, b in zip(drawn, wanted, strict=True)) < 0.5
        assert hit_in_the_middle

    copies = {cell: spot for spot, cell in tiles.copies().items()}
    safe = [cell for cell, _box, _hit in cells if not layout.mined[cell]]
    for cell in sorted(safe, key=lambda cell: not layout.numbers[cell]):
        if grid.xy(cell) not in player.having("hidden"):
            continue
        spot = copies.get(cell, grid.xy(cell))
        corners = tiles.corners(*spot)
        # Every second tap is so near the corner that it falls in the gap.
        share = 0.93 if cell % 2 else 0.7
        x, y = polygons.between(tiles.centre(*spot), corners[cell % len(corners)], share)
        point = frame["x"] + x * size, frame["y"] + y * size
        player.touch("touchStart", point, at=(now := time.time()))
        player.touch("touchEnd", at=now + 0.04)
        player.expect_state(*grid.xy(cell), "open")
    player.expect_status("won")

    shown = player.page.locator(".copies[inert][aria-hidden=true] .number").all_text_contents()
    numbers = [0 if layout.mined[c] else layout.numbers[c] for c in tiles.copies().values()]
    assert shown == [str(number or "") for number in numbers]


def test_a_board_of_each_shape_is_won_by_taps_near_the_corners(new_player):
    player = new_player(PHONE, reduced_motion="reduce")
    player.page.add_init_script(WATCH_FOR_SQUARES)
    for board in BOARDS:
        layout = random_layout(board, 3, Random(1))
        if board == BOARDS[0]:
            player.open(address(board, layout))
        else:
            player.go(address(board, layout))
        expect(player.page.locator("#board")).to_have_attribute("data-tiling", board.shape)
        win_by_the_corners(player, layout)
    assert player.page.evaluate("window.sawSquares") is False

    player.go("#/play?w=9&h=9&mines=10&noguess=0&seed=1")
    expect(player.page.locator("[role=gridcell]")).to_have_count(81)
    expect(player.page.locator("[data-tiling], [data-form], #plane[data-tiled]")).to_have_count(0)

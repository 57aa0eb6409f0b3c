"""Links to boards with a shape or an outline, and the formats that cannot hold them."""

from random import Random

import pytest

from game.errors import InputError
from game.formats.evf import write_evf
from game.formats.files import read_pasted
from game.formats.link import play_address, read_query, write_query
from game.formats.mbf import write_mbf
from game.formats.mine import write_position
from game.modes import MODES
from game.rules import Action, Game, Move, random_layout
from game.rules.metrics import work
from sweeper.inspection import describe
from tests.shapes import SHAPED_BOARDS, first_cell, name_of

every_board = pytest.mark.parametrize("board", SHAPED_BOARDS, ids=name_of)


def dealt(board):
    return random_layout(board, first_cell(board), Random(1))


@every_board
def test_a_shared_link_gives_back_the_board_and_its_rules(board):
    layout, start = dealt(board), first_cell(board)
    assert read_query(play_address(board).partition("?")[2]).board == board
    for mode in (MODES[name] for name in ("classic", "no-guess", "fair", "hard", "easy-strict")):
        query = write_query(layout, start, mode=mode, target_ms=1234)
        link = read_pasted(f"Try https://example.org/#/play?{query}.")
        assert (link.layout, link.start, link.mode, link.target_ms) == (layout, start, mode, 1234)


@every_board
def test_a_link_that_is_cut_short_is_never_another_board(board):
    layout, opened = dealt(board), set()
    query = write_query(layout, first_cell(board))
    for end in range(len(query) + 1):
        try:
            opened.add(read_query(query[:end]).layout)
        except InputError:
            continue
    assert opened == {layout}


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("w=9&h=9&mines=10&shape=octagon", "shape must be one of"),
        ("w=9&h=9&mines=10&outline=star", "outline must be one of"),
        ("w=51&h=9&mines=10&shape=hex", "from 2 to 50"),
        ("w=255&h=255&layout=AA&outline=ring", "from 7 to 50"),
        ("w=3&h=9&mines=1&shape=wrap", "from 4 to 50"),
        ("w=9&h=9&mines=80&outline=ring", "number of mines from 1 to"),
        ("w=7&h=7&outline=ring&layout=gAAAAAAAAA", "outside the board’s outline"),
        ("w=7&h=7&outline=ring&layout=EAAAAAAAAA&start=3,3", "start must be a safe cell"),
        ("w=9&h=9&mines=10&shape=hex&shape=wrap", "twice"),
        ("w=3&h=2&noguess=no&layout=MA", "must be 0 or 1"),
    ],
)
def test_bad_links_are_refused_with_the_reason(query, words):
    with pytest.raises(InputError, match=words):
        read_query(query)


def test_a_share_of_mines_leaves_out_the_holes():
    board = read_query("w=20&h=20&mines=50%25&outline=ring").board
    assert board.mines == (400 - len(board.grid().holes) + 1) // 2


@every_board
def test_formats_for_squares_refuse_it(board):
    layout = dealt(board)
    for attempt in (
        lambda: write_mbf(layout),
        lambda: write_evf(layout, [Move(Action.OPEN, first_cell(board))]),
        lambda: write_position(Game(layout).position),
    ):
        with pytest.raises(InputError, match="plain boards of squares"):
            attempt()


@every_board
def test_inspect_describes_the_board_in_its_own_shape(board, tmp_path):
    layout, grid, path = dealt(board), board.grid(), tmp_path / "link.txt"
    path.write_text("#/play?" + write_query(layout, None))
    found = describe(path)
    assert (found["shape"], found["outline"]) == (board.shape, board.outline)
    assert {grid.cell(*hole) for hole in found.get("holes", ())} == grid.holes
    assert 0 < found["zini"] <= found["bbbv"] == work(layout).bbbv

    safe = set(range(grid.size)) - grid.holes - set(layout.mines)
    zeros = {cell for cell in safe if not layout.numbers[cell]}
    lonely = {cell for cell in safe - zeros if zeros.isdisjoint(grid.neighbours(cell))}
    assert (found["openings"], found["islands"]) == (groups(zeros, grid), groups(lonely, grid))


def groups(cells, grid):
    left, count = set(cells), 0
    while left:
        reached, count = [left.pop()], count + 1
        for cell in reached:
            reached += left.intersection(grid.neighbours(cell))
            left.difference_update(reached)
    return count

"""Games with a shape or an outline are saved, counted and backed up as boards of their own."""

import pytest

from game.features.backup.endings import ending_of
from game.features.records.listing import leading_levels, record_book
from game.features.records.paging import Query
from game.features.replay.playback import solved_by_step, trace
from game.formats.ghost import Ghost
from game.formats.link import read_query, write_query
from game.geometry import TILINGS
from game.rules import BEGINNER, Action, Board, Game, Layout, Move, Status
from game.rules.board import LEVELS
from game.rules.levels import levels_of
from game.rules.progress import progress
from game.schema.records import DamagedRecordError, NewerRecordError
from game.schema.results import fingerprint, read_result, result_record
from game.schema.saves import SavedGame, Setup, read_whole, whole_record
from game.schema.stores import Template, read_template, template_record
from game.stats.index import OTHER, OUTLINED, entry_of
from game.stats.statistics import Kind, Statistics
from game.stats.summary import pack, unpack
from game.steps import finish
from tests.fakes import Page
from tests.features.backup.test_backups import export, merge
from tests.features.records.test_spreadsheet import rows
from tests.records import result
from tests.shapes import SHAPED_BOARDS, begin, first_cell, name_of

every_board = pytest.mark.parametrize("board", SHAPED_BOARDS, ids=name_of)


def counted(*results):
    statistics = Statistics()
    for each in results:
        statistics.add(each)
    return statistics


@every_board
def test_a_game_outlasts_a_reload_a_loss_an_undo_a_retry_and_a_backup(board):
    before = begin(Page(), board)
    page = before.relaunched()
    session, layout = page.session, before.session.game.layout
    assert page.preferences.values.board == session.setup.board == board
    assert session.game.position.cells == before.session.game.position.cells
    session.resume()
    page.play(("o", *board.grid().xy(layout.mines[0])))
    session.undo()
    page.win()
    page.new_games.retry()
    assert session.setup.start == first_cell(board)
    page.win()
    page.new_games.another()
    assert session.setup.board == board

    other = Page()
    merge(other, export(page))
    merge(other, export(page))
    assert other.results == page.results
    assert [(it.board, it.won, it.assisted, it.repeat) for it in other.results] == [
        (board, False, False, False),
        (board, True, True, False),
        (board, True, False, True),
    ]
    assert other.wait_for(other.history.replay(other.results[1].id)).game().layout == layout
    assert not other.database.stores["damaged"]
    template = Template("t", "Mine", board, 1)
    assert read_template(template_record(template)) == template


@every_board
def test_a_win_can_be_watched_played_on_from_and_raced(board):
    page = begin(Page(), board).win()
    (win,) = page.results
    saved = page.wait_for(page.history.replay(win.id))
    playback = finish(trace(saved.record))
    assert playback.status is Status.READY
    assert finish(solved_by_step(saved.record, playback.steps))[-1] == win.bbbv
    page.new_games.branch(saved._replace(events=saved.events[:2]))
    assert page.relaunched().session.game.digs == 2

    pace = Ghost.of(finish(progress(saved.record)), win.time_ms).pace
    query = write_query(saved.setup.layout, first_cell(board), target_ms=win.time_ms, pace=pace)
    friend = Page()
    friend.new_games.follow(read_query(query))
    assert friend.relaunched().session.setup.pace == pace
    assert [it.fingerprint for it in friend.win().results] == [win.fingerprint]


@pytest.mark.parametrize("shape", TILINGS)
def test_a_shared_board_keeps_its_grade_and_a_strict_loss_is_stored(shape):
    board, friend = Board(10, 9, 9, shape, "island"), Page()
    setup = begin(Page(), board, "&grade=easy&strict=1&seed=1").session.setup
    friend.new_games.follow(
        read_query(write_query(setup.layout, first_cell(board), mode=setup.mode))
    )
    friend.play(("o", *board.grid().xy(first_cell(board))))
    assert friend.session.setup.mode.id == "easy-strict"
    friend.play(("o", *board.grid().xy(setup.layout.mines[0]))).clock.advance(1000)
    (loss,) = friend.relaunched().results
    assert (loss.board, loss.mode, loss.won) == (board, setup.mode, False)


def test_the_same_mines_on_another_shape_are_a_new_board():
    page = Page()
    for extra in (*(f"shape={shape}" for shape in TILINGS), "outline=ring", "shape=hex"):
        page.new_games.follow(read_query(f"w=7&h=7&layout=EAAAAAAAAA&{extra}"))
        page.clock.advance(1000)
        page.win()
    assert [it.repeat for it in page.results] == [False] * (len(TILINGS) + 1) + [True]


def test_a_square_boards_fingerprint_is_what_it_always_was():
    layout = read_query("w=3&h=2&layout=MA").layout
    assert fingerprint(layout) == "e9e8356500400036"


def test_a_tap_in_a_hole_does_not_start_a_seeded_game():
    page = Page()
    page.new_games.follow(read_query("w=9&h=9&mines=9&outline=ring&seed=1"))
    assert page.play(("o", 4, 4)).session.game.status is Status.READY
    assert page.session.setup.layout is None


def test_a_game_begun_from_a_position_keeps_numbers_up_to_12():
    grid = Board(9, 9, 13, "triangle").grid()
    layout = Layout.from_mines(grid, [0, *grid.neighbours(40)])
    game = Game(layout)
    game.apply(Move(Action.OPEN, 40))
    setup = Setup("a", layout.board, layout=layout, position=bytes(game.position.cells))
    assert read_whole(whole_record(SavedGame(setup))).game().position.cells[40] == 12


@pytest.mark.parametrize(
    ("change", "error"),
    [
        ({"start": 24}, DamagedRecordError),
        ({"layout": "gAAAAAAAAA"}, DamagedRecordError),
        ({"moves": "o2:0 m0.3"}, DamagedRecordError),
        ({"board": [7, 51, 1, "square", "ring"]}, DamagedRecordError),
        ({"board": [7, 7, 1, "square", None]}, DamagedRecordError),
        ({"board": [7, 7, 1, "", ""]}, DamagedRecordError),
        ({"board": [7, 7, 1, "octagon", ""]}, NewerRecordError),
        ({"board": [7, 7, 1, "square", "star"]}, NewerRecordError),
    ],
)
def test_a_hole_holds_nothing_and_an_unknown_shape_is_newer(change, error):
    layout = read_query("w=7&h=7&outline=ring&layout=EAAAAAAAAA").layout
    record = whole_record(SavedGame(Setup("a", layout.board, layout=layout, start=2)))
    assert read_whole(record).setup.layout == layout
    with pytest.raises(error):
        read_whole(record | change)


def test_each_shape_has_its_own_figures_also_in_a_summary():
    boards = [BEGINNER, Board(9, 9, 10, "hex"), Board(9, 9, 10, "square", "heart")]
    boards += Board(8, 10, 10, "hex"), Board(10, 8, 10, "hex")
    wins = [result(board=board, time_ms=9000 - at) for at, board in enumerate(boards)]
    for statistics in (counted(*wins), finish(unpack(finish(pack(counted(*wins)))))):
        for win in wins:
            assert statistics.tallies[Kind("classic", win.board)].fastest == [win]
            assert read_result(result_record(win)) == ending_of(result_record(win)).result(win.id)


def test_records_list_every_level_that_was_played_and_lead_with_shapes_that_were_won():
    levels = [level.kind for shape in TILINGS for level in levels_of(shape).values()]
    levels.insert(3, levels_of("square", "heart")["Expert"])
    losses = [result("lost", board=board) for board in reversed(levels)]
    assert record_book(counted(*losses), "classic") == {"classic": levels}
    assert leading_levels(counted(*losses)) == [*LEVELS.values()]
    wrap = [*levels_of("wrap").values()]
    assert leading_levels(counted(result(board=wrap[2].kind))) == [*LEVELS.values(), *wrap]


def test_history_and_its_csv_tell_shapes_apart():
    kinds = ("square", ""), ("hex", ""), ("hex", "ring"), ("square", "ring")
    games = [result(board=Board(9, 9, 10, *kind)) for kind in kinds]
    assert tuple((row["shape"], row["outline"]) for row in rows(*games)) == kinds
    for level, places in {"Beginner": [0], "hex": [1, 2], OUTLINED: [2, 3], OTHER: []}.items():
        admits = Query(level=level).admits
        assert [at for at, game in enumerate(games) if admits(entry_of(game))] == places

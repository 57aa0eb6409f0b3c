from random import Random

import pytest

from game.features.replay.playback import trace
from game.formats.evf import read_evf, write_evf
from game.rules import Action, Board, Game, Move, Status, random_layout
from game.rules.position import FLAG, HIDDEN
from game.schema.records import DamagedRecordError
from game.schema.saves import read_whole, whole_record
from game.session.auto_flagger import obvious_mines
from game.solver.knowledge import find_all
from game.solver.review.decisions import review
from game.solver.review.overview import skim
from game.steps import finish
from tests.boards import GARDEN, shown
from tests.fakes import Page


def flags(page):
    page.clock.advance()
    return [
        page.session.game.grid.xy(at) for at in find_all(page.session.game.position.cells, FLAG)
    ]


@pytest.fixture
def page():
    page = Page().lay(GARDEN)
    page.preferences.change(auto_flag=True)
    return page


def test_obvious_mines_are_flagged_as_help_and_are_no_clicks(page):
    assert flags(page.play(("o", 0, 0))) == [(4, 2), (4, 3), (4, 4)]
    assert page.session.setup.assisted
    assert page.relaunched().session.game.events == page.session.game.events
    page.play(("o", 4, 1))
    assert (4, 0) in flags(page)
    clicks = len(page.win().session.game.moves)
    assert all(move.action is Action.OPEN for move in page.session.game.moves)
    assert [(result.assisted, result.clicks) for result in page.results] == [(True, clicks)]


def test_a_wrong_flag_misleads_nothing_and_a_flag_taken_off_stays_off(page):
    assert flags(page.play(("f", 4, 1), ("o", 0, 0))) == [(4, 1), (4, 2), (4, 3), (4, 4)]
    assert (4, 4) not in flags(page.play(("u", 4, 4), ("f", 6, 0)))


def test_turned_on_in_a_pause_it_waits_for_the_game_to_go_on():
    page = Page().lay(GARDEN).play(("o", 0, 0))
    page.session.pause()
    page.preferences.change(auto_flag=True)
    assert flags(page) == []
    assert not page.session.setup.assisted
    page.session.resume()
    assert len(flags(page)) == 3


def test_such_a_game_replays_and_exports_with_its_chords(page):
    flags(page.play(("o", 0, 0)))
    first = shown(page.session.game.position)
    flags(page.play(("c", 3, 2), ("o", 4, 1)))
    saved = page.win().session.saved
    playback = finish(trace(saved.record))
    playback.seek(len(playback.steps))
    playback.seek(1)
    assert shown(playback.position) == first
    playback.seek(0)
    assert set(playback.position.cells) == {HIDDEN}
    assert finish(review(saved.record))[0].reason.pattern == "all-safe"
    assert 2 not in finish(skim(saved.record, 1)).guesses
    assert read_evf(write_evf(*saved.record)).status is Status.WON


@pytest.mark.parametrize("moves", ["a4", "o0:0 a", "o0:0 a4.35", "o0:0 a-1"])
def test_flags_that_cannot_be_are_damage(page, moves):
    record = whole_record(page.play(("o", 0, 0)).session.saved)
    with pytest.raises(DamagedRecordError):
        read_whole(record | {"moves": moves})


@pytest.mark.parametrize("seed", range(10))
def test_looking_round_each_move_finds_what_a_survey_does_and_only_mines(seed):
    rng, found = Random(seed), set()
    game = Game(random_layout(Board(20, 20, 70), 0, rng))
    for cell in rng.sample(list(find_all(game.layout.mined, 0)), 120):
        found.update(finish(obvious_mines(game.position, game.apply(Move(Action.OPEN, cell)))))
    assert found == set(finish(obvious_mines(game.position, None)))
    assert found
    assert found <= set(game.layout.mines)

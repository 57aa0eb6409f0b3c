"""A mode that no other file knows of is played, saved, scored, replayed and exported."""

import pytest

from game.features.replay.playback import trace
from game.formats.evf import read_evf, write_evf
from game.formats.link import read_query
from game.modes import MODES, Mode
from game.rules import Status
from game.schema.move_text import PAGE
from game.schema.records import DamagedRecordError, NewerRecordError
from game.schema.saves import SavedGame, Setup, read_whole, whole_record
from game.steps import at_once, finish
from tests.boards import drawn, shown
from tests.fakes import Page

LEFT, RIGHT = drawn("*. .. .. .. *."), drawn(".* .. .. .. *.")


class Kind(Mode):
    id = name = "kind"

    def deal(self, board, start, rng):
        return at_once(LEFT)

    def judge(self, game, move, rng):
        return at_once(RIGHT if move.cell == 0 else None)


@pytest.fixture
def page(monkeypatch):
    monkeypatch.setitem(MODES, "kind", Kind())
    page = Page()
    page.new_games.begin(Setup("", LEFT.board, Kind()))
    return page.play(("o", 0, 2))


@pytest.mark.parametrize("wasted", [0, PAGE - 2, PAGE - 1])
def test_a_forgiven_dig_survives_a_relaunch_wherever_the_page_of_events_ends(page, wasted):
    page.play(*[("c", 0, 2)] * wasted, ("o", 0, 0))
    game = page.relaunched().session.game
    assert (game.status, game.layout, shown(game.position)[0]) == (Status.PLAYING, RIGHT, "1#")


def test_a_dig_that_the_mode_lets_stand_loses(page):
    assert page.play(("o", 0, 4)).results[0].outcome == "lost"


def test_a_mode_can_put_another_move_in_the_place_of_a_safe_dig(page, monkeypatch):
    monkeypatch.setattr(Kind, "vet", lambda _mode, _game, move: at_once(move._replace(cell=0)))
    assert page.play(("o", 1, 0)).results[0].outcome == "lost"


def test_it_has_records_a_replay_and_an_export_of_its_own(page):
    (result,) = page.play(("o", 0, 0)).win().relaunched().results
    assert (result.mode, result.won) == (Kind(), True)
    assert {kind.category for kind in page.wait_for(page.history.statistics()).tallies} == {"kind"}
    record = page.wait_for(page.history.replay(result.id)).record
    assert finish(trace(record)).steps[-1].status is Status.WON
    exported = read_evf(write_evf(*record))
    assert (exported.layout, exported.status) == (RIGHT, Status.WON)


def test_a_link_can_name_it_and_it_stays_chosen(page):
    page.new_games.follow(read_query("w=2&h=5&mines=2&mode=kind"))
    assert page.session.setup.mode == page.relaunched().preferences.values.mode == Kind()


def test_a_game_begun_from_a_position_is_stored_with_it(page):
    position = bytes(page.session.game.position.cells)
    saved = SavedGame(Setup("a", LEFT.board, layout=LEFT, position=position), [])
    assert read_whole(whole_record(saved)) == saved
    with pytest.raises(DamagedRecordError):
        read_whole(whole_record(saved) | {"position": "8" * len(position)})


@pytest.mark.parametrize("later", [{"mode": "spherical"}, {"moves": "o4:0 y3:10"}])
def test_an_unknown_mode_or_event_is_newer_and_not_damaged(page, later):
    with pytest.raises(NewerRecordError):
        read_whole(whole_record(page.session.saved) | later)

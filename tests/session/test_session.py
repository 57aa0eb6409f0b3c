import pytest

from game.schema.move_text import PAGE
from game.session.session import Phase
from game.ui.board.gestures import Gesture, meaning
from tests.boards import GARDEN, shown
from tests.fakes import Page


@pytest.fixture
def page():
    return Page().lay(GARDEN)


def test_the_clock_runs_from_the_first_opening_and_not_while_paused(page):
    page.play(("f", 4, 0), ("o", 0, 0), ("f", 4, 2))
    page.session.pause()
    page.play(("o", 6, 0))
    page.session.resume()
    page.play(("o", 4, 3))
    page.clock.advance(5000)
    assert page.session.stopwatch.elapsed_ms == 2000
    assert shown(page.session.game.position)[0][6] == "#"


def test_a_relaunch_finds_every_move_and_the_time(page):
    page.play(("o", 0, 0), *[("f", 6, 0), ("u", 6, 0)] * PAGE, ("f", 4, 0))
    again = page.relaunched().session
    assert again.phase is Phase.PAUSED
    assert again.game.moves == page.session.game.moves
    assert again.stopwatch.elapsed_ms == page.session.stopwatch.elapsed_ms


def test_a_move_writes_one_record_however_long_the_game(page):
    page.play(("o", 0, 0), *[("f", 6, 0), ("u", 6, 0)] * 100)
    assert {len(commit) for commit in page.database.commits[-200:]} == {1}


def test_the_result_and_the_clearing_of_the_save_are_one_commit(page):
    page.play(("o", 0, 0)).win()
    last = page.database.commits[-1]
    assert {store for store, _key in last} == {"saves", "results", "replays", "summary"}
    assert page.database.stores["saves"] == {}
    assert [result.outcome for result in page.relaunched().results] == ["won"]


def test_a_game_that_ended_just_before_the_page_died_still_counts_once(page):
    page.play(("o", 0, 0))
    page.history.record = lambda *_arguments: None
    page.play(("o", 4, 0))
    assert [result.outcome for result in page.relaunched().relaunched().results] == ["lost"]


def test_a_new_game_shelves_one_in_progress_and_drops_an_untouched_one(page):
    started = page.play(("o", 0, 0)).session.setup.id
    page.lay(GARDEN).new_games.another()
    assert {key.partition("/")[0] for key in page.database.stores["saves"]} == {started}


def test_question_marks_join_the_cycle_when_they_are_on(page):
    def cycle():
        for _ in range(3):
            position, settings = page.session.game.position, page.preferences.values
            page.session.play(*meaning(Gesture.MARK, 0, position, settings)[0])
            yield shown(page.session.game.position)[0][0]

    assert "".join(cycle()) == "F#F"
    page.preferences.change(question_marks=True)
    assert "".join(cycle()) == "?#F"

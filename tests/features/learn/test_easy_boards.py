"""While the tips run, Beginner deals Easy boards, and the player's own choice is left alone."""

import pytest

from game.features.learn.tips.easy_boards import EASY, EasyBoards
from game.modes import CLASSIC, NO_GUESS
from game.rules import BEGINNER, EXPERT
from game.schema.saves import Setup
from game.steps import finish
from tests.fakes import Page


@pytest.fixture
def page():
    page = Page()
    page.easy_boards = EasyBoards(page.session, page.preferences)
    return page


def test_each_beginner_board_is_easy_and_the_stored_rules_stay(page):
    for _game in range(5):
        page.play(("o", 4, 4))
        assert page.session.setup.mode == EASY
        assert finish(EASY.fits(page.session.game.layout, 40))
        page.new_games.another()
    assert page.relaunched().preferences.values.mode == NO_GUESS


@pytest.mark.parametrize(
    "setup",
    [
        Setup("", EXPERT, NO_GUESS),
        Setup("", BEGINNER, CLASSIC),
        Setup("", BEGINNER, NO_GUESS, seed=1),
    ],
)
def test_a_board_that_the_player_asked_for_keeps_its_rules(page, setup):
    page.new_games.begin(setup)
    assert page.session.setup.mode == setup.mode


def test_when_the_tips_end_an_untouched_board_goes_back_to_the_stored_rules(page):
    page.easy_boards.stop()
    assert page.session.setup.mode == NO_GUESS


def test_when_the_tips_end_a_game_under_way_stays_easy_and_the_next_does_not(page):
    page.play(("o", 4, 4)).easy_boards.stop()
    assert page.session.setup.mode == EASY
    page.new_games.another()
    assert page.session.setup.mode == NO_GUESS


def test_an_untouched_board_is_not_saved_for_being_made_easy(page):
    """An installed app offers the import only while it has no saves."""
    page.clock.advance(1000)
    assert page.session.setup.mode == EASY
    assert not page.database.stores.get("saves")
    page.play(("o", 4, 4)).clock.advance(1000)
    assert (
        page.relaunched().wait_for(page.saved_games.load(page.session.setup.id)).setup.mode == EASY
    )

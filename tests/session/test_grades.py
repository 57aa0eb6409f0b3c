from random import Random

import pytest

from game.formats.link import read_query, write_query
from game.modes import CLASSIC, MODES
from game.rules import BEGINNER
from game.steps import finish
from tests.fakes import Page

HARD = finish(MODES["hard"].deal(BEGINNER, 0, Random(0)))


def following(query):
    page, told = Page(), []
    page.new_games.warn = told.append
    page.new_games.follow(read_query(query))
    page.clock.advance()
    return page, told


def test_each_grade_has_its_own_records():
    page = Page()
    for grade in "easy", "hard":
        page.new_games.follow(read_query(f"w=9&h=9&mines=10&seed=1&grade={grade}"))
        page.play(("o", 4, 4)).win()
    tallies = page.wait_for(page.relaunched().history.statistics()).tallies
    assert {kind.category for kind in tallies} == {"easy", "hard"}


def test_a_shared_board_counts_for_its_grade_and_leaves_the_setting_alone():
    page, told = following(write_query(HARD, 0, mode=MODES["hard"]))
    page = page.play(("o", 0, 0)).relaunched()
    assert (page.session.setup.mode.id, told) == ("hard", [])
    assert page.preferences.values.mode.id == "no-guess"


@pytest.mark.parametrize(("start", "claim"), [(0, "evil"), (0, "medium"), (None, "hard")])
def test_a_grade_that_the_layout_does_not_bear_out_is_dropped_aloud(start, claim):
    page, (message,) = following(write_query(HARD, start, mode=MODES[claim]))
    assert page.session.setup.mode == CLASSIC
    assert "may not be the grade" in message

from datetime import date, timedelta
from hashlib import sha256
from shutil import copytree, ignore_patterns

import pytest

from game.modes.daily import Daily
from game.rules import INTERMEDIATE
from game.rules.bitmap import to_token
from game.rules.metrics import work
from game.solver.dealing.daily import FIRST_GRADED, daily_board, square_board
from game.solver.dealing.grading import grade_of
from game.steps import finish
from sweeper.site_builder.node import Node
from tests.conftest import ROOT
from tests.solver.checker import Checker

# Players compare these boards with one another. If a test here fails, mend the code, never the pin.
PINS = {
    "2026-01-01": ("CAAwAAAIIBBAQAAAAcQBAWBSkAgogihgAAAEIATZAwA", 68),
    "2026-12-25": ("AgAAVAAACIFClEAgAAAFgIAUAIAsChAIYETAYEAECEA", 183),
}
SQUARE_PIN = "2040-02-29", ("FDMQAAAMQQxBgogAAAHAIAEFBABgAh2AAgAAAoCABAA", 52)
YEAR = [(date(2028, 1, 1) + timedelta(days)).isoformat() for days in range(366)]
YEAR_DIGEST = "3dbc63a82095c7310629d77faed1768a44f9b82d467503de703a2a7b26f85260"
GRADED = [(date(2027, 1, 11) + timedelta(days)).isoformat() for days in range(105 * 7)]
GRADED_DIGEST = "b0abd6a3090ac90a47cb3e1f6452598b2c26fad0421150107a11adb579c557e0"
PARS_DIGEST = "6f24c77af46ae242ca58c158bbf5fc3dfeea89614783e0c217bb3194b7e8774e"
WEEK = ["easy", "easy", "medium", "medium", "medium", "hard", "hard"]

_IN_PYODIDE = f"""
import sys
sys.path.insert(0, "/job")
from game.rules.bitmap import to_token
from game.solver.dealing.daily import daily_board, square_board
for layout, start in [*map(square_board, {YEAR}), *map(daily_board, {GRADED[:70]})]:
    print(to_token(layout), start)
"""


@pytest.fixture(scope="module")
def year():
    return [square_board(day) for day in YEAR]


@pytest.fixture(scope="module")
def graded():
    return [daily_board(day) for day in GRADED]


def listing(boards):
    return "".join(f"{to_token(layout)} {start}\n" for layout, start in boards)


def digest(text):
    return sha256(text.encode()).hexdigest()


@pytest.mark.parametrize("day", PINS)
def test_a_date_keeps_its_board(day):
    layout, start = daily_board(day)
    assert (to_token(layout), start) == PINS[day]


def test_a_whole_year_keeps_its_boards(year):
    assert digest(listing(year)) == YEAR_DIGEST


def test_every_earlier_date_is_square_and_older_releases_deal_that_kind_for_ever():
    assert GRADED[0] == FIRST_GRADED
    for day in "1999-12-31", "2026-12-31", "2027-01-04", "2027-01-10":
        assert daily_board(day) == square_board(day)
    layout, start = square_board(SQUARE_PIN[0])
    assert (to_token(layout), start) == SQUARE_PIN[1]


def test_two_years_of_graded_boards_keep_their_mines(graded):
    assert digest(listing(graded)) == GRADED_DIGEST
    assert len({layout for layout, _start in graded}) == len(GRADED)


def test_each_board_needs_its_weekday_s_grade_and_says_so(graded):
    for at, (layout, start) in enumerate(graded):
        said = Daily(GRADED[at]).grade(layout.board)
        assert finish(grade_of(layout, start)) == said == WEEK[at % 7], GRADED[at]
        assert layout.numbers[start] == 0
        assert layout.grid.width < layout.grid.height <= 12
        assert layout.grid.width <= 10


def test_pars_are_fixed_and_grow_through_the_week(year, graded):
    pars = [
        Daily(day).par_ms(layout.board, work(layout).bbbv)
        for day, (layout, _start) in zip(GRADED + YEAR, graded + year, strict=True)
    ]
    assert digest(str(pars)) == PARS_DIGEST
    totals = [sum(pars[weekday : len(GRADED) : 7]) for weekday in range(7)]
    assert totals == sorted(totals)


@pytest.mark.slow
def test_pyodide_deals_the_same_boards(tmp_path, year, graded):
    copytree(ROOT / "game", tmp_path / "game", ignore=ignore_patterns("__pycache__", "ui"))
    script = tmp_path / "year.py"
    script.write_text(_IN_PYODIDE)
    node = Node(ROOT)
    node.install()
    assert node.run_in_pyodide(script, tmp_path) == listing(year + graded[:70])


def test_every_board_is_new_and_needs_no_guess(year):
    assert len({layout for layout, _start in year}) == len(YEAR)
    for layout, start in year:
        assert layout.board == INTERMEDIATE
        assert layout.numbers[start] == 0
        assert Checker(16, 16, layout.mines).clears(start)

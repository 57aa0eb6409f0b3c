"""Tough cannot be chosen, but a game that was stored as Tough still plays under that name."""

from game.modes import MODES, NO_GUESS, grades_of, rule_sets
from game.rules import BEGINNER
from game.schema.saves import Setup
from tests.fakes import Page
from tests.solver.dealing.grader import Grader

TOUGH = MODES["tough"]


def test_it_is_not_offered():
    offered = [mode.id for rules in rule_sets() for mode in grades_of(rules)]
    assert offered == ["classic", "no-guess", "easy", "medium", "hard", "evil", "fair"]


def test_a_game_with_no_mines_yet_gets_a_hard_board_and_keeps_its_name():
    page = Page()
    page.preferences.change(mode=NO_GUESS)
    page.new_games.begin(Setup("", BEGINNER, TOUGH))
    page.play(("o", 4, 4)).clock.advance(1000)
    page = page.relaunched()
    layout = page.session.game.layout
    assert page.session.setup.mode == TOUGH
    assert Grader(9, 9, layout.mines, 40).grade() == "hard"

    page.new_games.retry()
    assert (page.session.setup.mode, page.session.game.layout) == (TOUGH, layout)
    page.new_games.another()
    assert page.session.setup.mode == NO_GUESS

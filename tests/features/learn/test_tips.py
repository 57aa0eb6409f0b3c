"""A newcomer who does as the tips say meets each in turn, and is never led onto a mine."""

from random import Random

import pytest

from game.features.learn.tips.script import PATIENCE, Idea, Script, Tip
from game.modes import NO_GUESS
from game.rules import BEGINNER, Action, Game, Move, Status
from game.steps import finish
from tests.boards import GARDEN, drawn


def play(game, script, action, cell):
    assert game.apply(Move(action, cell))
    script.saw(action)


def follow(game, script):
    """The ideas met, until the tips fall silent."""
    met = []
    while not game.over and (tip := script.tip(game.position)):
        met.append(tip.idea)
        if tip.clue is None or tip.idea is Idea.NUMBER:
            script.advance()
        elif tip.idea is Idea.CHORD:
            play(game, script, Action.CHORD, tip.clue)
        else:
            cell = game.position.openable_around(tip.clue)[0]
            assert game.layout.mined[cell] == (tip.idea is Idea.FLAG)
            play(game, script, Action.FLAG if tip.idea is Idea.FLAG else Action.OPEN, cell)
        assert game.status is not Status.LOST
    return met


def test_following_the_tips_is_safe_and_nearly_always_meets_them_all():
    whole = 0
    for seed in range(100):
        game, script = Game(finish(NO_GUESS.deal(BEGINNER, 40, Random(seed)))), Script()
        assert script.tip(game.position) == Tip(Idea.GOAL)
        play(game, script, Action.OPEN, 40)
        whole += list(dict.fromkeys(follow(game, script))) == list(Idea)[1:]
    assert whole >= 80


@pytest.fixture
def begun():
    game, script = Game(drawn(GARDEN)), Script()
    play(game, script, Action.OPEN, 0)
    script.advance()
    script.tip(game.position)
    return game, script


def test_a_wrong_flag_makes_no_cell_safe(begun):
    game, script = begun
    play(game, script, Action.FLAG, game.grid.cell(4, 1))
    assert script.tip(game.position).idea is Idea.FLAG


def test_tips_that_are_ignored_run_out(begun):
    _game, script = begun
    for _ in range(len(Idea) * PATIENCE):
        script.saw(Action.QUESTION)
    assert script.over

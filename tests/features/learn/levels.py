"""Plays the path's levels by the solver."""

from game.features.learn.path.levels import LEVELS
from game.rules import Action, Game, Move
from game.solver import probabilities

FIRST, LAST = LEVELS["first-steps-1"], LEVELS["evil-20"]
"""The smallest and the largest."""


def opened(level):
    game = Game(level.layout)
    game.apply(Move(Action.OPEN, level.start))
    return game


def cells_with(position, wanted):
    """The covered cells whose chance of being a mine passes this test."""
    chances, _exact = probabilities(position)
    return [cell for cell, chance in enumerate(chances) if chance is not None and wanted(chance)]


def proven_digs(level):
    """Digs that clear the level, each proven by those before it."""
    game, digs = opened(level), []
    while not game.over:
        safe = cells_with(game.position, lambda chance: chance == 0)
        assert safe
        digs += [cell for cell in safe if game.apply(Move(Action.OPEN, cell))]
    return digs


def a_mine(level):
    """The mine that the opening makes likeliest."""
    chances, _exact = probabilities(opened(level).position)
    return max(level.layout.mines, key=chances.__getitem__)


def a_lucky_guess(level):
    doubtful = cells_with(opened(level).position, lambda chance: 0 < chance < 1)
    return next(cell for cell in doubtful if not level.layout.mined[cell])


LEVEL = LEVELS["disguises-2"]
"""Its opening has a proven mine and doubtful cells beside a 1, and takes over a step to judge."""

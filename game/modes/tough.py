"""Tough was once a grade. It cannot be chosen now, but stored games and records still name it."""

from random import Random

from game.modes.graded import GRADED
from game.modes.no_guess import NoGuess
from game.rules import Board, Layout
from game.steps import Steps
from game.text import N_


class Tough(NoGuess):
    id = "tough"
    name = N_("Tough")
    retired = True

    def deal(self, board: Board, start: int, rng: Random) -> Steps[Layout]:
        """A game that was saved before its first dig gets a Hard board, the nearest there is."""
        return GRADED["hard"].deal(board, start, rng)


TOUGH = Tough()

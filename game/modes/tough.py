"""No-guess boards on which single clues run out twice as often."""

from random import Random

from game.modes.no_guess import NoGuess
from game.rules import Board, Layout
from game.steps import Steps
from game.text import N_


class Tough(NoGuess):
    id = "tough"
    name = N_("Tough")
    meaning = N_("Twice as many steps that need several clues.")

    def deal(self, board: Board, start: int, rng: Random) -> Steps[Layout]:
        from game.solver.dealing.no_guess import deal_no_guess

        return deal_no_guess(board, start, rng, tough=True)


TOUGH = Tough()

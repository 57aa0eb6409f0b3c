"""No-guess mode: every board can be cleared by logic alone."""

from importlib import import_module
from random import Random

from game.modes.mode import Mode
from game.rules import Board, Layout
from game.steps import Steps
from game.text import N_


class NoGuess(Mode):
    id = "no-guess"
    name = N_("No-guess")
    meaning = N_("You can solve every board without guessing.")
    no_guess = True

    @property
    def rules(self) -> str:
        return NoGuess.id

    def deal(self, board: Board, start: int, rng: Random) -> Steps[Layout]:
        from game.solver.dealing.no_guess import deal_no_guess

        return deal_no_guess(board, start, rng)

    def warm_up(self) -> None:
        import_module("game.solver.dealing.no_guess")


NO_GUESS = NoGuess()

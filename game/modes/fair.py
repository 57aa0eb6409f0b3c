"""Fair mode: mines are laid at random, but a guess that had to be made never loses."""

from importlib import import_module
from random import Random

from game.modes.mode import Mode
from game.rules import Game, Layout, Move
from game.steps import Steps
from game.text import N_


class Fair(Mode):
    id = "fair"
    name = N_("Fair")
    meaning = N_("If you really have to guess, you’ll survive.")

    def judge(self, game: Game, move: Move, rng: Random) -> Steps[Layout | None]:
        from game.solver.review.forgiving import forgive

        assert game.layout
        return forgive(game.position, game.layout, game.position.dug_by(move), rng)

    def warm_up(self) -> None:
        import_module("game.solver.review.forgiving")


FAIR = Fair()

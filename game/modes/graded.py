"""No-guess boards, graded by how many numbers must be read together.

Each grade has its own records.
"""

from importlib import import_module
from random import Random

from game.modes.no_guess import NoGuess
from game.rules import Board, Layout
from game.steps import Steps
from game.text import N_


class Graded(NoGuess):
    def __init__(self, grade: str, name: str, meaning: str) -> None:
        self.id, self.name, self.meaning = grade, name, meaning

    def deal(self, board: Board, start: int, rng: Random) -> Steps[Layout]:
        from game.solver.dealing.graded import deal_graded

        return deal_graded(board, start, rng, self.id)

    def fits(self, layout: Layout, start: int) -> Steps[bool]:
        """Check whether a layout that came from a link or a file has this grade."""
        from game.solver.dealing.grading import grade_of

        return (yield from grade_of(layout, start)) == self.id

    def warm_up(self) -> None:
        import_module("game.solver.dealing.graded")


GRADED = {
    mode.id: mode
    for mode in (
        Graded("easy", N_("Easy"), N_("You only need to look at one number at a time.")),
        Graded("medium", N_("Medium"), N_("Sometimes you need to look at two numbers together.")),
        Graded("hard", N_("Hard"), N_("At least one move uses three or four numbers together.")),
        Graded(
            "evil",
            N_("Evil"),
            N_("At least one move uses five or more numbers, or the mine count."),
        ),
    )
}

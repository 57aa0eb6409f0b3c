"""Strict: a no-guess board on which every dig after the first must be proven, or it loses.

Each grade has a Strict twin, with records of its own.
"""

from importlib import import_module
from random import Random

from game.modes.graded import GRADED
from game.modes.mode import Mode
from game.modes.no_guess import NO_GUESS, NoGuess
from game.rules import Board, Game, Layout, Move
from game.steps import Steps
from game.text import N_


class Strict(NoGuess):
    meaning = N_("Any guess loses, even a lucky one.")

    def __init__(self, lenient: Mode, name: str) -> None:
        self.id = f"{lenient.id}-strict" if lenient.id in GRADED else "strict"
        self.name, self.lenient = name, lenient

    def deal(self, board: Board, start: int, rng: Random) -> Steps[Layout]:
        return self.lenient.deal(board, start, rng)

    def par_ms(self, board: Board, bbbv: int) -> int:
        return self.lenient.par_ms(board, bbbv)

    def vet(self, game: Game, move: Move) -> Steps[Move] | None:
        from game.solver.review.strictness import is_plainly_safe, vetted

        position = game.position
        if all(is_plainly_safe(position, cell) for cell in position.dug_by(move)):
            return None
        return vetted(position, move)

    def warm_up(self) -> None:
        self.lenient.warm_up()
        import_module("game.solver.review.strictness")


STRICT: dict[Mode, Mode] = {
    lenient: Strict(lenient, name)
    for lenient, name in (
        (NO_GUESS, N_("Strict")),
        (GRADED["easy"], N_("Easy, Strict")),
        (GRADED["medium"], N_("Medium, Strict")),
        (GRADED["hard"], N_("Hard, Strict")),
        (GRADED["evil"], N_("Evil, Strict")),
    )
}
"""The Strict twin of each mode that has one."""


def without_strict(mode: Mode) -> Mode:
    return mode.lenient if isinstance(mode, Strict) else mode


def grade_id(mode: Mode) -> str:
    """The id of the mode's grade, whether or not it is Strict. It is empty if any grade will do."""
    lenient = without_strict(mode).id
    return lenient if lenient in GRADED else ""

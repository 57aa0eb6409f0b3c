"""The daily board: one no-guess board a day, the same for everyone.

Its games count towards the no-guess records.
"""

from game.modes.no_guess import NoGuess
from game.rules import Board, Layout
from game.rules.daily_sizes import DAILY_GRADES
from game.text import N_


class Daily(NoGuess):
    name = N_("Daily board")
    same_for_all = True

    def __init__(self, date: str) -> None:
        self.date = date

    def grade(self, board: Board) -> str:
        """The grade of a daily board of this size. The 16x16 kind has none, so it is empty.

        The date cannot tell, because an older release deals that kind on every date.
        """
        return DAILY_GRADES.get(board, "")

    def board(self) -> tuple[Layout, int]:
        """Return the day's layout, and the cell from which logic clears it."""
        from game.solver.dealing.daily import daily_board

        return daily_board(self.date)

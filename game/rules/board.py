"""What kind of board to play: its sides and its number of mines."""

from functools import lru_cache
from typing import NamedTuple

from game.errors import InputError
from game.rules.grid import Grid
from game.text import N_, _

MIN_SIDE = 2
MAX_SIDE = 255


class BoardError(InputError):
    """The board is outside the limits."""


_grid = lru_cache(maxsize=4)(Grid)
"""A grid never changes, so games of the same size share one and its lookup tables."""


class Board(NamedTuple):
    width: int
    height: int
    mines: int

    @property
    def cells(self) -> int:
        return self.width * self.height

    @property
    def kind(self) -> "Board":
        """The same board with its wide side first, so that 16x30 and 30x16 count as the same."""
        return Board(max(self.width, self.height), min(self.width, self.height), self.mines)

    def grid(self) -> Grid:
        return _grid(self.width, self.height)

    def checked(self) -> "Board":
        """Return this board if it can be played, or raise a `BoardError` that gives the limits."""
        check_sides(self.width, self.height)
        if not 1 <= self.mines < self.cells:
            raise mines_error(self.width, self.height)
        return self


def check_sides(width: int, height: int) -> None:
    if not (MIN_SIDE <= width <= MAX_SIDE and MIN_SIDE <= height <= MAX_SIDE):
        message = _("Width and height must be whole numbers from {least} to {most}.")
        raise BoardError(message.format(least=MIN_SIDE, most=MAX_SIDE))


def mines_error(width: int, height: int) -> BoardError:
    message = _("For a {width}×{height} board, choose a whole number of mines from 1 to {most}.")
    return BoardError(message.format(width=width, height=height, most=width * height - 1))


def at_density(width: int, height: int, percent: int) -> Board:
    """The board with this share of mines, rounded up."""
    return Board(width, height, -(-width * height * percent // 100))


BEGINNER = Board(9, 9, 10)
INTERMEDIATE = Board(16, 16, 40)
EXPERT = Board(30, 16, 99)
BEGINNER_8X8 = Board(8, 8, 10)
"""The Beginner of Windows 3.1, which the world rankings still use."""

LEVELS = {N_("Beginner"): BEGINNER, N_("Intermediate"): INTERMEDIATE, N_("Expert"): EXPERT}
SIZES = {
    N_("Extra Small"): (16, 9),
    N_("Small"): (16, 16),
    N_("Wide"): (32, 16),
    N_("Large"): (64, 48),
    N_("Extra Large"): (100, 100),
}
DENSITIES = (10, 20, 40, 60)
"""The mine densities on offer, in percent."""

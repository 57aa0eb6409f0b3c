"""What kind of board to play: its sides, its number of mines and its shape."""

from functools import lru_cache
from typing import NamedTuple

from game.errors import InputError
from game.geometry import SQUARE, TILINGS, outlines
from game.rules.grid import Grid
from game.rules.tiled_grid import TiledGrid
from game.text import N_, _

MIN_SIDE = 2
MAX_SIDE = 255
MAX_TILED_SIDE = 50
"""The limit for a board of another shape, or with an outline."""


class BoardError(InputError):
    """The board is outside the limits."""


@lru_cache(maxsize=8)
def grid_for(width: int, height: int, shape: str = SQUARE, outline: str = "") -> Grid:
    """A grid never changes, so games of the same kind share one and its lookup tables."""
    if shape == SQUARE and not outline:
        return Grid(width, height)
    check_sides(width, height, shape, outline)
    return TiledGrid(width, height, shape, outline)


class Board(NamedTuple):
    width: int
    height: int
    mines: int
    shape: str = SQUARE
    """The id of a tiling."""
    outline: str = ""

    @classmethod
    def on(cls, grid: Grid, mines: int) -> "Board":
        return cls(grid.width, grid.height, mines, grid.tiling.id, grid.outline)

    @property
    def plain(self) -> bool:
        """Whether this is a whole rectangle of squares, as other programs have."""
        return self.shape == SQUARE and not self.outline

    @property
    def written(self) -> dict[str, int | str]:
        """Its fields, as records and the command give them. A plain board has just three."""
        return dict(zip(self._fields, self[:3] if self.plain else self, strict=False))

    @property
    def size(self) -> int:
        """How many places its grid has, holes included. Every cell's index is below this."""
        return self.width * self.height

    @property
    def cells(self) -> int:
        """How many cells there are to play."""
        return self.size - (len(self.grid().holes) if self.outline else 0)

    @property
    def kind(self) -> "Board":
        """The same board with its wide side first, so that 16x30 and 30x16 count as the same.

        A board of another shape is a different board when it is turned.
        """
        if self.outline or not TILINGS[self.shape].turns:
            return self
        width, height = sorted((self.width, self.height), reverse=True)
        return self._replace(width=width, height=height)

    def grid(self) -> Grid:
        return grid_for(self.width, self.height, self.shape, self.outline)

    def checked(self) -> "Board":
        """Return this board if it can be played, or raise a `BoardError` that gives the limits."""
        check_sides(self.width, self.height, self.shape, self.outline)
        if not 1 <= self.mines < self.cells:
            raise mines_error(self.width, self.height, self.cells)
        return self


def check_sides(width: int, height: int, shape: str = SQUARE, outline: str = "") -> None:
    if shape not in TILINGS:
        message = _("The shape must be one of these: {choices}.")
        raise BoardError(message.format(choices=", ".join(TILINGS)))
    if outline and outline not in outlines.OUTLINES:
        message = _("The outline must be one of these: {choices}.")
        raise BoardError(message.format(choices=", ".join(outlines.OUTLINES)))
    least = outlines.SHORTEST_SIDE if outline else TILINGS[shape].shortest_side
    most = MAX_SIDE if shape == SQUARE and not outline else MAX_TILED_SIDE
    if not (least <= width <= most and least <= height <= most):
        message = _("Width and height must be whole numbers from {least} to {most}.")
        raise BoardError(message.format(least=least, most=most))


def mines_error(width: int, height: int, cells: int = 0) -> BoardError:
    most = (cells or width * height) - 1
    message = _("For a {width}×{height} board, choose a whole number of mines from 1 to {most}.")
    return BoardError(message.format(width=width, height=height, most=most))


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

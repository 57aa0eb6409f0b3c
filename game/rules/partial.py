"""A position from another game, where the total may be unknown and the board only partly seen."""

from typing import NamedTuple

from game.rules.grid import Grid
from game.rules.position import FLAG, HIDDEN, WRONG_FLAG, Position

EDGES = "trbl"
"""Top, right, bottom and left."""

_PLAIN = bytes(
    look if look < HIDDEN else FLAG if look in (FLAG, WRONG_FLAG) else HIDDEN for look in range(256)
)
_NUMBERS = bytes(min(look, HIDDEN) for look in range(256))


class PartialPosition(NamedTuple):
    grid: Grid
    cells: bytes
    """As in `Position`."""
    total: int | None = None
    """The mines on the whole board, including any part that is not seen."""
    cut: str = ""
    """Those of `EDGES` where the board may go on past what is seen."""

    @classmethod
    def of(cls, position: Position) -> "PartialPosition":
        return cls(position.grid, bytes(position.cells), position.mines).plain()

    @property
    def whole(self) -> bool:
        """Whether it says as much as a `Position` does."""
        return self.total is not None and not self.cut

    def plain(self) -> "PartialPosition":
        """The same with only numbers, flags and covered cells, as it was before any loss."""
        return self._replace(cells=bytes(self.cells).translate(_PLAIN))

    def shows(self, position: Position) -> bool:
        """Whether it has the same numbers, either as dealt or turned as a screen may show them."""
        grid, own = position.grid, self.cells.translate(_NUMBERS)
        dealt = position.cells.translate(_NUMBERS)
        if self.grid == grid and own == dealt:
            return True
        turned = b"".join(dealt[x :: grid.width] for x in range(grid.width))
        return grid.plain and self.grid.width == grid.height and own == turned

    def position(self) -> Position:
        """The cells as a board draws them. An unknown total becomes 0, so do not solve this."""
        return Position(self.grid, self.total or 0, self.cells)


def edges_in(letters: str) -> str:
    """These edges in their usual order, each once."""
    return "".join(edge for edge in EDGES if edge in letters)

"""What a tiling must say about itself. All else is written once, on top of this."""

from collections.abc import Iterable
from typing import TypeAlias

Point: TypeAlias = tuple[float, float]
"""Across and down from the board's top left. A cell has an area of about 1."""
Size: TypeAlias = tuple[int, int, int]
"""A width, a height and a number of mines."""


class Tiling:
    """Cells have an x and a y, and lie in rough columns and rows.

    Two cells touch if they share an edge or a corner.
    """

    id: str
    """This is in links and stored records, so it never changes."""
    name: str
    """In English, marked for translation."""
    meaning: str
    """One line that explains the shape where the player chooses it."""
    levels: tuple[Size, Size, Size]
    """Beginner, Intermediate and Expert."""
    pitch: Point = (1, 1)
    """How far apart the columns are, and the rows."""
    period = 2
    """The pattern repeats after this many columns, and after this many rows."""
    shortest_side = 2
    turns = False
    """Whether swapping x and y keeps every cell's neighbours, so that 16x30 plays as 30x16."""
    wraps = False
    """Whether opposite edges of the board are joined."""

    def steps(self, x: int, y: int) -> Iterable[tuple[int, int]]:
        """How far across and down each of this cell's neighbours is, on a board with no edges."""
        raise NotImplementedError

    def corners(self, x: int, y: int) -> list[Point]:
        """The corners of this cell, clockwise. Its outline must be convex."""
        raise NotImplementedError

    def centre(self, x: int, y: int) -> Point:
        """Where this cell's number goes."""
        corners = self.corners(x, y)
        across, down = zip(*corners, strict=True)
        return sum(across) / len(corners), sum(down) / len(corners)

"""The shapes that cells can have. To add one, write its file and list it here."""

from game.geometry.cairo import Cairo
from game.geometry.hexagons import Hexagons
from game.geometry.squares import Squares
from game.geometry.tiling import Point, Tiling
from game.geometry.triangles import Triangles
from game.geometry.wrap import WrapAround

__all__ = ["MOST_NEIGHBOURS", "SQUARE", "TILINGS", "Point", "Tiling"]

SQUARE = Squares.id
TILINGS: dict[str, Tiling] = {
    tiling.id: tiling for tiling in (Squares(), Hexagons(), Triangles(), WrapAround(), Cairo())
}
MOST_NEIGHBOURS = 12
"""No tiling may give a cell more, because the solver packs a count into half a byte."""

"""Changes that spread over the board ring by ring.

The cells take their new state at once. Over them lies one shape for each ring, which fades in its
turn. That costs the browser a few animations, where one for each cell would delay the frame.
"""

from collections import defaultdict
from collections.abc import Mapping
from math import dist

from js import document

from game.browser.dom import colouring
from game.ui.board.cells import CellGrid
from game.ui.board.framing import Shape
from game.ui.board.listeners import Listeners

_LEAF = "M{}.03 {}.39q0-.36.36-.36h.58v.58q0 .36-.36.36h-.58z"
_SQUARE = "M{} {}h1v1h-1z"
"""The outline of one covered cell, from its column and row. Classic's is square."""


class Ripples:
    def __init__(self, cells: CellGrid) -> None:
        self._cells = cells
        self._shape: Shape | None = None
        self._layer = layer = document.createElementNS("http://www.w3.org/2000/svg", "svg")
        layer.setAttribute("class", "ripples")
        layer.setAttribute("aria-hidden", "true")
        cells.element.after(layer)
        self._listeners = Listeners()
        self._listeners.add(layer, "animationend animationcancel", lambda end: end.target.remove())

    def destroy(self) -> None:
        self._listeners.remove_all()
        self._layer.remove()

    def spread(self, kinds: Mapping[int, str], origin: int, step_ms: int) -> None:
        """Start a ripple from `origin` over the cells in `kinds`. The styles colour each kind."""
        self.follow_shape()
        place, tiles = self._cells.shape.place, self._cells.shape.tiles
        from_column, from_row = place(origin)
        theme, _accent = colouring()
        tile = _SQUARE if theme == "classic" else _LEAF
        rim = tiles.rim if tiles else 0
        rings: defaultdict[tuple[int, str], list[str]] = defaultdict(list)
        for cell, kind in kinds.items():
            column, row = place(cell)
            if tiles and not tiles.forms.square:
                distance = round(dist(tiles.centre(column, row), tiles.centre(*place(origin))))
                rings[distance, kind].append(tiles.face(column, row))
            else:
                distance = max(abs(column - from_column), abs(row - from_row))
                rings[distance, kind].append(tile.format(column + rim, row + rim))
        for (distance, kind), faces in rings.items():
            path = f'<path data-kind="{kind}" d="{"".join(faces)}"/>'
            self._layer.insertAdjacentHTML("beforeend", path)
            self._layer.lastChild.style = f"animation-delay: {distance * step_ms}ms"

    def follow_shape(self) -> None:
        if (shape := self._cells.shape) != self._shape:
            self._shape = shape
            self._layer.setAttribute("viewBox", f"0 0 {shape.width} {shape.height}")
            self.clear()

    def clear(self) -> None:
        self._layer.replaceChildren()

"""Zooms in on a proof when the board's cells are small, and goes back afterwards."""

from collections.abc import Collection

from game.rules import Grid
from game.ui.board.framing import Place
from game.ui.board.view import BoardView

_READABLE = 34
"""Outlines and their labels need cells of this many pixels."""
_LARGEST = 46
_CARD = 150
"""Leaving this much for the card keeps the zoom steady while its words grow and shrink."""


class CloseUp:
    def __init__(self, view: BoardView) -> None:
        self._view = view
        self._before: tuple[Grid, Place, float] | None = None
        self._shown: Place | None = None

    def show(self, proof: Collection[int], step: Collection[int]) -> None:
        """Show all the cells of the proof if they can be read that way, or else this step's."""
        viewport = self._view.viewport
        grid, place, size = self._before or (viewport.grid, viewport.place, viewport.size)
        if size >= _READABLE or not step or self._player_zoomed:
            return
        self._before = grid, place, size
        wanted = self._framing(proof, size)
        if (wanted.zoom or 0) < _READABLE:
            wanted = self._framing(step, size)
        if wanted != self._shown:
            self._shown = wanted
            viewport.go_to(wanted)
            viewport.scroll_by(0, viewport.covered / 2)

    def end(self) -> None:
        viewport = self._view.viewport
        if self._before and not self._player_zoomed:
            grid, place, _size = self._before
            viewport.go_to(place if grid == viewport.grid else viewport.place._replace(zoom=None))
        self._before = self._shown = None

    @property
    def _player_zoomed(self) -> bool:
        return self._shown is not None and self._view.viewport.chosen_size != self._shown.zoom

    def _framing(self, cells: Collection[int], smallest: float) -> Place:
        viewport, shape = self._view.viewport, self._view.cells.shape
        boxes = [(x, y, x + across, y + down) for x, y, across, down in map(shape.box, cells)]
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        left, right, top, bottom = min(lefts), max(rights), min(tops), max(bottoms)
        height = viewport.height - (max(viewport.covered, _CARD) if viewport.covered else 0)
        fitting = min(viewport.width / (right - left + 0.6), height / (bottom - top + 0.6))
        size = max(int(min(fitting, _LARGEST)), smallest)
        return Place(size, *shape.turn((left + right) / 2, (top + bottom) / 2))

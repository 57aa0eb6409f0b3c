"""A layer over the board that outlines groups of cells, each with a label."""

from collections.abc import Collection, Sequence
from math import inf

from js import document

from game.browser.interop import Js
from game.geometry.corners import Spot
from game.ui.board.cells import CellGrid
from game.ui.board.framing import Shape
from game.ui.board.outlines import Outlines, Region, SquareOutlines, depths

_SVG = "http://www.w3.org/2000/svg"
_INSET, _INSET_PER_DEPTH = 0.05, 0.14


def _geometry(shape: Shape) -> Outlines:
    if not shape.tiles:
        return SquareOutlines()
    from game.ui.board.tiled.outlines import TiledOutlines  # noqa: PLC0415

    return TiledOutlines(shape.tiles)


class Regions:
    def __init__(self, cells: CellGrid) -> None:
        self._cells = cells
        self._regions: Sequence[Region] = ()
        self._busy: Collection[int] = ()
        self._shape = cells.shape
        self._layer: Js = None

    def show(self, regions: Sequence[Region], busy: Collection[int] = ()) -> None:
        """Replace the outlines. Labels keep away from the `busy` cells if they can."""
        self._regions, self._busy, self._shape = regions, busy, self._cells.shape
        if self._layer:
            self._layer.remove()
            self._layer = None
        if regions:
            self._draw()

    def follow_shape(self) -> None:
        if self._cells.shape != self._shape:
            self.show(self._regions, self._busy)

    def _draw(self) -> None:
        shape, geometry = self._shape, _geometry(self._shape)
        self._layer = layer = document.createElement("div")
        layer.className, layer.ariaHidden = "regions", "true"
        layer.style = f"--columns: {shape.width}"
        layer.toggleAttribute("data-wraps", bool(shape.tiles and shape.tiles.rim))
        picture = layer.appendChild(document.createElementNS(_SVG, "svg"))
        picture.setAttribute("viewBox", f"0 0 {shape.width} {shape.height}")
        for region in self._regions:
            if not region.label:
                path = geometry.outline(set(map(shape.place, region.cells)), 0)
                _add_path(picture, path, region.kind)

        labelled = sorted((r for r in self._regions if r.label), key=lambda r: -len(r.cells))
        groups = [set(map(shape.place, region.cells)) for region in labelled]
        notes = self._cells.painter.notes
        signs = [
            cell
            for cell, note in notes.items()
            if not note.kind.startswith("group") or "outside" in (note.also or "")
        ]
        busy = set(map(shape.place, (*self._busy, *signs)))
        places = geometry.label_places(groups, busy)
        taken = busy.union(*groups)
        for region, spots, depth, inside in zip(
            labelled, groups, depths(groups), places, strict=True
        ):
            outer = any(other < spots for other in groups)
            tab = outer and geometry.tab_place(spots, lambda spot: self._clutter(spot, taken))
            x, y, width, at_foot = tab or inside
            inset = _INSET + depth * _INSET_PER_DEPTH
            path = geometry.outline(spots, inset) + geometry.bridges(spots)
            lines = picture.appendChild(document.createElementNS(_SVG, "g"))
            lines.classList.toggle("outer", outer)
            _add_path(lines, path, "casing")
            _add_path(lines, path, region.kind)
            label = layer.appendChild(document.createElement("span"))
            label.textContent = region.label
            label.setAttribute("data-region", region.kind)
            for element in (lines, label):
                element.classList.toggle("faded", region.faded)
            label.classList.toggle("at-foot", at_foot)
            label.style = (
                f"left: {x / shape.width:%}; top: {y / shape.height:%};"
                f"max-width: {width / shape.width:%}"
            )
        self._cells.element.after(layer)

    def _clutter(self, spot: Spot, taken: Collection[Spot]) -> float:
        column, row = spot
        if not (0 <= column < self._shape.columns and 0 <= row < self._shape.rows):
            return inf
        if spot in taken:
            return 3
        return self._cells.painter.position.is_open(self._shape.cell(column, row))


def _add_path(picture: Js, path: str, kind: str) -> None:
    element = picture.appendChild(document.createElementNS(_SVG, "path"))
    element.setAttribute("d", path)
    element.setAttribute("data-region", kind)

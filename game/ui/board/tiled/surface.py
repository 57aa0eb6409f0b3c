"""Prepares a board's element for a tiling, and keeps the copies round a board that wraps."""

from collections.abc import Callable, Collection
from functools import cache

from js import document

from game.browser.dom import set_attribute
from game.browser.interop import Js
from game.geometry import Tiling
from game.rules.board import MAX_TILED_SIDE
from game.ui.board.cell_style import Look
from game.ui.board.markup import copy_html
from game.ui.board.tiled.styles import style_sheet
from game.ui.board.tiled.tiles import Tiles
from game.ui.kit.assets import add_styles, load_styles


class Surface:
    def __init__(self, element: Js, tiles: Tiles, look_of: Callable[[int], Look]) -> None:
        _style(tiles.grid.tiling)
        self._element = element
        self._tiles = tiles
        self._look_of = look_of
        self._layer: Js = None
        self._holders: dict[int, list[Js]] = {}
        self._looks: dict[int, Look] = {}
        self._name_tiling(element)
        element.parentElement.setAttribute("data-tiled", "")
        if tiles.rim:
            self._add_copies()

    def remove(self) -> None:
        for name in ("data-tiling", "data-polygons", "data-wraps"):
            self._element.removeAttribute(name)
        self._element.parentElement.removeAttribute("data-tiled")
        if self._layer:
            self._layer.remove()

    def resize(self, size: float) -> None:
        if self._layer:
            self._layer.style.setProperty("--cell", f"{size}px")

    def repaint(self, cells: Collection[int] | None) -> None:
        """Update the copies of these cells, or all of them."""
        holders = self._holders
        for cell in holders if cells is None else holders.keys() & cells:
            if (look := self._look_of(cell)) != self._looks.get(cell):
                self._looks[cell] = look
                for holder in holders[cell]:
                    holder.innerHTML = copy_html(look, holder.dataset.holds)

    def toggle(self, cell: int, attribute: str, *, on: bool) -> None:
        for holder in self._holders.get(cell, ()):
            holder.firstChild.toggleAttribute(attribute, on)

    def _name_tiling(self, element: Js) -> None:
        set_attribute(element, "data-tiling", self._tiles.grid.tiling.id)
        element.toggleAttribute("data-wraps", bool(self._tiles.rim))
        element.toggleAttribute("data-polygons", not self._tiles.forms.square)

    def _add_copies(self) -> None:
        tiles = self._tiles
        self._layer = layer = document.createElement("div")
        layer.className, layer.ariaHidden, layer.inert = "board copies", "true", True
        self._name_tiling(layer)
        across, down = tiles.grid.tiling.pitch
        for (x, y), cell in tiles.copies().items():
            holder = layer.appendChild(document.createElement("div"))
            holder.className, holder.dataset.holds = "row", str(tiles.forms.at(x, y).number)
            left, top = (x + tiles.rim) * across, (y + tiles.rim) * down
            holder.style = f"left: {left / tiles.width:%}; top: {top / tiles.height:%}"
            self._holders.setdefault(cell, []).append(holder)
        self._element.after(layer)
        self.repaint(None)


@cache
def _style(tiling: Tiling) -> None:
    load_styles()
    add_styles(style_sheet(tiling, MAX_TILED_SIDE))

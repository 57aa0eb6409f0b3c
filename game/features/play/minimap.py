"""Helps on a board larger than the screen: the minimap, the overview, Fit and the jump button.

The overview is a picture of the whole board, shown in place of cells that are too small or not
built yet.
"""

from js import document

from game.browser.dom import by_id, on_actions
from game.browser.interop import Js, listen
from game.rules.frontier import nearest, unfinished_edge, wipe
from game.runtime.clock import Clock
from game.runtime.tasks import Latest
from game.text import _
from game.ui.board.drawing import draw
from game.ui.board.view import BoardView
from game.ui.kit.notices import Notices

_MAP_WIDTH, _MAP_HEIGHT = 84, 42
_THINNEST_MAP = 24
_OVERVIEW_PIXELS = 1000
_REDRAW_MS = 120


class Minimap:
    def __init__(self, view: BoardView, notices: Notices, clock: Clock) -> None:
        self._view = view
        self._notices = notices
        self._clock = clock
        self._viewport = viewport = view.viewport
        self._map, self._overview = by_id("minimap"), by_id("overview")
        self._frame_style = self._map.lastElementChild.style
        self._map_size: tuple[float, float] | None = None
        self._redrawing = Latest()
        self._unvisited = bytearray()
        viewport.arranged.connect(self._arrange)
        viewport.moved.connect(self._show_frame)
        view.changed.connect(self._on_change)
        viewport.needs_overview.connect(lambda: self._draw(self._overview))
        listen(self._map, "pointerdown pointermove", self._drag_view)
        on_actions(by_id("map-tools"), {"fit": self._fit, "jump": self._jump})

    def _arrange(self) -> None:
        viewport, shape = self._viewport, self._view.cells.shape
        overflows = viewport.overflows
        self._map.hidden = not overflows
        self._offer(by_id("jump"), wanted=overflows)
        unfitted = overflows or viewport.size < viewport.fitted_size
        self._offer(by_id("fit"), wanted=unfitted)
        viewport.plane.toggleAttribute("data-drawn", viewport.drawn)
        self._overview.style.setProperty("--cell", f"{viewport.size}px")
        self._map_size = None
        if overflows:
            scale = min(_MAP_WIDTH / shape.width, _MAP_HEIGHT / shape.height)
            width, height = (
                max(_THINNEST_MAP, side * scale) for side in (shape.width, shape.height)
            )
            self._map_size = width, height
            self._map.style.cssText = f"width: {width}px; height: {height}px"
            self._show_frame()
        self._on_change()
        if viewport.drawn:
            self._draw(self._overview)

    def _offer(self, button: Js, *, wanted: bool) -> None:
        if not wanted and button == document.activeElement:
            self._view.focus()
        button.hidden = not wanted

    def _show_frame(self) -> None:
        if self._map_size:
            viewport = self._viewport
            across = self._map_size[0] / viewport.board_width
            down = self._map_size[1] / viewport.board_height
            self._frame_style.cssText = (
                f"width: {viewport.width * across:.1f}px; height: {viewport.height * down:.1f}px; "
                f"translate: {-viewport.left * across:.1f}px {-viewport.top * down:.1f}px"
            )

    def _on_change(self) -> None:
        self._unvisited.clear()
        if (self._map_size or self._viewport.drawn) and not self._redrawing.running:
            self._redrawing.start(self._redraw())

    async def _redraw(self) -> None:
        await self._clock.sleep(_REDRAW_MS)  # The move itself is painted first.
        self._draw(self._map)
        if self._viewport.drawn:
            self._draw(self._overview)

    def _draw(self, holder: Js) -> None:
        view = self._view
        # Beside real cells of full size, a colour for each digit would be garish.
        tinted = holder is self._map or self._viewport.drawn
        pixels = 3 * _MAP_WIDTH if holder is self._map else _OVERVIEW_PIXELS
        canvas, turned = holder.firstElementChild, view.cells.shape.turned
        draw(canvas, view.as_seen, turned=turned, tinted=tinted, pixels=pixels)

    def _drag_view(self, event: Js) -> None:
        if event.type == "pointerdown" and event.isTrusted:
            self._map.setPointerCapture(event.pointerId)
        if not self._map.hasPointerCapture(event.pointerId):
            return
        viewport, box = self._viewport, self._map.getBoundingClientRect()
        x = (event.clientX - box.left) / (box.width or 1) * viewport.board_width
        y = (event.clientY - box.top) / (box.height or 1) * viewport.board_height
        viewport.scroll_by(
            viewport.left + x - viewport.width / 2, viewport.top + y - viewport.height / 2
        )

    def _fit(self, _button: Js) -> None:
        self._view.zoom.fit()

    def _jump(self, _button: Js) -> None:
        """Go to the nearest edge out of view. Pressed again, go on to one not yet visited."""
        view, viewport = self._view, self._viewport
        position = view.as_seen  # Or, with the mines veiled, it would go only to safe cells.
        grid, middle = position.grid, viewport.middle()
        corners = viewport.cell_near(0, 0), viewport.cell_near(viewport.width, viewport.height)
        if self._unvisited:
            wipe(self._unvisited, grid, *corners)
        if 1 not in self._unvisited:
            self._unvisited = unfinished_edge(position)
            wipe(self._unvisited, grid, *corners)
        edge = self._unvisited if 1 in self._unvisited else unfinished_edge(position)
        cell = nearest(edge, grid, middle)
        if cell is None:
            self._notices.toast(_("There are no unsolved cells next to the open ones."))
            return
        viewport.bring_into_view(cell, centre=True)
        view.cells.move_cursor(cell, focus=True)

"""Keys on the grid. One cell is in the tab order, and the focus roves."""

from game.app.gestures import Gesture
from game.browser.interop import Js, listen
from game.ui.board.view import BoardView

_GESTURES = {"Enter": Gesture.TAP, " ": Gesture.TAP, "f": Gesture.MARK, "F": Gesture.MARK}
_ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


class KeyboardInput:
    def __init__(self, view: BoardView) -> None:
        self._view = view
        listen(view.element, "keydown", self._key)
        listen(view.element, "focusin", self._focus)

    def _focus(self, event: Js) -> None:
        view = self._view
        cell = view.cells.cell_at(event.target)
        if cell is None:
            return
        view.cells.move_cursor(cell, focus=False)
        if event.target.hasAttribute("data-parked"):
            view.viewport.bring_into_view(cell, centre=True)

    def _key(self, event: Js) -> None:
        view, key = self._view, event.key
        if event.altKey or event.metaKey:
            return
        if key in _GESTURES and not event.ctrlKey:
            if view.viewport.too_small:
                view.zoom.close_in(view.cells.cursor)
            elif not event.repeat:
                view.viewport.bring_into_view(view.cells.cursor)
                view.act(_GESTURES[key], view.cells.cursor)
        elif (cell := self._destination(key, control=event.ctrlKey)) is not None:
            if view.viewport.drawn:
                view.zoom.close_in(cell)
            view.viewport.bring_into_view(cell)
            view.cells.move_cursor(cell, focus=True)
        else:
            return
        event.preventDefault()

    def _destination(self, key: str, *, control: bool) -> int | None:
        cells, viewport = self._view.cells, self._view.viewport
        shape = cells.shape
        page = max(1, int(viewport.height // viewport.size) - 1)
        steps = _ARROWS | {
            "Home": (-shape.columns, -shape.rows if control else 0),
            "End": (shape.columns, shape.rows if control else 0),
            "PageUp": (0, -page),
            "PageDown": (0, page),
        }
        if key not in steps:
            return None
        (column, row), (across, down) = shape.place(cells.cursor), steps[key]
        return shape.cell(
            min(max(column + across, 0), shape.columns - 1), min(max(row + down, 0), shape.rows - 1)
        )

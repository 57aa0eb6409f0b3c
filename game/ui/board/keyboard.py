"""Playing by keyboard. Only the cursor's cell is in the tab order, and the arrows move it."""

from game.browser.interop import Js
from game.ui.board.cursor_keys import CursorKeys
from game.ui.board.gestures import Gesture
from game.ui.board.view import BoardView
from game.ui.kit.keys import key_name

_GESTURES = {"enter": Gesture.TAP, " ": Gesture.TAP, "f": Gesture.MARK}


class KeyboardInput:
    def __init__(self, view: BoardView) -> None:
        self._view = view
        view.listeners.add(view.element, "keydown", self.take)
        view.listeners.add(view.element, "focusin", self._focus)

    def uses(self, key: str) -> bool:
        """Whether the board needs this character key, so that no shortcut may take it."""
        return key in _GESTURES

    def _focus(self, event: Js) -> None:
        view = self._view
        cell = view.cells.cell_at(event.target)
        if cell is None:
            return
        view.cells.move_cursor(cell, focus=False)
        if event.target.matches("[data-parked]:focus-visible"):
            view.viewport.bring_into_view(cell, centre=True)

    def take(self, event: Js) -> None:
        """Act on the focused cell, or on the cursor if the focus is off the board."""
        view, key = self._view, key_name(event)
        if event.altKey or event.metaKey:
            return
        if (focused := view.cells.cell_at(event.target)) is not None:
            view.cells.move_cursor(focused, focus=False)
        if key in _GESTURES and not event.ctrlKey:
            if view.viewport.too_small:
                view.zoom.close_in(view.cells.cursor)
            elif not event.repeat:
                view.viewport.bring_into_view(view.cells.cursor)
                view.focus()
                view.act(_GESTURES[key], view.cells.cursor)
        elif (cell := self._destination(key, control=event.ctrlKey)) is not None:
            if view.viewport.drawn:
                view.zoom.close_in(cell)
            view.viewport.bring_into_view(cell)
            view.cells.move_cursor(cell, focus=True)
            view.options.on_cursor_key()
        else:
            return
        event.preventDefault()

    def _destination(self, key: str, *, control: bool) -> int | None:
        cells, viewport, grid = self._view.cells, self._view.viewport, self._view.position.grid
        row_height = viewport.size * cells.shape.turn(*grid.tiling.pitch)[1]
        page = max(1, int(viewport.height // row_height) - 1)
        keys = CursorKeys(grid, cells.shape)
        return keys.destination(cells.cursor, key, control=control, page=page)

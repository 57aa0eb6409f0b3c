"""Shows which cells a number touches, while it is pressed, pointed at or focused."""

from game.browser.interop import Js
from game.rules.position import HIDDEN
from game.ui.board.listeners import Listeners
from game.ui.board.view import BoardView


class Nearby:
    """Sets `data-near` on those cells.

    Plain squares need none of this, so it listens only while another board is shown.
    """

    def __init__(self, view: BoardView) -> None:
        self._view = view
        self._listeners = Listeners()
        self._grid = view.position.grid
        self._cell: int | None = None
        self._pressed = False
        """Whether a press chose the cell. It then outlasts the finger, which was in the way."""
        self._marked: set[int] = set()
        view.changed.connect(self._on_change)
        view.viewport.arranged.connect(self._mark_again)

    def press(self, cell: int) -> None:
        if not self._grid.plain:
            self._point_at(cell, pressed=True)

    def destroy(self) -> None:
        self._listeners.remove_all()

    def _hover(self, event: Js) -> None:
        if event.pointerType != "touch":
            self._point_at(self._view.cell_under(event) if event.type == "pointermove" else None)

    def _focus(self, event: Js) -> None:
        if event.target.matches(":focus-visible"):
            self._point_at(self._view.cells.cell_at(event.target))

    def _blur(self, event: Js) -> None:
        if self._view.cells.cell_at(event.target) == self._cell:
            self._point_at(None)

    def _on_change(self) -> None:
        if self._grid is not self._view.position.grid:
            self._follow_grid()
        elif self._pressed:  # A press that played a move has done its job.
            self._point_at(None)
        elif self._cell is not None:  # It may have become a number.
            self._mark()

    def _follow_grid(self) -> None:
        self._grid, element = self._view.position.grid, self._view.element
        self._point_at(None)
        self._listeners.remove_all()
        if not self._grid.plain:
            self._listeners.add(element, "pointermove pointerleave", self._hover)
            self._listeners.add(element, "focusin", self._focus)
            self._listeners.add(element, "focusout", self._blur)

    def _point_at(self, cell: int | None, *, pressed: bool = False) -> None:
        former, self._cell, self._pressed = self._cell, cell, pressed
        if cell != former:
            self._mark()

    def _mark(self) -> None:
        position, cell = self._view.position, self._cell
        wanted: set[int] = set()
        if cell is not None and 0 < position.cells[cell] < HIDDEN:
            wanted = set(position.grid.neighbours(cell))
        changed, self._marked = wanted ^ self._marked, wanted
        self._write(changed)

    def _mark_again(self) -> None:
        """Arranging the board may have made its cells afresh."""
        self._write(self._marked)

    def _write(self, changed: set[int]) -> None:
        for cell in changed:
            self._view.cells.toggle(cell, "data-near", on=cell in self._marked)

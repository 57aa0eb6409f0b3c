"""A board that takes input from touch, mouse and keyboard."""

from game.browser.clock import BrowserClock
from game.browser.interop import Js
from game.geometry.outlines import OUTLINES
from game.rules import Grid
from game.text import _
from game.ui.board.keyboard import KeyboardInput
from game.ui.board.nearby import Nearby
from game.ui.board.options import BoardOptions
from game.ui.board.pointer import Pointers
from game.ui.board.view import BoardView


class PlayableBoard(BoardView):
    def __init__(  # noqa: PLR0913
        self,
        host: Js,
        clock: BrowserClock,
        options: BoardOptions,
        *,
        id_prefix: str | None = None,
        hold_ring: Js = None,
        zoom_gestures: bool = False,
    ) -> None:
        """See `BoardView` for the first four arguments.

        `hold_ring` is an element to show around a finger during a hold. `zoom_gestures` lets a
        pinch or Control and the wheel zoom the board. Leave it off for a small board in a page of
        text, where the player expects them to zoom the page.
        """
        super().__init__(host, clock, options, id_prefix=id_prefix)
        self.keyboard = KeyboardInput(self)
        self._pointers = Pointers(self, clock, hold_ring)
        self._nearby = Nearby(self)
        self._labelled = self.position.grid
        self.changed.connect(self._follow_grid)
        if zoom_gestures:
            self.zoom.listen(self.listeners)

    def reword(self) -> None:
        super().reword()
        self.element.setAttribute("aria-label", _label(self.position.grid))

    def _follow_grid(self) -> None:
        if (grid := self.position.grid) is not self._labelled:
            self._labelled = grid
            self.element.setAttribute("aria-label", _label(grid))

    def press(self, cell: int | None, *, chord: bool = False) -> None:
        super().press(cell, chord=chord)
        if cell is not None:
            self._nearby.press(cell)

    def cancel_press(self) -> None:
        self._pointers.cancel()

    def destroy(self) -> None:
        self._pointers.destroy()
        self._nearby.destroy()
        super().destroy()


def _label(grid: Grid) -> str:
    """A screen reader's name for the board, which says its shape unless that is the usual one."""
    if grid.plain:
        return _("Minefield")
    names = [grid.tiling.name, *([OUTLINES[grid.outline].name] if grid.outline else [])]
    return _("Minefield: {shape}. {meaning}").format(
        shape=", ".join(map(_, names)), meaning=_(grid.tiling.meaning)
    )

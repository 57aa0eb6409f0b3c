"""A board that takes input from touch, mouse and keyboard."""

from game.browser.clock import BrowserClock
from game.browser.interop import Js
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
        if zoom_gestures:
            self.zoom.listen(self.listeners)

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

"""Mouse buttons as speed players know them: open on release, flag on press, both to chord."""

from game.app.gestures import Gesture
from game.browser.interop import Js
from game.ui.board.view import BoardView

LEFT, RIGHT, MIDDLE = 1, 2, 4


class MouseInput:
    def __init__(self, view: BoardView) -> None:
        self._view = view
        self._buttons = 0
        self._cell: int | None = None
        """Where the last button went down. Letting go anywhere else does nothing."""
        self._pending: Gesture | None = None

    def down(self, event: Js) -> None:
        self.cancel()
        self._follow(event)

    def move(self, event: Js) -> None:
        # A second button comes as a move, so the mask of buttons is all there is to go by.
        if self._buttons:
            self._follow(event)

    up = move

    def cancel(self) -> None:
        self._buttons, self._cell, self._pending = 0, None, None
        self._view.press(None)

    def _follow(self, event: Js) -> None:
        view = self._view
        buttons = event.buttons & (LEFT | RIGHT | MIDDLE)
        pressed, released = buttons & ~self._buttons, self._buttons & ~buttons
        self._buttons = buttons
        cell = view.cell_under(event)

        if pressed:
            self._cell = cell
            self._pending = _gesture(buttons, control=event.ctrlKey)
        gesture = self._pending if cell == self._cell else None
        if released or gesture is Gesture.MARK:
            self._pending = None
            view.press(None)
            if gesture and cell is not None:
                view.act(gesture, cell)
        else:
            view.press(cell if gesture else None, chord=gesture is Gesture.CHORD)


def _gesture(buttons: int, *, control: bool) -> Gesture:
    if buttons == LEFT:
        return Gesture.MARK if control else Gesture.TAP  # Control-click is a Mac's right click.
    return Gesture.MARK if buttons == RIGHT else Gesture.CHORD

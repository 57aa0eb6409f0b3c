"""Mouse buttons as speed players know them: open on release, flag on press, both to chord.

A press follows the pointer, and letting go off the board does nothing.
"""

from game.browser.interop import Js
from game.ui.board.gestures import Gesture
from game.ui.board.view import BoardView

LEFT, RIGHT, MIDDLE = 1, 2, 4


class MouseInput:
    def __init__(self, view: BoardView) -> None:
        self._view = view
        self._buttons = 0
        self._pressed_on: int | None = None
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
        self._buttons, self._pending = 0, None
        self._view.press(None)

    def _follow(self, event: Js) -> None:
        view = self._view
        buttons = event.buttons & (LEFT | RIGHT | MIDDLE)
        pressed, released = buttons & ~self._buttons, self._buttons & ~buttons
        self._buttons = buttons
        cell = view.cell_under(event)

        if pressed:
            self._pending = _gesture(buttons, control=event.ctrlKey)
            self._pressed_on = cell
        gesture = self._pending
        if gesture is Gesture.MARK:
            # On a number it marks nothing, and waits: it may be the first half of a chord.
            cell = self._pressed_on
            released |= cell is not None and not view.position.is_open(cell)
        if released:
            self._pending = None
            view.press(None)
            if gesture and cell is not None:
                view.cells.move_cursor(cell, focus=view.cells.has_focus)
                view.act(gesture, cell)
        else:
            sinks = gesture in (Gesture.TAP, Gesture.CHORD)
            view.press(cell if sinks else None, chord=gesture is Gesture.CHORD)


def _gesture(buttons: int, *, control: bool) -> Gesture:
    if buttons == LEFT:
        return Gesture.MARK if control else Gesture.TAP  # Control-click is a Mac's right click.
    return Gesture.MARK if buttons == RIGHT else Gesture.CHORD

"""Hands each pointer event to the reader for its kind of device."""

from js import window

from game.app.gestures import Gesture
from game.browser.interop import Js, callback, listen
from game.ui.board.mouse import MouseInput
from game.ui.board.touch import TouchInput
from game.ui.board.view import BoardView

_ECHO_MS = 1000
"""A click this soon after a pointer event only repeats it."""


class Pointers:
    def __init__(self, view: BoardView, touch: TouchInput, mouse: MouseInput) -> None:
        self._view = view
        self._touch = touch
        self._mouse = mouse
        self._device: TouchInput | MouseInput | None = None
        self._pointed_at = float("-inf")
        self._on_move = callback(self._move)
        scroller = view.viewport.scroller
        listen(scroller, "pointerdown", self._down)
        listen(window, "pointerup", self._up)
        listen(window, "pointercancel blur", self._cancel)
        listen(scroller, "click", self._click)
        # Or the click that follows a tap would land on whatever that tap brought up.
        listen(scroller, "touchend", lambda event: event.cancelable and event.preventDefault())
        # No menu on a hold or a right click, and no auto-scroll or paste from the middle button.
        listen(scroller, "contextmenu auxclick dragstart", _prevent)
        listen(scroller, "mousedown", lambda event: _prevent(event) if event.button else None)

    def _down(self, event: Js) -> None:
        has_buttons = event.pointerType == "mouse" or event.buttons > 1  # A pen's barrel counts.
        self._device = self._mouse if has_buttons else self._touch
        self._pointed_at = event.timeStamp
        # Only while pressed: a mouse that merely passes over need not wake Python.
        window.addEventListener("pointermove", self._on_move)
        self._device.down(event)

    def _move(self, event: Js) -> None:
        if self._device:
            self._device.move(event)

    def _up(self, event: Js) -> None:
        if device := self._release():
            self._pointed_at = event.timeStamp
            device.up(event)

    def _cancel(self, _event: Js) -> None:
        if device := self._release():
            device.cancel()

    def _release(self) -> TouchInput | MouseInput | None:
        window.removeEventListener("pointermove", self._on_move)
        device, self._device = self._device, None
        return device

    def _click(self, event: Js) -> None:
        """A screen reader may send a click and nothing else."""
        if event.detail and event.timeStamp - self._pointed_at < _ECHO_MS:
            return
        if (cell := self._view.cells.cell_at(event.target)) is not None:
            self._view.act(Gesture.TAP, cell)


def _prevent(event: Js) -> None:
    event.preventDefault()

"""Keeps a finger that scrolls the page from moving a slider on its way."""

from js import Event

from game.browser.interop import Js, listen, plain

_DRAG_PX = 8


class Sliders:
    """Holds a slider still until the finger moves sideways or lifts.

    A browser sets a slider as soon as the finger lands, before it knows whether the finger will
    scroll.
    """

    def __init__(self, parent: Js) -> None:
        self._slider: Js = None
        """The slider under a finger that may yet turn out to be scrolling."""
        self._origin = (0.0, 0.0)
        self._value = self._wanted = ""
        listen(parent, "touchstart", self._start, capture=True, passive=True)
        listen(parent, "input change", self._hold_back, capture=True)
        listen(parent, "pointermove", self._move)
        listen(parent, "pointerup", lambda _event: self._allow())
        listen(parent, "touchend touchcancel", self._end)

    def _start(self, event: Js) -> None:
        if event.target.matches("[type=range]"):
            touch = event.changedTouches.item(0)
            self._slider, self._origin = event.target, (touch.clientX, touch.clientY)
            self._value = self._wanted = event.target.value

    def _hold_back(self, event: Js) -> None:
        if event.target == self._slider:
            self._wanted, self._slider.value = self._slider.value, self._value
            event.stopPropagation()

    def _move(self, event: Js) -> None:
        across, down = event.clientX - self._origin[0], event.clientY - self._origin[1]
        if abs(across) > max(_DRAG_PX, abs(down)):
            self._allow()

    def _allow(self) -> None:
        slider, self._slider = self._slider, None
        if slider and self._wanted != self._value:
            slider.value = self._wanted
            slider.dispatchEvent(Event.new("input", plain({"bubbles": True})))

    def _end(self, _event: Js) -> None:
        self._slider = None

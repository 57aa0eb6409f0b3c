"""Zooming by pinch, Control and the wheel, key or button.

While a gesture lasts the board is only scaled, which is cheap; it is laid out once, at the end.
"""

from math import exp, hypot
from typing import NamedTuple

from game.browser.interop import Js
from game.runtime.clock import Clock
from game.runtime.tasks import Latest
from game.ui.board.framing import FITTED, LARGEST_ZOOM, Place, crisp
from game.ui.board.listeners import Listeners
from game.ui.board.viewport import Viewport

_WHEEL_REST_MS = 160
_NOTCH = 50
"""A mouse wheel moves at least this many pixels at once. A trackpad starts with fewer."""


class _Grip(NamedTuple):
    """The spot of the board (`column`, `row`) that stays at a point of the view (`x`, `y`)."""

    column: float
    row: float
    x: float
    y: float
    size: float

    def corner(self, size: float) -> tuple[float, float]:
        return self.x - self.column * size, self.y - self.row * size


class Zoom:
    def __init__(self, viewport: Viewport, clock: Clock) -> None:
        self._viewport = viewport
        self._clock = clock
        self._plane = viewport.plane
        self._grip: _Grip | None = None
        self._size_per_spread: float | None = None
        self._wheel_rest = Latest()

    def destroy(self) -> None:
        self._wheel_rest.cancel()
        self._unscale()

    def listen(self, listeners: Listeners) -> None:
        """Start to zoom on a pinch, and on Control with the wheel."""
        viewport = self._viewport
        listeners.add(viewport.scroller, "touchstart", self._touch, passive=False)
        listeners.add(viewport.scroller, "touchmove", self._pinch, passive=True)
        listeners.add(viewport.scroller, "touchend touchcancel", lambda _event: self.settle())
        listeners.add(viewport.scroller, "wheel", self._wheel, passive=False)

    def fit(self) -> None:
        viewport = self._viewport
        viewport.centre(viewport.fitted_size)
        self._remember()

    def step(self, factor: float, cell: int) -> None:
        viewport = self._viewport
        x, y, width, height = viewport.box(cell if viewport.shows(cell) else viewport.middle())
        grip = self._grip_at(x + width / 2, y + height / 2)
        self._lay_out(grip._replace(size=viewport.size * factor))

    def close_in(self, cell: int) -> None:
        """Zoom in until cells can be played, with this one in the middle."""
        viewport = self._viewport
        viewport.go_to(Place(viewport.options.cell_size, *viewport.shape.middle(cell)))

    def settle(self) -> None:
        """End any pinch or turn of the wheel, and lay the board out at the size it reached."""
        grip, self._grip, self._size_per_spread = self._grip, None, None
        if grip:
            self._wheel_rest.cancel()
            self._unscale()
            self._lay_out(grip)

    def _unscale(self) -> None:
        self._plane.removeAttribute("style")
        self._plane.removeAttribute("data-zooming")
        self._viewport.scroller.style.overflow = ""

    def _touch(self, event: Js) -> None:
        if event.touches.length != 2:
            return
        if event.cancelable:
            event.preventDefault()
        x, y, spread = self._fingers(event)
        self._size_per_spread = self._begin(x, y).size / spread
        # If the first finger has started a scroll, this is the only way left to stop it.
        self._viewport.scroller.style.overflow = "hidden"

    def _pinch(self, event: Js) -> None:
        if self._grip and self._size_per_spread and event.touches.length == 2:
            x, y, spread = self._fingers(event)
            self._scale(self._grip._replace(x=x, y=y, size=self._size_per_spread * spread))

    def _fingers(self, event: Js) -> tuple[float, float, float]:
        (ax, ay), (bx, by) = (self._viewport.point_in_view(event.touches.item(n)) for n in (0, 1))
        return (ax + bx) / 2, (ay + by) / 2, max(1, hypot(ax - bx, ay - by))

    def _wheel(self, event: Js) -> None:
        """A wheel scrolls, and zooms only with Control. A trackpad's pinch comes with Control."""
        if not event.ctrlKey:
            return
        travel = event.deltaY * (33 if event.deltaMode else 1)
        if event.cancelable:
            event.preventDefault()
        grip = self._grip or self._begin(*self._viewport.point_in_view(event))
        rate = 0.01 if abs(travel) < _NOTCH else 0.0018
        self._scale(grip._replace(size=grip.size * exp(-max(-600, min(travel, 600)) * rate)))
        self._wheel_rest.start(self._settle_at_rest())

    async def _settle_at_rest(self) -> None:
        await self._clock.sleep(_WHEEL_REST_MS)
        self.settle()

    def _begin(self, x: float, y: float) -> _Grip:
        self.settle()
        self._grip = self._grip_at(x, y)
        self._plane.setAttribute("data-zooming", "")
        self._viewport.needs_overview.emit()
        return self._grip

    def _grip_at(self, x: float, y: float) -> _Grip:
        return _Grip(*self._viewport.in_cells(x, y), x, y, self._viewport.size)

    def _scale(self, grip: _Grip) -> None:
        viewport = self._viewport
        self._grip = grip = grip._replace(size=self._allowed(grip.size))
        left, top = grip.corner(grip.size)
        shift = f"translate({left - viewport.left}px, {top - viewport.top}px)"
        self._plane.style.transform = f"{shift} scale({grip.size / viewport.size})"

    def _lay_out(self, grip: _Grip) -> None:
        viewport = self._viewport
        size = crisp(self._allowed(grip.size))
        if size > viewport.fitted_size:
            viewport.put(size, *grip.corner(size))
        # Zooming on a spot beside the board can push it out of sight.
        if size <= viewport.fitted_size or not viewport.shows(viewport.middle()):
            viewport.centre(size)
        self._remember()

    def _allowed(self, size: float) -> float:
        viewport = self._viewport
        smallest = min(viewport.fitted_size, viewport.size, viewport.options.cell_size)
        return min(max(size, smallest), LARGEST_ZOOM)

    def _remember(self) -> None:
        viewport = self._viewport
        viewport.chosen_size = FITTED if viewport.size == viewport.fitted_size else viewport.size

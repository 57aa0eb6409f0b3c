"""Shows the picture in the board's place, so that switching between them shows up any mistake.

Each cell is copied to where the board has it, because the board may be turned, zoomed or scrolled.
"""

from collections.abc import Callable

from js import document, window

from game.browser.dom import by_id, each
from game.browser.interop import Js, listen
from game.features.analyse.picture.finder import Frame
from game.features.analyse.picture_flow.canvas import Picture, empty
from game.features.analyse.picture_flow.selection import Box
from game.text import _


class Overlay:
    def __init__(self, dismiss: Callable[[], object]) -> None:
        self.shown = False
        self._canvas = document.createElement("canvas")
        self._canvas.id = "picture-overlay"
        self._canvas.setAttribute("role", "img")
        listen(self._canvas, "click", lambda _event: dismiss())
        # The cells move when the window does, and a player at the keyboard needs to see them.
        listen(window, "resize", lambda _event: self.shown and dismiss())
        listen(by_id("stage"), "focusin", lambda _event: self.shown and dismiss())

    def show(self, picture: Picture, frame: Frame) -> None:
        stage, canvas, density = by_id("stage"), self._canvas, window.devicePixelRatio
        room = _box(stage)
        canvas.width, canvas.height = round(room.width * density), round(room.height * density)
        context = canvas.getContext("2d")
        context.imageSmoothingQuality = "high"
        context.scale(density, density)
        context.translate(-room.left, -room.top)
        for node in each(by_id("board"), "[role=gridcell]:not([data-parked])"):
            cell = int(node.dataset.y) * frame.columns + int(node.dataset.x)
            picture.copy(context, Box.round_cell(frame, cell), _box(node).grown(0.25, 0.25))
        canvas.setAttribute("aria-label", _("The board in your picture"))
        stage.append(canvas)
        self.shown = True

    def hide(self) -> None:
        self._canvas.remove()
        empty(self._canvas)
        self.shown = False


def _box(element: Js) -> Box:
    edges = element.getBoundingClientRect()
    return Box(edges.left, edges.top, edges.right, edges.bottom)

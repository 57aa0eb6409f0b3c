"""The row of shapes, and the choice of an outline."""

from js import Option

from game.browser.dom import fill, slot, stamp
from game.browser.interop import Js, listen
from game.geometry import SQUARE, TILINGS, Tiling
from game.geometry.outlines import OUTLINES
from game.rules import Board
from game.runtime.signals import Signal
from game.text import _
from game.ui.board.shape_pictures import emblem


class ShapeChooser:
    def __init__(self, body: Js) -> None:
        self._element = slot(body, "shaping")
        self._shapes, self._outlines = slot(body, "shapes"), slot(body, "outline")
        self.shape, self.outline = SQUARE, ""
        self.changed = Signal[()]()
        listen(self._shapes, "change", lambda event: self._set(event.target.value, self.outline))
        listen(self._outlines, "change", lambda event: self._set(self.shape, event.target.value))

    def refresh(self, board: Board) -> None:
        """Write the choices afresh, and choose this board's."""
        self._shapes.replaceChildren(*map(_choice, TILINGS.values()))
        self._outlines.replaceChildren(
            Option.new(_("None"), ""),
            *(Option.new(_(outline.name), key) for key, outline in OUTLINES.items()),
        )
        self.match(board)

    def match(self, board: Board) -> None:
        self._set(board.shape, board.outline)

    def _set(self, shape: str, outline: str) -> None:
        self.shape, self.outline = shape, outline
        self._shapes.querySelector(f'[value="{shape}"]').checked = True
        self._outlines.value = outline
        slot(self._element, "outlining").toggleAttribute("data-chosen", bool(outline))
        tiling = TILINGS[shape]
        fill(slot(self._element, "about-shape"), name=_(tiling.name), meaning=_(tiling.meaning))
        self.changed.emit()


def _choice(tiling: Tiling) -> Js:
    choice = stamp("shape-choice", name=_(tiling.name))
    slot(choice, "picture").innerHTML = emblem(tiling)
    choice.title = f"{_(tiling.name)}\n{_(tiling.meaning)}"
    radio = choice.querySelector("input")
    radio.value = tiling.id
    radio.setAttribute("aria-label", _(tiling.name))
    return choice

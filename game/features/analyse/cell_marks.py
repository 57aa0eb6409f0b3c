"""Marks the selected cell, the doubtful ones and those that clash. A proof's marks are separate."""

from collections.abc import Collection

from game.browser.dom import set_attribute
from game.ui.board.view import BoardView


class CellMarks:
    def __init__(self, view: BoardView) -> None:
        self._cells = view.cells
        self._selected: int | None = None
        self._doubts: Collection[int] = ()
        self._clashes: Collection[int] = ()
        self._marked: set[int] = set()
        # A large board builds its cells afresh as it scrolls.
        view.viewport.moved.connect(self._draw)

    def show(
        self,
        selected: int | None = None,
        doubts: Collection[int] = (),
        clashes: Collection[int] = (),
    ) -> None:
        self._selected, self._doubts, self._clashes = selected, doubts, clashes
        self._draw()

    def _draw(self) -> None:
        former, self._marked = self._marked, {*self._doubts, *self._clashes}
        if self._selected is not None:
            self._marked.add(self._selected)
        held = self._cells.held
        for cell in former | self._marked:
            if cell in held:
                node = self._cells.node(cell)
                doubt, clash = cell in self._doubts, cell in self._clashes
                node.toggleAttribute("data-doubt", doubt)
                node.toggleAttribute("data-clash", clash)
                set_attribute(node, "aria-selected", cell == self._selected or None)
                words = "cell-in-doubt" if doubt else "cell-in-clash" if clash else None
                set_attribute(node, "aria-describedby", words)

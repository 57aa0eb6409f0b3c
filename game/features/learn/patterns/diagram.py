"""Draws a pattern's example as the board would show it in a hint."""

from game.browser.interop import Js
from game.features.learn.patterns.examples import example_of
from game.rules import Position
from game.solver.proofs.patterns import Pattern
from game.ui.board.picture import picture


def draw_position(board: Js, position: Position) -> None:
    """Fill an element of the class `example`. The styles fit its cells to the room that it has."""
    width, height = position.grid.width, position.grid.height
    board.style.setProperty("--side", max(width, height))
    board.innerHTML = picture(position.cells[y * width : (y + 1) * width] for y in range(height))


def draw_example(board: Js, pattern: Pattern) -> None:
    position, numbers, proved = example_of(pattern)
    draw_position(board, position)
    cells = board.querySelectorAll(".cell")
    for cell in numbers:
        cells.item(cell).setAttribute("data-hint", "evidence")
    for cell, mined in proved.items():
        cells.item(cell).setAttribute("data-hint", "mine" if mined else "safe")

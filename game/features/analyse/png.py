"""Draws a position as a PNG, in the colours of the player's theme."""

from binascii import a2b_base64

from js import Path2D, document, getComputedStyle

from game.browser.dom import root
from game.browser.interop import Js, plain
from game.rules.partial import PartialPosition
from game.rules.position import FLAG, HIDDEN

_LARGEST_CELL, _SMALLEST_CELL = 48, 12
_LONGEST_SIDE = 2400
_UNIT = 24
"""A cell is drawn on a square of this size, and then scaled."""
_FLAG = "M7 5h11l-3 4l3 4H9.2v6H7z"


def draw_png(position: PartialPosition, caption: str) -> bytes:
    """The caption goes under the board, because the cells alone do not give the mine total."""
    grid, style = position.grid, getComputedStyle(root).getPropertyValue
    longest = max(grid.width, grid.height)
    size = max(_SMALLEST_CELL, min(_LARGEST_CELL, _LONGEST_SIDE // longest))
    margin, footer = _LARGEST_CELL // 2, _LARGEST_CELL
    width, height = grid.width * size + 2 * margin, grid.height * size + margin + footer
    canvas, pen = _canvas(width, height)
    pen.fillStyle = style("--page")
    pen.fillRect(0, 0, width, height)
    tiles = {value: _tile(value, size) for value in set(position.cells)}
    for cell, value in enumerate(position.cells):
        x, y = grid.xy(cell)
        pen.drawImage(tiles[value], margin + x * size, margin + y * size)
    pen.fillStyle, pen.font = style("--quiet"), f"700 18px {style('--font')}"
    pen.fillText(caption, width / 2, height - footer / 2, width - margin)
    # Unlike `toBlob`, this finishes during the tap, which is when a share sheet may open.
    return a2b_base64(canvas.toDataURL("image/png").partition(",")[2])


def _canvas(width: int, height: int) -> tuple[Js, Js]:
    canvas = document.createElement("canvas")
    canvas.width, canvas.height = width, height
    pen = canvas.getContext("2d")
    pen.textAlign, pen.textBaseline = "center", "middle"
    return canvas, pen


def _tile(value: int, size: int) -> Js:
    style = getComputedStyle(root).getPropertyValue
    canvas, pen = _canvas(size, size)
    pen.scale(size / _UNIT, size / _UNIT)
    is_open = value < HIDDEN
    pen.fillStyle = style("--open" if is_open else "--flagged" if value == FLAG else "--covered")
    pen.roundRect(1, 1, _UNIT - 2, _UNIT - 2, plain([2.5] if is_open else [8, 2.5]))
    pen.fill()
    if value == FLAG:
        pen.fillStyle = style("--on-flagged")
        pen.fill(Path2D.new(_FLAG))
    elif is_open and value:
        pen.fillStyle, pen.font = style(f"--n{value}"), f"900 17px {style('--display')}"
        pen.fillText(str(value), _UNIT / 2, _UNIT / 2 + 1)
    return canvas

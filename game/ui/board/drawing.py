"""Draws a position on a canvas, for the minimap, the overview and thumbnails."""

from functools import cache

from js import getComputedStyle

from game.browser.dom import colouring, root
from game.browser.interop import Js
from game.rules import Position
from game.rules.position import HIDDEN

_AFTER_DIGITS = ("map-covered", "map-flag", "map-covered", "text", "blast", "bad")
_TINT = 0.45
"""How much of its digit's colour an open cell takes."""


def draw(
    canvas: Js, position: Position, *, turned: bool = False, tinted: bool = True, pixels: int = 216
) -> None:
    """Plain squares take one pixel a cell. Any other board takes `pixels` on its longer side."""
    palette = _palette(colouring(), _TINT * tinted)
    canvas.toggleAttribute("data-tiled", not position.grid.plain)
    if not position.grid.plain:
        from game.ui.board.tiled.drawing import draw_tiles  # noqa: PLC0415

        draw_tiles(canvas, position, palette, pixels)
        return
    width, height = position.grid.width, position.grid.height
    cells = bytes(position.cells)
    if turned:
        cells = b"".join([cells[x::width] for x in range(width)])
        width, height = height, width
    data = bytearray(b"\xff") * (4 * len(cells))
    for channel, table in enumerate(palette):
        data[channel::4] = cells.translate(table)
    canvas.width, canvas.height = width, height
    context = canvas.getContext("2d")
    image = context.createImageData(width, height)
    image.data.assign(data)
    context.putImageData(image, 0, 0)


@cache
def _palette(_colouring: tuple[str, str], tint: float) -> list[bytes]:
    """Return a table for each of red, green and blue, from a cell's value to that part of its
    colour.

    `_colouring` is only there so that each theme has its own entry in the cache.
    """
    style = getComputedStyle(root)

    def colour(name: str) -> bytes:
        digits = style.getPropertyValue(f"--{name}").strip().lstrip("#")
        return bytes.fromhex(digits if len(digits) == 6 else "".join(2 * each for each in digits))

    ground = colour("open")
    tinted = [
        bytes(
            round(a + (b - a) * tint) for a, b in zip(ground, colour(f"n{digit + 1}"), strict=True)
        )
        for digit in range(HIDDEN - 1)
    ]
    colours = [ground, *tinted, *map(colour, _AFTER_DIGITS)]
    return [bytes(channel).ljust(256, b"\0") for channel in zip(*colours, strict=True)]

"""Draws a position on a canvas, with each cell in its true outline."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from js import Path2D

from game.browser.interop import Js
from game.rules import Grid, Position
from game.ui.board.tiled.tiles import tiles_of


def draw_tiles(canvas: Js, position: Position, palette: Sequence[bytes], pixels: int) -> None:
    """`palette` has a table for each of red, green and blue. `pixels` is the longer side."""
    tiles = tiles_of(position.grid)
    scale = pixels / max(tiles.width, tiles.height)
    canvas.width, canvas.height = round(tiles.width * scale), round(tiles.height * scale)
    context = canvas.getContext("2d")
    context.scale(canvas.width / tiles.width, canvas.height / tiles.height)
    faces: defaultdict[int, list[str]] = defaultdict(list)
    for shown, face in zip(position.cells, _faces(position.grid), strict=True):
        faces[shown].append(face)
    for shown, paths in faces.items():
        context.fillStyle = "#" + bytes(table[shown] for table in palette).hex()
        context.fill(Path2D.new("".join(paths)))


@lru_cache(2)
def _faces(grid: Grid) -> list[str]:
    face = tiles_of(grid).face
    return ["" if cell in grid.holes else face(*grid.xy(cell)) for cell in range(grid.size)]

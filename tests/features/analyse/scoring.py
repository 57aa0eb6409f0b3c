"""Marks the reader's work on a labelled picture."""

from typing import Literal

from game.errors import InputError
from game.features.analyse.picture.image import Image
from game.features.analyse.picture.reader import read_picture
from game.steps import finish

Mark = Literal["right", "doubted", "no board", "wrong size", "unmarked"]


def mark(image: Image, columns: int, cells: bytes) -> Mark:
    """Right means every cell, with at most three doubts. Unmarked means a sure but wrong cell."""
    try:
        reading = finish(read_picture(image))
    except InputError:
        return "no board"
    read = reading.position
    if (read.grid.width, read.grid.size) != (columns, len(cells)):
        return "wrong size"
    wrong = {cell for cell, value in enumerate(cells) if read.cells[cell] != value}
    if wrong - reading.doubts.keys():
        return "unmarked"
    return "doubted" if wrong or len(reading.doubts) > 3 else "right"

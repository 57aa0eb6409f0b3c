"""Looks past a frame for more of the same cells.

The finder goes by edges, and open ground may have none. Once the cells are known, their looks say
where the board really ends.
"""

from game.features.analyse.picture.clusters import Cluster
from game.features.analyse.picture.finder import Frame
from game.features.analyse.picture.image import Image
from game.features.analyse.picture.ink import look_at
from game.features.analyse.picture.tiles import cut_tiles
from game.steps import Steps

_MOST_LINES = 30
_MOST_STRANGERS = 0.15
_OVERHANG = 0.1


def widened(image: Image, frame: Frame, values: dict[Cluster, int]) -> Steps[Frame]:
    """Add the lines of cells that look like these clusters, each of which has this value."""
    for side in "trbl":
        reach = frame
        for _line in range(_MOST_LINES):
            line, reach = _next_line(reach, side)
            if not _is_inside(line, image):
                break
            found = []
            for tile in (yield from cut_tiles(image, line)):
                look = look_at(tile)
                found.append(next((values[each] for each in values if each.resembles(look)), None))
                yield 1.0
            if found.count(None) > _MOST_STRANGERS * len(found):
                break
            if any(found):  # Blanks alone may be the page behind the board.
                frame = reach
    return frame


def _next_line(frame: Frame, side: str) -> tuple[Frame, Frame]:
    """Return the line of cells past this side, and the frame with that line added."""
    if side in "tb":
        top = frame.top + frame.pitch_y * (-1 if side == "t" else frame.rows)
        line = frame._replace(top=top, rows=1)
        return line, frame._replace(top=min(top, frame.top), rows=frame.rows + 1)
    left = frame.left + frame.pitch_x * (-1 if side == "l" else frame.columns)
    line = frame._replace(left=left, columns=1)
    return line, frame._replace(left=min(left, frame.left), columns=frame.columns + 1)


def _is_inside(frame: Frame, image: Image) -> bool:
    return all(
        start / pitch > -_OVERHANG and (limit - start) / pitch > count - _OVERHANG
        for start, pitch, count, limit in (
            (frame.left, frame.pitch_x, frame.columns, image.width),
            (frame.top, frame.pitch_y, frame.rows, image.height),
        )
    )

"""Moves a frame that was dragged by hand onto the cells' own borders, since no hand is exact."""

from itertools import product

from game.features.analyse.picture.edges import View, views
from game.features.analyse.picture.finder import Frame
from game.features.analyse.picture.image import Image
from game.features.analyse.picture.lattice import Ruler, find_strokes, fit_ruler
from game.features.analyse.picture_flow.selection import Box
from game.steps import Steps

_REACH = 0.3
"""No side moves by more than this share of a cell. Past that, the player knows better."""
_TRIES = [_REACH * step / 10 for step in range(-10, 11)]


def snapped(image: Image, frame: Frame) -> Steps[Frame]:
    rows, columns = yield from views(image)
    box = Box.round_cells(frame)
    across, down = (box.left, box.right), (box.top, box.bottom)
    left, pitch_x = yield from _snap(rows, across, down, frame.columns)
    top, pitch_y = yield from _snap(columns, down, across, frame.rows)
    return frame._replace(left=left, top=top, pitch_x=pitch_x, pitch_y=pitch_y)


def _snap(
    view: View, along: tuple[float, float], lines: tuple[float, float], cells: int
) -> Steps[tuple[float, float]]:
    """Return where the first cell starts in this direction, and the pitch."""
    start, stop = along
    rough = (stop - start) / cells
    strokes = yield from find_strokes(view, 0.3)
    share = len(strokes.as_bytes) / view.lines
    inside = strokes.as_bytes[int(lines[0] * share) : int(lines[1] * share)]
    profile = sum(inside[:: len(inside) // 255 + 1]).to_bytes(view.length)
    slack = max(1, round(rough * _REACH / 10))
    near = [max(profile[max(0, at - slack) : at + slack + 1]) for at in range(view.length)]

    fits = []
    for first, last in product(_TRIES, repeat=2):
        at, pitch = start + first * rough, rough * (1 + (last - first) / cells)
        borders = (round(at + cell * pitch) for cell in range(cells + 1))
        fit = sum(near[border] for border in borders if 0 <= border < view.length)
        fits.append((fit, -abs(last - first), pitch))
        yield 0.3
    best, _nearness, pitch = max(fits)
    if best:
        stretch = round(start), round(stop)
        ruler = fit_ruler(strokes, pitch, stretch, (round(lines[0]), round(lines[1])))
        at = _nearest_line(ruler, start)
        if max(abs(at - start), abs(at + cells * ruler.pitch - stop)) <= _REACH * rough:
            return at, ruler.pitch
    return start, rough


def _nearest_line(ruler: Ruler, place: float) -> float:
    return ruler.offset + round((place - ruler.offset) / ruler.pitch) * ruler.pitch

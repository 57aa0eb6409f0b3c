"""Looks past a frame for more of the same cells, and inside it for lines of the page.

The finder goes by edges, and open ground may have none. Once the cells are known, their looks say
where the board really ends.
"""

from itertools import takewhile

from game.features.analyse.picture.clusters import Cluster
from game.features.analyse.picture.finder import USUAL_SIZES, Frame
from game.features.analyse.picture.image import Image
from game.features.analyse.picture.ink import look_at, relief
from game.features.analyse.picture.tiles import cut_tiles
from game.rules.grid import Grid
from game.rules.position import HIDDEN
from game.steps import Steps

_MOST_LINES, _MOST_BLANK_LINES = 30, 3
_MOST_STRANGERS = 0.15
_OVERHANG = 0.1
_RAISED = 10


def widened(image: Image, frame: Frame, values: dict[Cluster, int]) -> Steps[Frame]:
    """Add the lines of cells that look like these clusters, each of which has this value."""
    spare = dict.fromkeys("trbl", 0)
    for side in spare:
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
                frame, spare[side] = reach, 0
            else:
                spare[side] += 1
    return _completed(frame, spare, values)


def trimmed(frame: Frame, values: dict[Cluster, int]) -> Frame:
    """Drop the outer lines that are flat, if the covered cells beside the numbers are raised."""
    grid = Grid(frame.columns, frame.rows)
    numbers = {cell for each in values if 0 < values[each] < HIDDEN for cell in each.cells}
    plain = [each for each in values if not each.ink]
    heights = {cell: relief(each.ground) for each in plain for cell in each.cells}
    covered = {cell for each in plain if values[each] == HIDDEN for cell in each.cells}
    sure = [heights[cell] for cell in covered if not numbers.isdisjoint(grid.neighbours(cell))]
    if not sure or (usual := sorted(sure)[len(sure) * 3 // 4]) < _RAISED:
        return frame
    flat = {cell for cell in covered if heights[cell] < min(_RAISED, usual / 3)}

    def kept(lines: list[range]) -> range:
        """Past a flat line there may be a window's frame, which goes with it."""
        ends = []
        for inward in (lines, lines[::-1]):
            outer = enumerate(takewhile(numbers.isdisjoint, inward[:_MOST_BLANK_LINES]), 1)
            depths = [at for at, line in outer if len(flat.intersection(line)) > 0.7 * len(line)]
            ends.append(max(depths, default=0))
        return range(ends[0], len(lines) - ends[1])

    xs = kept([range(x, grid.size, grid.width) for x in range(grid.width)])
    ys = kept([range(y * grid.width, (y + 1) * grid.width) for y in range(grid.height)])
    if min(len(xs), len(ys)) < 2:
        return frame
    left, top = frame.left + xs[0] * frame.pitch_x, frame.top + ys[0] * frame.pitch_y
    return frame._replace(left=left, top=top, columns=len(xs), rows=len(ys))


def _completed(frame: Frame, spare: dict[str, int], values: dict[Cluster, int]) -> Frame:
    """Take in lines of blanks, if they make up a usual size on just one side where they can lie."""
    size = frame.columns, frame.rows
    known = {cell: value for cluster, value in values.items() for cell in cluster.cells}
    if size in USUAL_SIZES or len(known) != frame.columns * frame.rows:
        return frame
    ends = {
        "t": range(frame.columns),
        "r": range(frame.columns - 1, len(known), frame.columns),
        "b": range(len(known) - frame.columns, len(known)),
        "l": range(0, len(known), frame.columns),
    }
    usual = []
    for side, cells in ends.items():
        if side not in frame.cut and all(known[cell] < HIDDEN for cell in cells):
            reach = frame
            for _line in range(min(spare[side], _MOST_BLANK_LINES)):
                reach = _next_line(reach, side)[1]
                if (reach.columns, reach.rows) in USUAL_SIZES:
                    usual.append(reach)
    return usual[0] if len(usual) == 1 else frame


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

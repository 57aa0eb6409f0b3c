"""Find the board in a screenshot: the largest block of cells on a lattice of repeating edges."""

from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple

from game.features.analyse.picture import extent, lattice
from game.features.analyse.picture.edges import View, views
from game.features.analyse.picture.extent import Axis, Box, Weights
from game.features.analyse.picture.image import Image
from game.features.analyse.picture.lattice import Ruler
from game.steps import Steps

_MAX_PITCHES = 6
_MAX_FRAMES = 4
_MIN_SIDE = 3
_MIN_WEIGHT = 8
_CONVINCING = 0.6
"""A board whose cells weigh this much on average needs no second opinion on its borders."""
_USUAL_SIZES = {(8, 8), (9, 9), (16, 16), (30, 16), (16, 30), (10, 8), (18, 14), (24, 20)}


class Frame(NamedTuple):
    """Where the cells are, in the image's pixels. A gap between tiles is shared by both cells."""

    left: float
    top: float
    pitch_x: float
    pitch_y: float
    columns: int
    rows: int
    cut: str = ""
    """Those of the letters "trbl" where the board may go on past the picture's edge."""


class _Board(NamedTuple):
    x: Axis
    y: Axis
    weights: Weights
    box: Box
    weight: float

    @property
    def score(self) -> float:
        """Small print makes many small cells by chance, so larger cells count for more."""
        return self.weight * sqrt(self.x.pitch)

    @property
    def convincing(self) -> bool:
        columns, rows = _size(self.box)
        return self.weight > max(_MIN_WEIGHT, _CONVINCING * columns * rows)


def find_frames(image: Image) -> Steps[list[Frame]]:
    """Return the likeliest frames, best first, or none if the picture shows no board."""
    rows, columns = yield from views(image)
    across = yield from lattice.find_strokes(rows, 0.4)
    down = yield from lattice.find_strokes(columns, 0.55)
    boards: list[_Board] = []
    for index, pitches in enumerate(lattice.likely_pitches(across, down)[:_MAX_PITCHES]):
        progress = 0.7 + 0.3 * index / _MAX_PITCHES
        yield progress
        ys, xs = lattice.busy_lines(across, pitches[0]), lattice.busy_lines(down, pitches[1])
        yield progress
        x = lattice.fit_ruler(across, pitches[0], xs, ys)
        y = lattice.fit_ruler(down, pitches[1], ys, xs)
        if any(_explains(board, x, y) for board in boards):
            continue
        for rulers in _placings(x, y):
            board = yield from _find_board(rows, columns, *rulers, progress)
            if min(_size(board.box)) >= _MIN_SIDE and board.weight >= _MIN_WEIGHT:
                boards.append(board)
                if board.convincing:
                    break
    if not boards:
        return []
    best, *others = sorted(boards, key=lambda board: -board.score)
    frames = [_frame(best, box) for box in _boxes(best)][: _MAX_FRAMES - 1]
    frames += [_frame(other, other.box) for other in others if other.score > 0.5 * best.score]
    return frames[:_MAX_FRAMES]


def _size(box: Box) -> tuple[int, int]:
    return box.right - box.left, box.bottom - box.top


def _explains(board: _Board, x: Ruler, y: Ruler) -> bool:
    """Check whether these rulers only measure a board that is already found, more coarsely."""
    return board.convincing and all(
        ruler.pitch > 0.9 * axis.pitch
        and axis.borders[first] < (ruler.start + ruler.stop) / 2 < axis.borders[last]
        for ruler, axis, first, last in (
            (x, board.x, board.box.left, board.box.right),
            (y, board.y, board.box.top, board.box.bottom),
        )
    )


def _placings(x: Ruler, y: Ruler) -> list[tuple[Ruler, Ruler]]:
    """Where cells have no sides, the edges that they share are those of their marks."""
    half_x, half_y = (ruler._replace(offset=ruler.offset + ruler.pitch / 2) for ruler in (x, y))
    return [(x, y), (half_x, half_y), (half_x, y), (x, half_y)]


def _find_board(
    rows: View, columns: View, ruler_x: Ruler, ruler_y: Ruler, progress: float
) -> Steps[_Board]:
    x, y = Axis(rows, ruler_x), Axis(columns, ruler_y)
    across = yield from extent.read_signs(x, y, progress)
    down = yield from extent.read_signs(y, x, progress)
    weights = yield from extent.weigh_cells(across, down, progress)
    box = yield from extent.best_box(weights, progress)
    weight, tiles = extent.weigh_box(weights, box), extent.tile_share(weights, box)
    if weight >= _MIN_WEIGHT and tiles > 0.75:
        strict = extent.only_tiles(weights)
        inner = yield from extent.best_box(strict, progress)
        if extent.tile_share(weights, inner) > 0.93:
            weights, box = strict, inner
    elif weight >= _MIN_WEIGHT and tiles < 0.2:
        box = extent.take_in_flat_cover(x, y, weights, box)
    return _Board(x, y, weights, box, weight)


def _boxes(board: _Board) -> list[Box]:
    """Return the best block, and those a strip larger or smaller that are nearly as good."""

    def merit(box: Box) -> float:
        return extent.weigh_box(board.weights, box) + (_size(box) in _USUAL_SIZES)

    doubt = 0.25 * min(_size(board.box))
    close = [box for box in _neighbours(board) if merit(box) > merit(board.box) - doubt]
    close.sort(key=merit, reverse=True)
    usual = [box for box in close if _size(box) in _USUAL_SIZES and merit(box) > merit(board.box)]
    return list(dict.fromkeys([*usual, board.box, *close]))


def _neighbours(board: _Board) -> Iterator[Box]:
    for side in range(4):
        for step in (-1, 1):
            box = Box(*(at + step * (index == side) for index, at in enumerate(board.box)))
            inside = box.right < len(board.x.borders) and box.bottom < len(board.y.borders)
            if inside and min(box) >= 0:
                yield box


def _frame(board: _Board, box: Box) -> Frame:
    x, y = board.x, board.y
    columns, rows = range(box.left, box.right), range(box.top, box.bottom)
    sides = {
        "t": (x, columns, y.borders[box.top], -y.pitch),
        "r": (y, rows, x.borders[box.right], x.pitch),
        "b": (x, columns, y.borders[box.bottom], y.pitch),
        "l": (y, rows, x.borders[box.left], -x.pitch),
    }
    flush = {
        side
        for side, (axis, _, border, outward) in sides.items()
        if not 0 < border + 0.15 * outward < axis.view.lines
    }
    cut = ""
    for side, opposite in zip("trbl", "bltr", strict=True):
        if side in flush:
            # Nothing shows past this side, but a board that just fills the picture is whole.
            cut += side * (opposite not in flush and _size(box) not in _USUAL_SIZES)
        elif extent.goes_on(*sides[side]):
            cut += side
    return Frame(x.borders[box.left], y.borders[box.top], x.pitch, y.pitch, *_size(box), cut)

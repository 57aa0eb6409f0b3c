"""Find the board in a screenshot: the largest block of cells on a lattice of repeating edges."""

from collections.abc import Iterator
from math import remainder, sqrt
from typing import NamedTuple

from game.features.analyse.picture import extent, lattice
from game.features.analyse.picture.edges import View, views
from game.features.analyse.picture.extent import Axis, Box, Weights
from game.features.analyse.picture.image import Image
from game.features.analyse.picture.lattice import Ruler, Strokes
from game.steps import Steps

_MAX_PITCHES = 7
_MAX_FRAMES = 4
_MIN_SIDE = 4
_MIN_WEIGHT = 8
_MIN_CONTRAST = 0.55
"""Grass or grain has edges everywhere, and so on any lattice."""
_CONVINCING = 0.45
"""A board whose cells weigh this much on average needs no second opinion on its borders."""
USUAL_SIZES = {(8, 8), (9, 9), (16, 16), (30, 16), (16, 30), (10, 8), (18, 14), (24, 20)}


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

    @property
    def plausible(self) -> bool:
        return (
            min(_size(self.box)) >= _MIN_SIDE
            and self.weight >= _MIN_WEIGHT
            and not extent.is_text(self.weights, self.box)
            and not extent.is_texture(self.x, self.y, self.box)
        )

    @property
    def stretches(self) -> tuple[tuple[int, int], tuple[int, int]]:
        """The pixels that the block spans, across and down."""
        xs, ys, box = self.x.borders, self.y.borders, self.box
        left, top = max(0, round(xs[box.left])), max(0, round(ys[box.top]))
        return (left, round(xs[box.right])), (top, round(ys[box.bottom]))

    def lies_on(self, x: Ruler, y: Ruler) -> bool:
        xs, ys, box = self.x.borders, self.y.borders, self.box
        ends = ((x, xs[box.left]), (x, xs[box.right]), (y, ys[box.top]), (y, ys[box.bottom]))
        return all(abs(remainder(at - ruler.offset, ruler.pitch)) < 0.6 for ruler, at in ends)


def find_frames(image: Image) -> Steps[list[Frame]]:
    """Return the likeliest frames, best first, or none if the picture shows no board."""
    rows, columns = yield from views(image)
    across = yield from lattice.find_strokes(rows, 0.4)
    down = yield from lattice.find_strokes(columns, 0.55)
    yield 0.7
    boards: list[_Board] = []
    for index, pitches in enumerate(lattice.likely_pitches(across, down)[:_MAX_PITCHES]):
        progress = 0.7 + 0.3 * index / _MAX_PITCHES
        yield progress
        ys, xs = lattice.busy_lines(across, pitches[0]), lattice.busy_lines(down, pitches[1])
        yield progress
        room = (xs[1] - xs[0]) * (ys[1] - ys[0]) / (pitches[0] * pitches[1]) * sqrt(pitches[0])
        if any(board.convincing and board.score > room for board in boards):
            continue
        x, y = yield from _rulers(across, down, pitches, (xs, ys), progress)
        if min(x.contrast, y.contrast) < _MIN_CONTRAST or any(_explains(b, x, y) for b in boards):
            continue
        board = yield from _place(rows, columns, x, y, progress)
        if board.weight > _MIN_WEIGHT / 2:
            # The lattice is measured again over all that was found, which may be much more.
            x, y = yield from _rulers(across, down, pitches, board.stretches, progress)
            if not board.lies_on(x, y):
                again = yield from _place(rows, columns, x, y, progress)
                board = again if again.weight > 0.95 * board.weight else board
        if board.plausible:
            boards.append(board)
        yield progress
    return _ranked_frames(boards) if boards else []


def _rulers(
    across: Strokes,
    down: Strokes,
    pitches: tuple[float, float],
    stretches: tuple[tuple[int, int], tuple[int, int]],
    progress: float,
) -> Steps[tuple[Ruler, Ruler]]:
    xs, ys = stretches
    yield progress
    x = lattice.fit_ruler(across, pitches[0], xs, ys)
    yield progress
    y = lattice.fit_ruler(down, pitches[1], ys, xs)
    yield progress
    return x, y


def _ranked_frames(boards: list[_Board]) -> list[Frame]:
    # Of two boards that score alike, the one with the likelier pitch fits better.
    best, *others = sorted(boards, key=lambda board: -board.score * 0.97 ** boards.index(board))
    frames = [_frame(best, box) for box in _boxes(best)][: _MAX_FRAMES - 1]
    frames += [_frame(other, other.box) for other in others if other.score > 0.5 * best.score]
    distinct: dict[tuple[int, ...], Frame] = {}
    for frame in frames:
        shift = (
            (frame.left - frames[0].left) / frame.pitch_x,
            (frame.top - frames[0].top) / frame.pitch_y,
        )
        distinct.setdefault((frame.columns, frame.rows, *(round(2 * at) for at in shift)), frame)
    return list(distinct.values())[:_MAX_FRAMES]


def _size(box: Box) -> tuple[int, int]:
    return box.right - box.left, box.bottom - box.top


def _explains(board: _Board, x: Ruler, y: Ruler) -> bool:
    """Check whether these rulers measure a board that is already found, and no more finely."""
    return board.convincing and all(
        (ruler.pitch > 1.3 * axis.pitch or abs(ruler.pitch - axis.pitch) < 0.1)
        and ruler.start < stop
        and ruler.stop > start
        for ruler, axis, (start, stop) in zip(
            (x, y), (board.x, board.y), board.stretches, strict=True
        )
    )


def _place(rows: View, columns: View, x: Ruler, y: Ruler, progress: float) -> Steps[_Board]:
    """Try half a cell along too: where cells have no sides, the shared edges are their marks'."""
    half_x, half_y = (ruler._replace(offset=ruler.offset + ruler.pitch / 2) for ruler in (x, y))
    boards = []
    for rulers in ((x, y), (half_x, half_y), (half_x, y), (x, half_y)):
        boards.append((yield from _find_board(rows, columns, *rulers, progress)))
        if boards[-1].convincing:
            break
    return max(boards, key=lambda board: board.weight)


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
        return extent.weigh_box(board.weights, box) + (_size(box) in USUAL_SIZES)

    doubt = 0.25 * min(_size(board.box))
    close = [box for box in _neighbours(board) if merit(box) > merit(board.box) - doubt]
    close.sort(key=merit, reverse=True)
    # A blank strip may not show at all. It cannot lie beside a covered cell, though.
    usual = [
        box
        for box in close
        if _size(box) in USUAL_SIZES
        and merit(box) > merit(board.box)
        and not extent.tile_share(board.weights, _moved_side(board.box, box))
    ]
    return list(dict.fromkeys([*usual, board.box, *close]))


def _moved_side(box: Box, other: Box) -> Box:
    """Return the block's last strip on the side where the other block differs."""
    if other.left != box.left:
        return box._replace(right=box.left + 1)
    if other.top != box.top:
        return box._replace(bottom=box.top + 1)
    if other.right != box.right:
        return box._replace(left=box.right - 1)
    return box._replace(top=box.bottom - 1)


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
    margins = {
        side: ((axis.view.lines if outward > 0 else 0) - border) / outward
        for side, (axis, _, border, outward) in sides.items()
    }
    cut = ""
    for side, opposite in zip("trbl", "bltr", strict=True):
        if margins[side] < 0.2:
            # Too little shows past this side to tell, but a board that just fits is whole.
            fits = abs(margins[opposite] - margins[side]) < 0.15 or _size(box) in USUAL_SIZES
            cut += "" if fits else side
        elif extent.goes_on(*sides[side]):
            cut += side
    return Frame(x.borders[box.left], y.borders[box.top], x.pitch, y.pitch, *_size(box), cut)

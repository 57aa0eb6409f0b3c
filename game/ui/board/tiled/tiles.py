"""Where each cell of a board lies, and which cell lies under a point."""

from functools import cached_property, lru_cache
from itertools import pairwise
from math import ceil, dist, floor

from game.geometry import Point, Tiling, polygons
from game.rules import Grid

_GAP = 0.032
"""How far a cell's face keeps from its edge, as on squares."""
_ROUNDING = 0.2
_UNIT_SQUARE = (0, 0), (1, 0), (1, 1), (0, 1)
_PERIOD = 6
"""A tiling shows all its forms within this many columns and rows."""
_ON_THE_LINE = -1e-4


class Form:
    """What all cells with the same outline share. Points are measured from its box."""

    def __init__(self, number: int, corners: tuple[Point, ...], centre: Point) -> None:
        across, down = zip(*corners, strict=True)
        self.number = number
        self.offset = left, top = min(across), min(down)
        """Where the box is, from the start of the cell's column and row."""
        self.width, self.height = max(across) - left, max(down) - top
        self.corners = [(x - left, y - top) for x, y in corners]
        self.centre = centre[0] - left, centre[1] - top
        self.face = polygons.rounded(polygons.shrunk(self.corners, _GAP), _ROUNDING)
        """The part that is painted."""
        self.room = 2 * polygons.depth(self.corners, self.centre)
        """The width of the largest circle round the centre that fits."""

    def holds(self, x: float, y: float) -> bool:
        return all(x * across + y * down >= least for across, down, least in self._sides)

    @cached_property
    def _sides(self) -> list[tuple[float, float, float]]:
        """For each edge, the way in, and how far along that way the edge lies."""
        sides = ((edge[0], polygons.inward(edge)) for edge in polygons.edges(self.corners))
        return [(a, b, x * a + y * b + _ON_THE_LINE) for (x, y), (a, b) in sides]

    @cached_property
    def face_steps(self) -> str:
        """The face as an SVG path, to follow a move to the corner of the box."""
        points = [(0.0, 0.0), *self.face]
        steps = (f"{bx - ax:.3f} {by - ay:.3f}" for (ax, ay), (bx, by) in pairwise(points))
        return f"m{' '.join(steps)}z"


class Forms:
    """The few forms that a tiling repeats."""

    def __init__(self, tiling: Tiling) -> None:
        self.tiling = tiling
        found: dict[tuple[Point, ...], Form] = {}
        self._table = [[self._find(x, y, found) for x in range(_PERIOD)] for y in range(_PERIOD)]
        self.all = list(found.values())
        self.square = list(found) == [_UNIT_SQUARE]
        """Whether the cells are ordinary squares, which have styles of their own."""

    def at(self, x: int, y: int) -> Form:
        return self._table[y % _PERIOD][x % _PERIOD]

    def _find(self, x: int, y: int, found: dict[tuple[Point, ...], Form]) -> Form:
        tiling = self.tiling
        left, top = x * tiling.pitch[0], y * tiling.pitch[1]
        points = *tiling.corners(x, y), tiling.centre(x, y)
        *corners, centre = ((round(a - left, 9), round(b - top, 9)) for a, b in points)
        key = tuple(corners)
        if key not in found:
            found[key] = Form(len(found), key, centre)
        return found[key]


forms_of = lru_cache(None)(Forms)


class Tiles:
    """A board as it is drawn. An x or a y may lie off the board, where the tiling goes on."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.forms = forms_of(grid.tiling)
        self.rim = int(grid.tiling.wraps)
        """How many copies of the far cells lie past each side."""
        last_columns = range(max(grid.width - _PERIOD, 0), grid.width + self.rim)
        last_rows = range(max(grid.height - _PERIOD, 0), grid.height + self.rim)
        boxes = [self.box(x, y) for x in last_columns for y in last_rows]
        self.width = max(left + width for left, _top, width, _height in boxes)
        self.height = max(top + height for _left, top, _width, height in boxes)

    def box(self, x: int, y: int) -> tuple[float, float, float, float]:
        """The left, top, width and height of the rectangle round a cell."""
        form, (across, down) = self.forms.at(x, y), self.grid.tiling.pitch
        left, top = form.offset
        return (x + self.rim) * across + left, (y + self.rim) * down + top, form.width, form.height

    def centre(self, x: int, y: int) -> Point:
        (left, top, _width, _height), (across, down) = self.box(x, y), self.forms.at(x, y).centre
        return left + across, top + down

    def corners(self, x: int, y: int) -> list[Point]:
        """They are rounded, so that cells which share a corner agree on it exactly."""
        left, top, _width, _height = self.box(x, y)
        return [(round(left + a, 3), round(top + b, 3)) for a, b in self.forms.at(x, y).corners]

    def face(self, x: int, y: int) -> str:
        """The painted part of a cell, as an SVG path."""
        left, top, _width, _height = self.box(x, y)
        return f"M{left:.3f} {top:.3f}{self.forms.at(x, y).face_steps}"

    def point(self, x: float, y: float) -> Point:
        """Where a point between columns and rows is. A cell's centre is at x + 0.5 and y + 0.5."""
        (column, across), (row, down) = divmod(x - 0.5, 1), divmod(y - 0.5, 1)
        above, below = (
            polygons.between(self.centre(int(column), at), self.centre(int(column) + 1, at), across)
            for at in (int(row), int(row) + 1)
        )
        return polygons.between(above, below, down)

    def shown_at(self, x: int, y: int) -> int | None:
        """The cell that is drawn at this column and row, itself or as a copy."""
        grid, rim = self.grid, self.rim
        if not (-rim <= x < grid.width + rim and -rim <= y < grid.height + rim):
            return None
        cell = y % grid.height * grid.width + x % grid.width
        return None if cell in grid.holes else cell

    def copies(self) -> dict[tuple[int, int], int]:
        """Each column and row past a side, with the cell that shows there."""
        grid, rim = self.grid, self.rim
        return {
            (x, y): cell
            for y in range(-rim, grid.height + rim)
            for x in range(-rim, grid.width + rim)
            if not grid.contains(x, y) and (cell := self.shown_at(x, y)) is not None
        }

    def cell_at(self, point: Point) -> int | None:
        """The cell whose true outline holds this point. A copy stands for its cell."""
        columns, rows = self._window(*point, *point)
        for y in rows:
            for x in columns:
                left, top, _width, _height = self.box(x, y)
                within = point[0] - left, point[1] - top
                if self.forms.at(x, y).holds(*within) and (cell := self.shown_at(x, y)) is not None:
                    return cell
        return None

    def cell_near(self, point: Point) -> int:
        """The cell at this point, or else a near one. It is never a hole, and ignores copies."""
        grid, (across, down) = self.grid, self.grid.tiling.pitch
        x = min(max(int(point[0] / across) - self.rim, 0), grid.width - 1)
        y = min(max(int(point[1] / down) - self.rim, 0), grid.height - 1)
        cell = grid.cell(x, y)
        cells = range(grid.size) if cell in grid.holes else [cell, *grid.neighbours(cell)]
        return min(
            (each for each in cells if each not in grid.holes),
            key=lambda each: dist(self.centre(*grid.xy(each)), point),
        )

    def near_view(
        self, left: float, top: float, right: float, bottom: float, spare: int
    ) -> tuple[range, range]:
        """The board's columns and rows in this rectangle, and `spare` more on each side."""
        columns, rows = self._window(left, top, right, bottom)
        return (
            range(self.grid.width)[max(columns.start - spare, 0) : max(columns.stop + spare, 0)],
            range(self.grid.height)[max(rows.start - spare, 0) : max(rows.stop + spare, 0)],
        )

    def _window(self, left: float, top: float, right: float, bottom: float) -> tuple[range, range]:
        """The columns and rows of every cell that may reach into this rectangle."""
        (across, down), forms, rim = self.grid.tiling.pitch, self.forms.all, self.rim
        left -= max(form.offset[0] + form.width for form in forms)
        top -= max(form.offset[1] + form.height for form in forms)
        return (
            range(ceil(left / across) - rim, floor(right / across) + 1 - rim),
            range(ceil(top / down) - rim, floor(bottom / down) + 1 - rim),
        )


tiles_of = lru_cache(8)(Tiles)

"""The arithmetic of sizing and placing a board. Nothing here touches the page."""

from typing import TYPE_CHECKING, NamedTuple

from game.rules import Grid
from game.rules.board import MAX_SIDE, MIN_SIDE
from game.ui.board.options import BoardOptions

if TYPE_CHECKING:
    from game.ui.board.tiled.tiles import Tiles

WHOLE = 1024
"""A board of up to this many cells keeps all of them in the DOM."""
MARGIN = 4
"""The margin in pixels around a board that fits."""
CLEARANCE = 48
"""Pixels past the edge of a board that scrolls, to bring a corner clear of the screen's edge."""
WORTH_TURNING = 1.05
"""A board is turned only if its cells grow by this factor, because turning is confusing."""
LARGEST_ZOOM = 96
LARGEST_FIT = 56
COMFORTABLE = 32
"""Cells are made no smaller than this to leave room for a card."""
SMALLEST_LEGIBLE = 8
SMALLEST_FIT = 16
SMALLEST_PLAYABLE = 20
"""With cells smaller than this, a large board would need too many of them in the DOM."""
FITTED = 0
"""The zoom that stands for whatever size shows the whole board."""


class Shape(NamedTuple):
    """The board as the screen shows it. If it is `turned`, its rows are the screen's columns."""

    columns: int
    rows: int
    turned: bool = False
    tiles: "Tiles | None" = None
    """Where the cells lie, unless the board is a whole rectangle of squares."""

    @classmethod
    def of(cls, grid: Grid, *, turned: bool = False) -> "Shape":
        """Only plain squares are turned. Another board is not always its own transpose."""
        if not grid.plain:
            from game.ui.board.tiled.tiles import tiles_of  # noqa: PLC0415

            return cls(grid.width, grid.height, tiles=tiles_of(grid))
        return cls(grid.height, grid.width, turned) if turned else cls(grid.width, grid.height)

    @property
    def width(self) -> float:
        """How wide the board is drawn, in cells."""
        return self.tiles.width if self.tiles else self.columns

    @property
    def height(self) -> float:
        return self.tiles.height if self.tiles else self.rows

    @property
    def whole(self) -> bool:
        return self.columns * self.rows <= WHOLE

    @property
    def smallest_playable(self) -> int:
        return SMALLEST_FIT if self.whole else SMALLEST_PLAYABLE

    @property
    def smallest_shown(self) -> int:
        """Below this cell size, a picture of the board is shown in place of the cells."""
        return SMALLEST_LEGIBLE if self.whole else SMALLEST_PLAYABLE

    def cell(self, column: int, row: int) -> int:
        return column * self.rows + row if self.turned else row * self.columns + column

    def place(self, cell: int) -> tuple[int, int]:
        """The column and row that show a cell."""
        if self.turned:
            return divmod(cell, self.rows)
        row, column = divmod(cell, self.columns)
        return column, row

    def box(self, cell: int) -> tuple[float, float, float, float]:
        """The left, top, width and height of the rectangle round a cell, in cells."""
        column, row = self.place(cell)
        return self.tiles.box(column, row) if self.tiles else (column, row, 1, 1)

    def middle(self, cell: int) -> tuple[float, float]:
        """The middle of a cell's box, in the terms of a `Place`."""
        left, top, width, height = self.box(cell)
        return self.turn(left + width / 2, top + height / 2)

    def cell_near(self, x: float, y: float) -> int:
        """The cell nearest to a point of the drawing."""
        if self.tiles:
            return self.tiles.cell_near((x, y))
        column, row = min(max(int(x), 0), self.columns - 1), min(max(int(y), 0), self.rows - 1)
        return self.cell(column, row)

    def point(self, x: float, y: float) -> tuple[float, float]:
        """Where in the drawing a point is, given as on the board, where a cell is 1 by 1."""
        return self.tiles.point(x, y) if self.tiles else self.turn(x, y)

    def turn(self, x: float, y: float) -> tuple[float, float]:
        """Convert a point from the board's coordinates to the screen's, or back."""
        return (y, x) if self.turned else (x, y)

    def fit(
        self, width: float, height: float, reserve: float = 0, largest: float = LARGEST_FIT
    ) -> float:
        """The cell size at which the board just fills this room.

        It leaves `reserve` pixels free below the board, as far as the cells stay comfortable.
        """
        across, down = (width - 2 * MARGIN) / self.width, (height - 2 * MARGIN) / self.height
        return min(across, down, max(down - reserve / self.height, COMFORTABLE), largest)


class Place(NamedTuple):
    """What the player is looking at, in terms that hold on any screen."""

    zoom: float | None
    """A cell's size in pixels, FITTED, or None for the usual size."""
    x: float
    y: float
    """`x` and `y` give the middle of the view, in cells of the unturned board."""


def read_place(noted: object, grid: Grid) -> Place | None:
    """Read a stored `[width, height, zoom, x, y]`. Return None if it does not suit this grid."""
    match noted:
        case [grid.width, grid.height, None | int() | float() as zoom, float(x), float(y)]:
            on_board = 0 <= x <= Shape.of(grid).width and 0 <= y <= Shape.of(grid).height
            if 0 <= (zoom or 0) <= LARGEST_ZOOM and on_board:
                return Place(zoom, x, y)
    return None


def best_shape(grid: Grid, width: float, height: float) -> Shape:
    upright, turned = Shape.of(grid), Shape.of(grid, turned=True)
    worth_it = turned.fit(width, height) > WORTH_TURNING * upright.fit(width, height)
    return turned if worth_it else upright


def usual_size(shape: Shape, fitted: int, options: BoardOptions) -> int:
    fits = options.fit_board and fitted >= shape.smallest_playable
    return fitted if fits else options.cell_size


def filling(width: float, height: float, cell_size: int) -> tuple[int, int]:
    """The width and height, in cells, of a board that would fill this many pixels."""
    columns, rows = (int((room - 2 * MARGIN) // cell_size) for room in (width, height))
    return min(max(columns, MIN_SIDE), MAX_SIDE), min(max(rows, MIN_SIDE), MAX_SIDE)


def crisp(size: float) -> float:
    """Round a cell size down, because gaps look even only with whole pixels.

    A size too small for real cells is not rounded.
    """
    return int(size) if size >= SMALLEST_LEGIBLE else max(size, 0.25)


class Axis(NamedTuple):
    """The board along one direction: the space before and after it, and the scroll position."""

    before: int
    after: int
    scroll: int


class Spare(NamedTuple):
    """What to do with the room that a board does not need."""

    perch: float = 0.5
    """The share of it that goes before the board."""
    reserve: float = 0
    """How many pixels of it are first set aside after the board, for a card."""
    largest: float = LARGEST_FIT
    """The size up to which cells grow to use it."""


_EVENLY = Spare()


def centred(length: float, room: float, spare: Spare = _EVENLY) -> Axis:
    if length + 2 * MARGIN > room:
        return Axis(CLEARANCE, CLEARANCE, int(CLEARANCE + (length - room) / 2))
    return Axis(max(MARGIN, int((room - spare.reserve - length) * spare.perch)), MARGIN, 0)


def aimed(length: float, room: float, spot: float, spare: Spare = _EVENLY) -> Axis:
    """Place a board so that the point `spot` pixels along it is as near the middle as can be."""
    usual = centred(length, room, spare)
    if length + 2 * MARGIN <= room:
        return usual
    furthest = int(usual.before + length + usual.after - room)
    scroll = int(usual.before + spot - room / 2 + 0.5)
    return usual._replace(scroll=min(max(scroll, 0), furthest))


def scroll_needed(at: float, size: float, room: float, padding: float) -> float:
    """How far to scroll for a cell to lie in view, with padding if that fits."""
    padding = max(0, min(padding, (room - size) / 2))
    return max(at + size + padding - room, 0) or min(at - padding, 0)


def pinned(length: float, room: float, edge: float, spare: Spare = _EVENLY) -> Axis:
    """Put the board's near edge at `edge` on the screen, adding space if scrolling cannot."""
    usual = centred(length, room, spare)
    before = max(round(edge), min(usual.before, CLEARANCE))
    scroll = before - round(edge)
    return Axis(before, max(usual.after, round(scroll + room - before - length)), scroll)


def near_view(edge: float, room: float, size: float, count: int, spare: int) -> range:
    """The rows or columns in view, and `spare` more on each side."""
    first, end = int(-edge // size) - spare, int((room - edge) // size) + 1 + spare
    return range(min(max(first, 0), count), max(min(end, count), 0))

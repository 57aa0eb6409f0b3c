"""Sizes and places the board, and keeps the cells near the view in the DOM as it scrolls.

Three elements surround the grid. The scroller is the window that the player looks through. The
ground inside it has the padding that places the board. The plane inside that is scaled during a
zoom. Unless a name says otherwise, lengths are pixels from the scroller's top left corner.
"""

from collections.abc import Sequence

from js import getComputedStyle

from game.browser.interop import Js
from game.rules import Grid
from game.runtime.clock import Clock
from game.runtime.signals import Signal
from game.runtime.tasks import Latest
from game.ui.board.cells import CellGrid
from game.ui.board.framing import (
    FITTED,
    MARGIN,
    WHOLE,
    Axis,
    Place,
    Shape,
    Spare,
    aimed,
    best_shape,
    centred,
    crisp,
    near_view,
    pinned,
    scroll_needed,
    usual_size,
)
from game.ui.board.listeners import Listeners
from game.ui.board.options import BoardOptions
from game.ui.board.scroll_speed import ScrollSpeed

_STOPPED_MS = 100
_SPARE = 2
"""How many rows and columns are kept in the DOM beyond each edge of the view."""


class Viewport:
    def __init__(
        self, cells: CellGrid, options: BoardOptions, listeners: Listeners, clock: Clock
    ) -> None:
        self.options = options
        self.plane = cells.element.parentElement
        self._ground = self.plane.parentElement
        self.scroller = self._ground.parentElement
        self.width: int = self.scroller.clientWidth
        self.height: int = self.scroller.clientHeight
        self.size = 0.0
        """The size of a cell in pixels. It is 0 until a position has been shown."""
        self.chosen_size: float | None = None
        """The player's zoom, as in `Place`. It carries over to the next board of this shape."""
        self.always_fitted = False
        """Whether to show the whole board whatever the options say, as long as it can be read."""
        self.upright = False
        """Whether the board is never turned, because the player compares it with a picture."""
        self.left = self.top = 0.0
        """Where the board's top left corner is in the view."""
        self.covered = 0
        """How many pixels the view has given up at its bottom. `height` still includes them."""
        self.scrolled_at = float("-inf")
        """When the player last scrolled. Scrolling that this code asks for does not count."""
        self.moved = Signal[()]()
        """Sent when the board has scrolled or been placed anew."""
        self.arranged = Signal[()]()
        """Sent when the board has been given a size and a place."""
        self.turned = Signal[()]()
        """Sent when rows and columns have been swapped, to suit the shape of the screen."""
        self.needs_overview = Signal[()]()
        """Sent when a zoom or a fast scroll is about to show parts that have no cells yet."""

        self._cells = cells
        self._clock = clock
        self._speed = ScrollSpeed()
        self._too_fast = False
        """Whether scrolling is too fast for this device to build cells. The overview fills in."""
        self._catching_up = Latest()
        self._padding = (0, 0)
        self._content = (0.0, 0.0)
        self._spare = Spare()
        """The use of spare room. CSS sets it, as `--perch`, `--reserve` and `--largest`."""
        self._painter = cells.painter
        self._wanted_spot: tuple[float, float] | None = None
        """The spot that `go_to` was asked to centre.

        It is remembered because it may be out of reach now, and in reach again when the phone is
        turned back.
        """
        self._kept_in_view: Sequence[int] = ()
        self._window: tuple[range, range] | None = None
        listeners.add(self.scroller, "scroll", self._on_scroll, passive=True)
        listeners.on_resize(self.scroller, self._on_resize)

    def destroy(self) -> None:
        self._catching_up.cancel()

    @property
    def grid(self) -> Grid:
        return self._cells.painter.position.grid

    @property
    def shape(self) -> Shape:
        return self._cells.shape

    @property
    def board_width(self) -> float:
        return self._cells.shape.width * self.size

    @property
    def board_height(self) -> float:
        return self._cells.shape.height * self.size

    @property
    def overflows(self) -> bool:
        return self.board_width > self.width or self.board_height > self.height

    @property
    def fitted_size(self) -> float:
        spare = self._spare
        return crisp(self._cells.shape.fit(self.width, self.height, spare.reserve, spare.largest))

    @property
    def too_small(self) -> bool:
        """Whether cells are too small to hit, so that a tap should zoom in."""
        return self.size < self._cells.shape.smallest_playable

    @property
    def drawn(self) -> bool:
        """Whether cells are so small that a picture of the board is shown in their place."""
        return self.size < self._cells.shape.smallest_shown

    @property
    def span(self) -> int:
        """How many cells are in view along the longer side."""
        longest = max(min(self.width, self.board_width), min(self.height, self.board_height))
        return int(longest / self.size)

    @property
    def place(self) -> Place:
        shape = self._cells.shape
        column = min(max((self.width / 2 - self.left) / self.size, 0.0), float(shape.width))
        row = min(max((self.height / 2 - self.top) / self.size, 0.0), float(shape.height))
        return Place(self.chosen_size, *self._wanted_spot or shape.turn(column, row))

    def reset(self, *, rebuild: bool = False, at: int | None = None) -> None:
        """Lay the board out again.

        The same board keeps its place. A new one is centred, or, if it is large, opens on the cell
        `at`.
        """
        cells = self._cells
        if cells.painter is self._painter and self.size:
            self.go_to(self.place, rebuild=rebuild)
            return
        self._painter, grid = cells.painter, self.grid
        shape = self._shape()
        zoom = self.chosen_size if shape == cells.shape and not self.too_small else None
        x, y = shape.turn(shape.width / 2, shape.height / 2)
        if at is not None and grid.size > WHOLE:
            x, y = shape.middle(at)
        self.go_to(Place(zoom, x, y), rebuild=rebuild)

    def go_to(self, place: Place, *, rebuild: bool = False) -> None:
        cells = self._cells
        had_focus, was_turned = cells.has_focus, cells.shape.turned
        if cells.shape.rows and (rebuild or self._shape() != cells.shape):
            rebuild = True
            cells.element.replaceChildren()  # Measuring would restyle the cells that are to go.
        if all(room := self._room()):  # A replay's panel may have just come or gone.
            self.width, self.height = room
        style = getComputedStyle(self.scroller).getPropertyValue
        self._spare = Spare(
            *(float(style(f"--{name}") or usual) for name, usual in Spare()._asdict().items())
        )
        shape = self._shape()
        if reshaped := rebuild or shape != cells.shape:
            cells.reshape(shape)
            self._window = None
        self.chosen_size = place.zoom
        size = self.fitted_size if place.zoom == FITTED else place.zoom or self._usual_size()
        column, row = shape.turn(place.x, place.y)
        self._arrange(
            size,
            aimed(shape.width * size, self.width, column * size),
            aimed(shape.height * size, self.height, row * size, self._spare),
        )
        self._wanted_spot = place.x, place.y
        if had_focus and reshaped:
            cells.move_cursor(
                cells.cursor if self.shows(cells.cursor) else self.middle(), focus=True
            )
        if shape.turned != was_turned:
            self.turned.emit()

    def _shape(self) -> Shape:
        grid = self.grid
        return Shape.of(grid) if self.upright else best_shape(grid, self.width, self.height)

    def _usual_size(self) -> int:
        shape = self._cells.shape
        fitted = int(self.fitted_size)
        if self.always_fitted and fitted >= shape.smallest_shown:
            return fitted
        return usual_size(shape, fitted, self.options)

    def cover(self, pixels: int) -> None:
        """Give up so many pixels at the bottom of the view, to make room for a card.

        The board keeps its size and its place, and scrolls if it no longer fits.
        """
        if pixels != self.covered:
            self.covered, kept = pixels, self._kept_in_view
            self.scroller.style.bottom = f"{pixels}px"
            self._show_whether_it_scrolls()
            self._read_scroll()
            self.keep_in_view(kept)

    def keep_in_view(self, cells: Sequence[int]) -> None:
        """Show these cells, also when the view changes size, until the player looks elsewhere.

        If they cannot all be shown, the later ones are.
        """
        if not all(self.shows(cell, whole=True) for cell in cells):
            for cell in cells:
                self.bring_into_view(cell)
        self._kept_in_view = cells

    def _show_whether_it_scrolls(self) -> None:
        width, height = self._content
        scrolls = width > self.width + 1 or height > self.height - self.covered + 1
        self.scroller.toggleAttribute("data-scrolls", scrolls)

    def put(self, size: float, left: float, top: float) -> None:
        shape = self._cells.shape
        across = pinned(shape.width * size, self.width, left)
        down = pinned(shape.height * size, self.height, top, self._spare)
        self._arrange(size, across, down)

    def bring_into_view(self, cell: int, *, centre: bool = False) -> None:
        """Scroll just far enough to show a cell, and the next one too unless a card is up."""
        (x, y, width, height), bottom = self.box(cell), self.height - self.covered
        if not centre:
            padding = MARGIN + (self.size if self.overflows and not self.covered else 0)
            across = scroll_needed(x, width, self.width, padding)
            self.scroll_by(across, scroll_needed(y, height, bottom, padding))
        elif cell != self.middle():
            self.scroll_by(x + (width - self.width) / 2, y + (height - bottom) / 2)

    def scroll_by(self, across: float, down: float) -> None:
        if across or down:
            self.scroller.scrollBy(across, down)
            self._read_scroll()

    def centre(self, size: float) -> None:
        shape = self._cells.shape
        across = centred(shape.width * size, self.width)
        down = centred(shape.height * size, self.height, self._spare)
        self._arrange(size, across, down)

    def _arrange(self, size: float, across: Axis, down: Axis) -> None:
        self.size = size
        self._padding = across.before, down.before
        self._cells.resize(size)
        style = self._cells.element.style
        style.width, style.height = f"{self.board_width}px", f"{self.board_height}px"
        self._ground.style.padding = (
            f"{down.before}px {across.after}px {down.after}px {across.before}px"
        )
        self._content = (
            across.before + self.board_width + across.after,
            down.before + self.board_height + down.after,
        )
        self._show_whether_it_scrolls()
        # Scrolling makes the browser style whatever cells there are. So those that are to go are
        # dropped before it, and a new board's are built after it, to be styled in the next frame.
        if self._window:
            self._scrolled_to(across.scroll, down.scroll)
        self.scroller.scrollTo(across.scroll, down.scroll)
        # The browser may round the position. Reading it back now keeps that from looking like a
        # scroll by the player.
        x, y = self.scroller.scrollLeft, self.scroller.scrollTop
        if not (self._window and self._is_at(x, y)):
            self._scrolled_to(x, y)
        self.arranged.emit()

    def _on_scroll(self, event: Js) -> None:
        x, y, at = self.scroller.scrollLeft, self.scroller.scrollTop, event.timeStamp
        # A resize can cause a scroll before the resize is reported. That is not the player's.
        if not self._is_at(x, y) and self._room() == (self.width, self.height):
            self.scrolled_at = at
            too_fast = self._speed.outruns_the_device(x, y, at) and not self._cells.shape.whole
            self._scrolled_to(x, y, too_fast=too_fast)
            if too_fast and not self._catching_up.running:
                self._catching_up.start(self._catch_up())

    async def _catch_up(self) -> None:
        while self._too_fast and self._clock.now() - self.scrolled_at < _STOPPED_MS:
            await self._clock.sleep(_STOPPED_MS / 2)
        self._scrolled_to(self.scroller.scrollLeft, self.scroller.scrollTop)

    def _read_scroll(self) -> None:
        x, y = self.scroller.scrollLeft, self.scroller.scrollTop
        if not self._is_at(x, y):
            self._scrolled_to(x, y)

    def _is_at(self, scroll_x: float, scroll_y: float) -> bool:
        return (self._padding[0] - scroll_x, self._padding[1] - scroll_y) == (self.left, self.top)

    def _scrolled_to(self, scroll_x: float, scroll_y: float, *, too_fast: bool = False) -> None:
        self.left, self.top = self._padding[0] - scroll_x, self._padding[1] - scroll_y
        self._wanted_spot, self._kept_in_view = None, ()
        if too_fast != self._too_fast:
            self._too_fast = too_fast
            self.plane.toggleAttribute("data-outrun", too_fast)
            if too_fast:
                self.needs_overview.emit()
        if not too_fast:
            self._build_cells_in_view()
        self.moved.emit()

    def _build_cells_in_view(self) -> None:
        shape = self._cells.shape
        columns, rows = range(shape.columns), range(shape.rows)
        if not shape.whole and self.drawn:
            columns = rows = range(0)
        elif not shape.whole and shape.tiles:
            columns, rows = shape.tiles.near_view(
                *self.in_cells(0, 0), *self.in_cells(self.width, self.height), _SPARE
            )
        elif not shape.whole:
            columns = near_view(self.left, self.width, self.size, shape.columns, _SPARE)
            rows = near_view(self.top, self.height, self.size, shape.rows, _SPARE)
        if (columns, rows) != self._window:
            self._window = columns, rows
            self._cells.show(columns, rows)
            self._cells.element.style.padding = (
                f"calc({rows.start} * var(--cell)) 0 0 calc({columns.start} * var(--cell))"
            )

    def _room(self) -> tuple[int, int]:
        return self.scroller.clientWidth, self.scroller.clientHeight + self.covered

    def _on_resize(self, *_details: Js) -> None:
        room = self._room()
        # A hidden board has no size, and keeps the layout that it had.
        if room == (self.width, self.height) or 0 in room:
            return
        place, kept = self.place, self._kept_in_view
        self.width, self.height = room
        if self.size:
            self.go_to(place)
        self.keep_in_view(kept)

    def point_in_view(self, point: Js) -> tuple[float, float]:
        """Where a pointer or a touch is in the view."""
        box = self.scroller.getBoundingClientRect()
        return point.clientX - box.left, point.clientY - box.top

    def shows(self, cell: int, *, whole: bool = False) -> bool:
        """Whether any of a cell is in view or, with `whole`, all of it and a ring round it."""
        (x, y, width, height), bottom = self.box(cell), self.height - self.covered
        if whole:
            return min(x, y, self.width - x - width, bottom - y - height) >= MARGIN
        return -width < x < self.width and -height < y < bottom

    def box(self, cell: int) -> tuple[float, float, float, float]:
        """The left, top, width and height of the rectangle round a cell."""
        left, top, width, height = (length * self.size for length in self._cells.shape.box(cell))
        return self.left + left, self.top + top, width, height

    def in_cells(self, x: float, y: float) -> tuple[float, float]:
        """How many cells from the board's top left corner a point of the view is."""
        return (x - self.left) / self.size, (y - self.top) / self.size

    def middle(self) -> int:
        """The cell nearest the middle of the view."""
        return self.cell_near(self.width / 2, self.height / 2)

    def cell_near(self, x: float, y: float) -> int:
        return self._cells.shape.cell_near(*self.in_cells(x, y))

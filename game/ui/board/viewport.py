"""Sizes and places the board, and keeps the cells near the view in the DOM as it scrolls."""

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
    aimed,
    best_shape,
    centred,
    crisp,
    near_view,
    pinned,
    shortfall,
    usual_size,
)
from game.ui.board.listeners import Listeners
from game.ui.board.options import BoardOptions
from game.ui.board.scroll_speed import Pace

_STOPPED_MS = 100
_SPARE = 2
"""Rows and columns kept ready beyond each edge of the view."""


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
        """Of a cell, in pixels."""
        self.chosen_size: float | None = None
        """The player's zoom, as in `Place`. It carries over to the next board of this shape."""
        self.always_fitted = False
        """Whether to show the whole board whatever the settings say, if it stays legible."""
        self.left = self.top = 0.0
        """Where the board's corner is, from the stage's."""
        self.covered = 0.0
        """How much of the stage's foot is behind the sheet."""
        self.floating: Js = None
        """An element that may lie over the stage's head."""
        self.scrolled_at = float("-inf")
        """When the view last moved other than by our own doing."""
        self.moved = Signal[()]()
        self.arranged = Signal[()]()
        self.turned = Signal[()]()
        """Rows have become columns."""
        self.needs_overview = Signal[()]()
        """Sent when a zoom or a fast scroll is about to show parts that have no cells yet."""

        self._cells = cells
        self._clock = clock
        self._pace = Pace()
        self._outrun = False
        """A fling is too fast for this device: the drawing fills in, and the cells wait."""
        self._catching_up = Latest()
        self._before = (0, 0)
        self._perch = 0.5
        """The share of the spare height that lies above the board. The styles choose it."""
        self._painter = cells.painter
        self._aim: tuple[float, float] | None = None
        """The spot that was asked for. It may be out of reach until the screen turns back."""
        self._subject: int | None = None
        """The cell that the sheet is about, which stays in view until the player moves on."""
        self._window: tuple[range, range] | None = None
        listeners.add(self.scroller, "scroll", self._on_scroll, passive=True)
        listeners.on_resize(self.scroller, self._on_resize)

    def destroy(self) -> None:
        self._catching_up.cancel()

    @property
    def grid(self) -> Grid:
        return self._cells.painter.position.grid

    @property
    def board_width(self) -> float:
        return self._cells.shape.columns * self.size

    @property
    def board_height(self) -> float:
        return self._cells.shape.rows * self.size

    @property
    def overflows(self) -> bool:
        return self.board_width > self.width or self.board_height > self.height

    @property
    def fitted_size(self) -> float:
        return crisp(self._cells.shape.fit(self.width, self.height))

    @property
    def too_small(self) -> bool:
        """Whether cells are too small to hit, so that a tap should zoom in."""
        return self.size < self._cells.shape.smallest_playable

    @property
    def drawn(self) -> bool:
        return self.size < self._cells.shape.smallest_shown

    @property
    def span(self) -> int:
        """The most cells in view along either side."""
        longest = max(min(self.width, self.board_width), min(self.height, self.board_height))
        return int(longest / self.size)

    @property
    def place(self) -> Place:
        shape = self._cells.shape
        column = min(max((self.width / 2 - self.left) / self.size, 0.0), float(shape.columns))
        row = min(max((self.height / 2 - self.top) / self.size, 0.0), float(shape.rows))
        return Place(self.chosen_size, *self._aim or shape.turn(column, row))

    def reset(self, *, rebuild: bool = False, at: int | None = None) -> None:
        """Lay the painter's board out afresh. The same keeps its place; a large one opens `at`."""
        cells = self._cells
        if cells.painter is self._painter and self.size:
            self.go_to(self.place, rebuild=rebuild)
            return
        self._painter, grid = cells.painter, self.grid
        alike = best_shape(grid, self.width, self.height) == cells.shape
        zoom = self.chosen_size if alike and not self.too_small else None
        x, y = grid.width / 2, grid.height / 2
        if at is not None and grid.size > WHOLE:
            x, y = (each + 0.5 for each in grid.xy(at))
        self.go_to(Place(zoom, x, y), rebuild=rebuild)

    def go_to(self, place: Place, *, rebuild: bool = False) -> None:
        cells = self._cells
        had_focus, was_turned = cells.has_focus, cells.shape.turned
        if all(room := self._room()):  # A replay's panel may have just come or gone.
            self.width, self.height = room
        self._perch = float(getComputedStyle(self.scroller).getPropertyValue("--perch") or 0.5)
        shape = best_shape(self.grid, self.width, self.height)
        if reshaped := rebuild or shape != cells.shape:
            cells.reshape(shape)
            self._window = None
        self.chosen_size = place.zoom
        size = self.fitted_size if place.zoom == FITTED else place.zoom or self._usual_size()
        column, row = shape.turn(place.x, place.y)
        self._arrange(
            size,
            aimed(shape.columns * size, self.width, column * size),
            aimed(shape.rows * size, self.height, row * size, self.covered, self._perch),
        )
        self._aim = place.x, place.y
        if had_focus and reshaped:
            cells.move_cursor(
                cells.cursor if self.shows(cells.cursor) else self.middle(), focus=True
            )
        if shape.turned != was_turned:
            self.turned.emit()

    def _usual_size(self) -> int:
        shape = self._cells.shape
        fitted = int(shape.fit(self.width, self.height))
        if self.always_fitted and fitted >= shape.smallest_shown:
            return fitted
        return usual_size(shape, self.width, self.height, self.options)

    def cover(self, pixels: float) -> None:
        """The sheet hides this much. The board stays put, and can be scrolled from under it."""
        if pixels != self.covered:
            subject, aim = self._subject, self._aim
            self.covered = pixels
            self.put(self.size, self.left, self.top)
            self._subject, self._aim = None, aim
            if pixels and subject is not None:
                self.bring_into_view(subject)

    def put(self, size: float, left: float, top: float) -> None:
        shape = self._cells.shape
        across = pinned(shape.columns * size, self.width, left)
        down = pinned(shape.rows * size, self.height, top, self.covered, self._perch)
        self._arrange(size, across, down)

    def bring_into_view(self, cell: int, *, centre: bool = False) -> None:
        """Scroll no further than needed. With no sheet up, that includes the cell beyond."""
        (x, y), size, foot = self.corner(cell), self.size, self.height - self.covered
        if not centre:
            padding = (0 if self.covered else size + MARGIN) if self.overflows else 0
            across = shortfall(x, size, 0, self.width, padding)
            self.scroll_by(across, shortfall(y, size, self._head(x - across), foot, padding))
        elif cell != self.middle():
            self.scroll_by(x + (size - self.width) / 2, y + (size - foot) / 2)
        if self.covered and not centre:
            self._subject = cell

    def _head(self, x: float) -> float:
        """How far down the stage is hidden, for a cell at this distance across."""
        over = self.floating
        if over and over.offsetLeft - self.size < x < over.offsetLeft + over.offsetWidth:
            return float(over.offsetTop + over.offsetHeight + MARGIN)
        return 0

    def scroll_by(self, across: float, down: float) -> None:
        if across or down:
            self.scroller.scrollBy(across, down)
            self._follow()

    def centre(self, size: float) -> None:
        shape = self._cells.shape
        across = centred(shape.columns * size, self.width)
        down = centred(shape.rows * size, self.height, self.covered, self._perch)
        self._arrange(size, across, down)

    def _arrange(self, size: float, across: Axis, down: Axis) -> None:
        self.size = size
        self._before = across.before, down.before
        style = self._cells.element.style
        style.setProperty("--cell", f"{size}px")
        style.width, style.height = f"{self.board_width}px", f"{self.board_height}px"
        self._ground.style.padding = (
            f"{down.before}px {across.after}px {down.after}px {across.before}px"
        )
        self.scroller.toggleAttribute(
            "data-scrolls",
            across.before + self.board_width + across.after > self.width + 1
            or down.before + self.board_height + down.after > self.height + 1,
        )
        self._look_at(across.scroll, down.scroll)
        self.scroller.scrollTo(across.scroll, down.scroll)
        self._follow()  # The browser may have rounded, and that is no scroll by the player.
        self.arranged.emit()

    def _on_scroll(self, event: Js) -> None:
        x, y, at = self.scroller.scrollLeft, self.scroller.scrollTop, event.timeStamp
        # A resize may drag the scroll along before it is reported.
        if not self._is_at(x, y) and self._room() == (self.width, self.height):
            self.scrolled_at = at
            outrun = self._pace.outruns_the_device(x, y, at) and not self._cells.shape.whole
            self._look_at(x, y, outrun=outrun)
            if outrun and not self._catching_up.running:
                self._catching_up.start(self._catch_up())

    async def _catch_up(self) -> None:
        while self._outrun and self._clock.now() - self.scrolled_at < _STOPPED_MS:
            await self._clock.sleep(_STOPPED_MS / 2)
        self._look_at(self.scroller.scrollLeft, self.scroller.scrollTop)

    def _follow(self) -> None:
        x, y = self.scroller.scrollLeft, self.scroller.scrollTop
        if not self._is_at(x, y):
            self._look_at(x, y)

    def _is_at(self, scroll_x: float, scroll_y: float) -> bool:
        return (self._before[0] - scroll_x, self._before[1] - scroll_y) == (self.left, self.top)

    def _look_at(self, scroll_x: float, scroll_y: float, *, outrun: bool = False) -> None:
        self.left, self.top = self._before[0] - scroll_x, self._before[1] - scroll_y
        self._aim = self._subject = None
        if outrun != self._outrun:
            self._outrun = outrun
            self.plane.toggleAttribute("data-outrun", outrun)
            if outrun:
                self.needs_overview.emit()
        if not outrun:
            self._hold_cells_in_view()
        self.moved.emit()

    def _hold_cells_in_view(self) -> None:
        shape = self._cells.shape
        columns, rows = range(shape.columns), range(shape.rows)
        if not shape.whole and self.drawn:
            columns = rows = range(0)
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
        return self.scroller.clientWidth, self.scroller.clientHeight

    def _on_resize(self, *_details: Js) -> None:
        room = self._room()
        if room == (self.width, self.height) or 0 in room:  # Hidden, it keeps its layout.
            return
        place, subject = self.place, self._subject
        self.width, self.height = room
        if self.size:
            self.go_to(place)
        if subject is not None:
            self.bring_into_view(subject)

    def on_stage(self, point: Js) -> tuple[float, float]:
        """Where a pointer or a touch is, from the stage's corner."""
        stage = self.scroller.getBoundingClientRect()
        return point.clientX - stage.left, point.clientY - stage.top

    def shows(self, cell: int, *, whole: bool = False) -> bool:
        x, y = self.corner(cell)
        if whole:
            clear = y >= self._head(x) and y + self.size <= self.height
            return clear and 0 <= x <= self.width - self.size
        return -self.size < x < self.width and -self.size < y < self.height

    def corner(self, cell: int) -> tuple[float, float]:
        column, row = self._cells.shape.place(cell)
        return self.left + column * self.size, self.top + row * self.size

    def middle(self) -> int:
        """The cell nearest the middle of the view."""
        return self.cell_near(self.width / 2, self.height / 2)

    def cell_near(self, x: float, y: float) -> int:
        shape = self._cells.shape
        column = min(max(int((x - self.left) // self.size), 0), shape.columns - 1)
        return shape.cell(column, min(max(int((y - self.top) // self.size), 0), shape.rows - 1))

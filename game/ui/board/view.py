"""Draws a position, and keeps the drawing up to date as the position changes."""

from collections.abc import Collection, Mapping, Sequence
from itertools import count
from typing import Any

from game.browser.dom import root
from game.browser.interop import Js
from game.rules import Grid, Position
from game.rules.position import FLAG, OPENABLE
from game.runtime.clock import Clock
from game.runtime.signals import Signal
from game.runtime.tasks import Task
from game.text import _
from game.ui.board.cell_style import VEIL, Note, Painter
from game.ui.board.cells import CellGrid
from game.ui.board.framing import Shape
from game.ui.board.gestures import Gesture
from game.ui.board.listeners import Listeners
from game.ui.board.options import BoardOptions
from game.ui.board.outlines import Region
from game.ui.board.regions import Regions
from game.ui.board.ripples import Ripples
from game.ui.board.viewport import Viewport
from game.ui.board.zoom import Zoom

_FEW_CELLS = 64
"""When more cells than this change, it is quicker to repaint everything in view."""
_MANY_CELLS = 4096
"""A move that changes more cells than this has used up its task before anything is repainted."""
_MARKUP = (
    '<div class="scroller"><div><div class="plane">'
    '<div class="board" role="grid"></div>'
    "</div></div></div>"
)
_board_numbers = count(1)


class BoardView:
    def __init__(
        self, host: Js, clock: Clock, options: BoardOptions, *, id_prefix: str | None = None
    ) -> None:
        """Make a board that fills `host`, which must be a positioned element with a size.

        If `host` already holds a board's markup, that is used, so a page can paint its board before
        Python starts. Such a page passes the `id_prefix` that its rows and cells were painted with.
        """
        self._own_markup: Js = None
        if not host.querySelector("[role=grid]"):
            host.insertAdjacentHTML("beforeend", _MARKUP)
            self._own_markup = host.lastElementChild
        if id_prefix is None:
            id_prefix = f"b{next(_board_numbers)}"
        self.element = host.querySelector("[role=grid]")
        self.element.setAttribute("aria-label", _("Minefield"))
        self.options = options
        self._clock = clock
        self.listeners = Listeners()
        self.cells = CellGrid(self.element, Painter(Position(Grid(1, 1), 0)), id_prefix)
        self.viewport = Viewport(self.cells, options, self.listeners, clock)
        self.zoom = Zoom(self.viewport, clock)
        self._ripples = Ripples(self.cells)
        self.viewport.arranged.connect(self._ripples.follow_shape)
        self._regions = Regions(self.cells)
        self.viewport.arranged.connect(self._regions.follow_shape)
        self._ended = False
        self.live = True
        """Whether gestures are reported. They are not during a pause, for example."""
        self.changed = Signal[()]()
        """Sent when any cells look different."""
        self.overlaid = Signal[()]()
        """Sent when highlights or probabilities have been drawn, or taken away."""
        self.pressing = Signal[bool]()
        """Sent with whether any cell is now drawn pressed."""
        self.held = Signal[int]()
        """Sent when a finger has rested on this cell for long enough to be a hold."""

    def configure(self, **changes: Any) -> None:
        """Change some of the `BoardOptions`, and redraw whatever depends on them."""
        before, now = self.options, self.options._replace(**changes)
        self.options = self.viewport.options = now
        resized = (now.cell_size, now.fit_board) != (before.cell_size, before.fit_board)
        if resized and self.viewport.size:
            self.viewport.chosen_size = None
            self.viewport.reset()
        if (now.fade_finished, now.count_down) != (before.fade_finished, before.count_down):
            painter = self.cells.painter
            painter.fade, painter.count_down = now.fade_finished, now.count_down
            self.cells.repaint()

    def destroy(self) -> None:
        """Remove the cells, the listeners and any markup that this board added to its host."""
        self.live = False
        self.listeners.remove_all()
        self.zoom.destroy()
        self.viewport.destroy()
        self._ripples.destroy()
        self._regions.show(())
        if self.cells.shape.rows:
            self.cells.reshape(Shape(0, 0))
        if self._own_markup:
            self._own_markup.remove()

    def cancel_press(self) -> None:
        """Forget a press that is under way. A board without input never has one."""

    @property
    def position(self) -> Position:
        return self.cells.painter.position

    @property
    def as_seen(self) -> Position:
        """The position as it is drawn. After a loss, its mines may still be covered."""
        position = self.position
        if not self.cells.painter.veiled:
            return position
        return Position(position.grid, position.mines, position.cells.translate(VEIL))

    def show(
        self,
        position: Position,
        *,
        start: int | None = None,
        at: int | None = None,
        veiled: bool = False,
    ) -> None:
        """Show another position, with the cell `at` in view.

        `start` is a cell to mark as the safe start. `veiled` keeps the mines of a lost game
        covered.
        """
        self.cancel_press()
        painter = self.cells.painter = Painter(position)
        painter.start, painter.fade = start, self.options.fade_finished
        painter.veiled, painter.count_down = veiled, self.options.count_down
        self._regions.show(())
        self._ripples.clear()
        self.viewport.reset(at=at)
        self.cells.repaint()
        if at is not None:
            self.viewport.bring_into_view(at, centre=True)
            self.cells.move_cursor(at, focus=self.cells.has_focus)
        self.changed.emit()

    def reword(self) -> None:
        """Write every cell's label again, because the language has changed."""
        self.element.setAttribute("aria-label", _("Minefield"))
        self.cells.painter.reword()
        self.viewport.reset(rebuild=True)

    def update(
        self, changed: Collection[int], origin: int | None = None, sweep_ms: int = 0
    ) -> None:
        """Repaint the cells that have changed in the position.

        With an `origin`, the change spreads from that cell as a ripple, which takes `sweep_ms` to
        cross the view. Of a huge change, only the cells round the origin are repainted at once.
        """
        if not changed:
            return
        around = self.position.grid.neighbours
        stale = set(changed).union(*map(around, changed)) if len(changed) < _FEW_CELLS else None
        if origin is not None and len(changed) > _MANY_CELLS:
            stale = {origin, *around(origin)}
            Task(self._repaint_the_rest(self.position, origin, sweep_ms))
        states = self.cells.repaint(stale)
        if origin is not None and len(changed) > 1:
            self._spread(states, origin, sweep_ms)
        self.changed.emit()

    async def _repaint_the_rest(self, position: Position, origin: int, sweep_ms: int) -> None:
        await self._clock.pause()
        if self.position is position:
            self._spread(self.cells.repaint(), origin, sweep_ms)

    def wave(self, origin: int, sweep_ms: int) -> None:
        """Send a ripple through every cell in view, changed or not."""
        self._spread(dict.fromkeys(self.cells.held, "cheer"), origin, sweep_ms)

    def _spread(self, kinds: Mapping[int, str], origin: int, sweep_ms: int) -> None:
        if root.hasAttribute("data-animated"):
            self._ripples.spread(kinds, origin, max(1, sweep_ms // max(self.viewport.span, 16)))

    def mark(
        self,
        hints: Mapping[int, str],
        notes: Mapping[int, Note] | None = None,
        regions: Sequence[Region] = (),
    ) -> None:
        """Highlight cells, as a hint does. This replaces all earlier highlights and outlines."""
        painter = self.cells.painter
        former = [*painter.hints, *painter.notes]
        painter.hints, painter.notes = hints, notes or {}
        every_number = painter.count_down and painter.explaining != bool(former)
        self.cells.repaint(None if every_number else [*former, *hints, *painter.notes])
        self._regions.show(regions, hints)
        self.overlaid.emit()

    def show_pencil(self, notes: Mapping[int, Note]) -> None:
        """Draw the pencil's notes, in place of its earlier ones."""
        painter = self.cells.painter
        former, painter.pencil = painter.pencil, notes
        self.cells.repaint({*former, *notes})

    def unveil(self) -> None:
        """Show the mines of a lost game, if they are still covered."""
        if self.cells.painter.veiled:
            self.cells.painter.veiled = False
            self._ripples.clear()
            self.cells.repaint()
            self.changed.emit()

    def show_chances(self, chances: Sequence[float | None] | None) -> None:
        self.cells.painter.chances = chances
        self.cells.repaint()
        self.overlaid.emit()

    def set_status(self, status: str, *, live: bool) -> None:
        """Tell the styles what state the game is in, and turn gestures on or off."""
        self.element.setAttribute("data-status", status)
        # The styles use these two attributes. If they used the status, the first dig would make the
        # browser restyle every cell.
        self.element.toggleAttribute("data-won", status == "won")
        self.element.toggleAttribute("data-still", status not in ("ready", "playing"))
        had_ended, self._ended = self._ended, status in ("won", "lost")
        if had_ended and not self._ended:
            self._ripples.clear()
        self.live = live

    def focus(self) -> None:
        self.cells.move_cursor(self.cells.cursor, focus=True)

    def cell_under(self, event: Js) -> int | None:
        cell = self.cells.cell_at(event.target)
        viewport, tiles = self.viewport, self.cells.shape.tiles
        # The target may be a gap or a copy. And browsers move a touch to a cell whose box is near,
        # which is often the wrong one where boxes overlap. So go by the point itself.
        if tiles and event.isTrusted and self.element.contains(event.target):
            return tiles.cell_at(viewport.in_cells(*viewport.point_in_view(event)))
        # The event fell in the gap between the rounded corners of some cells.
        if cell is None and event.target.parentElement == self.element:
            return viewport.cell_near(*viewport.point_in_view(event))
        return cell

    def act(self, gesture: Gesture, cell: int) -> None:
        """Report a gesture to the board's owner."""
        if self.live:
            self.cells.move_cursor(cell, focus=False)
            self.options.on_gesture(gesture, cell)

    def preview_hold(self, cell: int) -> None:
        """Draw the mark that a hold on this cell will leave, before the move is played."""
        if self.live and (mark := self.options.mark_of_hold(cell)) is not None:
            self.press(None)
            self.cells.foreseen[cell] = mark
            self._draw_previews([cell])

    def play_previews(self) -> None:
        """Report a hold on each cell that has a preview, so that its mark becomes real."""
        if cells := self._take_previews():
            for cell in cells:
                self.act(Gesture.HOLD, cell)
            self._draw_previews(cells)

    def drop_previews(self) -> None:
        if cells := self._take_previews():
            self._draw_previews(cells)

    def _take_previews(self) -> list[int]:
        cells, self.cells.foreseen = list(self.cells.foreseen), {}
        return cells

    def _draw_previews(self, cells: list[int]) -> None:
        self.cells.repaint(cells)
        marks, shown = self.cells.foreseen.items(), self.position.cells
        added = sum((mark == FLAG) - (shown[cell] == FLAG) for cell, mark in marks)
        self.options.on_preview(added)

    def press(self, cell: int | None, *, chord: bool = False) -> None:
        """Draw as pressed whatever letting go would open: the cell, or a number's neighbours."""
        position = self.position
        pressed: list[int] = []
        if cell is not None and self.live:
            if (chord or position.is_open(cell)) and self.options.chording:
                pressed = position.openable_around(cell)
            if position.cells[cell] in OPENABLE:
                pressed.append(cell)
        self.cells.press(pressed)
        self.pressing.emit(bool(pressed))

"""Draws the position on the stage, and turns taps and keys into edits.

The player picks a cell and then a value from the palette. A value that is picked first becomes a
brush, and goes into every cell that they tap.
"""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import NamedTuple

from game.browser.dom import by_id, each, on_actions, set_attribute
from game.browser.interop import Js, listen
from game.features.analyse.cell_marks import CellMarks
from game.rules import Position
from game.rules.partial import PartialPosition
from game.rules.position import FLAG, HIDDEN
from game.runtime.signals import Signal
from game.ui.board.gestures import Gesture
from game.ui.kit.keys import key_name
from game.ui.stage.stage import BoardController, Stage, show_phase

_TYPED = {**{str(n): n for n in range(HIDDEN)}, "delete": HIDDEN, "backspace": HIDDEN}


class _Extension(NamedTuple):
    cell: int
    """The cell of the real position that the palette sets."""
    on_tap: Callable[[], object]


class AnalysisBoard(BoardController):
    def __init__(
        self,
        stage: Stage,
        on_edit: Callable[[int, int], object],
        keys: Callable[[], Mapping[str, Callable[[], object]]],
    ) -> None:
        """`on_edit` is given a cell and its new value. The board changes only through `show`."""
        self._stage, self._view = stage, stage.view
        self._on_edit, self._keys = on_edit, keys
        self._palette, self._marks = by_id("palette"), CellMarks(stage.view)
        self._position: Position | None = None
        self._selected: int | None = None
        self._brush: int | None = None
        self._doubts: Collection[int] = ()
        self._clashes: Collection[int] = ()
        self._on_open: Callable[[int], object] | None = None
        self._extension: _Extension | None = None
        self.explained: int | None = None
        """The cell whose proof is showing. The palette sets it, unless another is selected."""
        self.picked = Signal[int]()
        """Sent when the player has selected a cell."""
        self.brush_changed = Signal[()]()
        """Sent when the player has taken up a brush, or put it down."""
        self.hinted = Signal[()]()
        """Sent when the player has pressed the key for a hint."""
        on_actions(self._palette, {"put": lambda button: self._put(int(button.value))})
        listen(self._palette, "keydown", self._move_in_palette)
        listen(self._palette, "focusin", lambda event: self._make_tab_stop(event.target))
        self._make_tab_stop(self._palette.firstElementChild)
        listen(self._view.element, "focusin", self._follow_focus)

    @property
    def on_stage(self) -> bool:
        return self._stage.show is self

    def enter(self) -> None:
        show_phase("analysing", guest=True)
        self._position = None

    def leave(self) -> None:
        self._selected = self._brush = self._extension = None
        self._doubts = self._clashes = ()
        self._marks.show()
        self._view.viewport.upright = False
        for name in ("data-cut", "data-brush"):
            self._view.viewport.plane.removeAttribute(name)

    def show(self, position: PartialPosition, *, afresh: bool, upright: bool) -> None:
        """Unless it is drawn `afresh`, a board of the same size keeps its zoom and selection."""
        stage, shown, grid = self._stage, self._position, position.grid
        upright |= bool(position.cut)
        afresh |= self.extended or upright != self._view.viewport.upright
        if shown and shown.grid == grid and not afresh:
            changed = [at for at, value in enumerate(position.cells) if value != shown.cells[at]]
            shown.cells[:], shown.mines = position.cells, position.total or 0
            stage.update(changed)
        else:
            self._position, self._extension = position.position(), None
            self._view.viewport.upright, self._view.viewport.chosen_size = upright, None
            self._draw(self._position)
        set_attribute(self._view.viewport.plane, "data-cut", position.cut or None)
        self._draw_marks()

    def extend(self, wider: Position, cell: int, on_tap: Callable[[], object]) -> None:
        """Draw a board with more cells past the cut edges, because the proof of `cell` names them.

        It cannot be edited, so a tap on it calls `on_tap`.
        """
        self._extension = _Extension(cell, on_tap)
        self._draw(wider)

    def retract(self) -> None:
        """Draw the real position again."""
        assert self._position
        self._extension = None
        self._draw(self._position)

    @property
    def extended(self) -> bool:
        return self._extension is not None

    @property
    def brush(self) -> int | None:
        return self._brush

    def _draw(self, position: Position) -> None:
        self._selected = self._brush = None
        self._doubts = self._clashes = ()
        self._marks.show()
        self._stage.set_status("playing", live=True)
        self._stage.set_board(position, fitted=True)

    def mark(self, doubts: Collection[int], clashes: Collection[int] = ()) -> None:
        self._doubts, self._clashes = doubts, clashes
        self._draw_marks()

    def select(self, cell: int | None) -> None:
        self._selected = cell
        if cell is not None:
            self._take_brush(None)
            self._view.cells.move_cursor(cell, focus=self._view.cells.has_focus)
            self._view.viewport.keep_in_view([cell])
        self._draw_marks()

    def pose_puzzle(self, on_open: Callable[[int], object] | None) -> None:
        """While there is an `on_open`, a tap on a covered cell goes to it, and edits nothing."""
        self._on_open, self._palette.inert = on_open, on_open is not None

    def gesture(self, gesture: Gesture, cell: int) -> None:
        value = self._view.position.cells[cell]
        if self._extension:
            self._extension.on_tap()
        elif self._on_open:
            if value >= HIDDEN and gesture in (Gesture.TAP, Gesture.DIG):
                self._on_open(cell)
        elif gesture in (Gesture.MARK, Gesture.HOLD):
            self._on_edit(cell, HIDDEN if value == FLAG else FLAG)
        elif self._brush is not None:
            self._on_edit(cell, self._brush)
        elif cell == self._selected:
            self.select(None)
        else:
            self._pick(cell)

    def keys(self) -> Mapping[str, Callable[[], object]]:
        typed = {key: partial(self._type, value) for key, value in _TYPED.items()}
        put_down = {} if self._brush is None else {"escape": partial(self._take_brush, None)}
        return {**({} if self._on_open else typed), **put_down, **self._keys()}

    def give_hint(self) -> bool:
        self.hinted.emit()
        return True

    @property
    def wants_hint(self) -> bool:
        return True

    @property
    def allows_pencil(self) -> bool:
        return True

    def _pick(self, cell: int) -> None:
        self.select(cell)
        self.picked.emit(cell)

    def _follow_focus(self, event: Js) -> None:
        """A selection follows the arrow keys, so that it is always where typing goes."""
        following = self.on_stage and self._selected is not None
        if following and event.target.matches(".cell:focus-visible"):
            cell = self._view.cells.cell_at(event.target)
            if cell is not None and cell != self._selected:
                self._pick(cell)

    def _type(self, value: int) -> None:
        if self._selected is None and not self.extended:
            self.select(self._view.cells.cursor)
        self._put(value)

    def _put(self, value: int) -> None:
        if self._selected is None and self.explained is not None and not self.extended:
            self.select(self.explained)
        if self._extension:
            self._on_edit(self._extension.cell, value)
        elif self._selected is None:
            self._take_brush(None if value == self._brush else value)
        else:
            self._on_edit(self._selected, value)

    def _take_brush(self, value: int | None) -> None:
        if value != self._brush:
            self._brush = value
            self._draw_marks()
            self.brush_changed.emit()

    def _move_in_palette(self, event: Js) -> None:
        """The palette is one stop for Tab, and the arrows move within it."""
        step = {"arrowleft": -1, "arrowright": 1}.get(key_name(event))
        if step:
            event.preventDefault()  # Otherwise the board would take the key.
            buttons = each(self._palette, "button")
            buttons[(buttons.index(event.target) + step) % len(buttons)].focus()

    def _make_tab_stop(self, chosen: Js) -> None:
        for button in each(self._palette, "button"):
            button.tabIndex = 0 if button == chosen else -1

    def _draw_marks(self) -> None:
        self._marks.show(self._selected, self._doubts, self._clashes)
        for element in (self._palette, self._view.viewport.plane):
            element.toggleAttribute("data-brush", self._brush is not None)
        selected = self._selected
        current = self._brush if selected is None else self._view.position.cells[selected]
        for button in each(self._palette, "button"):
            set_attribute(button, "aria-pressed", int(button.value) == current)

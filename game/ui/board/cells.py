"""The ARIA grid. It holds a window of the board's cells, and touches only those that change."""

from collections.abc import Collection, Iterable, Sequence
from typing import TYPE_CHECKING

from js import document

from game.browser.dom import set_attribute
from game.browser.interop import Js, plain
from game.rules.position import HIDDEN
from game.text import _
from game.ui.board.cell_style import Look, Painter, plain_looks
from game.ui.board.framing import Shape
from game.ui.board.markup import cell_html, row_html

if TYPE_CHECKING:
    from game.ui.board.tiled.surface import Surface


class CellGrid:
    def __init__(self, element: Js, painter: Painter, prefix: str) -> None:
        """The ids of its rows and cells begin with `prefix`, which no other grid may share."""
        self.element = element
        self.painter = painter
        self._prefix = prefix
        self._own_cell = f'.cell[id^="{prefix}c"]'
        self.shape = Shape(0, 0)
        self.cursor = 0
        """The one cell in the tab order. It stays in the DOM wherever the window goes."""
        self.foreseen: dict[int, int] = {}
        """These cells are drawn with these values, whatever the position says."""
        self._window = (range(0), range(0))
        self._rows: dict[int, Sequence[int]] = {}
        self._looks: dict[int, Look] = {}
        self._pressed: list[int] = []
        self._label = ""
        self._surface: Surface | None = None
        """All that a board needs if it is not a whole rectangle of squares."""
        self._by_id = document.getElementById
        self._cached_nodes: dict[int, Js] = {}
        """A press keeps the nodes that it looked up, so that the release is quicker."""
        self._without_scrolling = plain({"preventScroll": True})

    @property
    def has_focus(self) -> bool:
        return bool(self.element.contains(document.activeElement))

    @property
    def held(self) -> Collection[int]:
        """The cells that are in the DOM."""
        return self._looks.keys()

    def reshape(self, shape: Shape) -> None:
        """Start afresh, with no cells until `show` is called, unless the loader painted them."""
        first = not self.shape.rows
        if shape.columns * shape.rows != self.shape.columns * self.shape.rows:
            self.cursor = shape.cell(shape.columns // 2, shape.rows // 2) if not shape.whole else 0
        self.shape = shape
        self._lay_surface()
        self._label = _("Row {row}, column {column}: {content}")
        self._window = (range(0), range(0))
        self._rows, self._looks, self._pressed = {}, {}, []
        self._cached_nodes = {}
        if first and self._loader_drew_it():
            self._rows = dict.fromkeys(range(shape.rows), range(shape.columns))
            self._looks = dict.fromkeys(range(shape.rows * shape.columns), plain_looks()[HIDDEN])
        else:
            self.element.replaceChildren()
        set_attribute(self.element, "aria-rowcount", shape.rows)
        set_attribute(self.element, "aria-colcount", shape.columns)

    def _lay_surface(self) -> None:
        if self._surface:
            self._surface.remove()
            self._surface = None
        if tiles := self.shape.tiles:
            from game.ui.board.tiled.surface import Surface  # noqa: PLC0415

            self._surface = Surface(self.element, tiles, self._look)
            if self.cursor in tiles.grid.holes:
                self.cursor = self.shape.cell_near(*self.shape.middle(self.cursor))

    def resize(self, size: float) -> None:
        self.element.style.setProperty("--cell", f"{size}px")
        if self._surface:
            self._surface.resize(size)

    def show(self, columns: range, rows: range) -> None:
        """Hold exactly this window, and the cursor."""
        self._window, self._cached_nodes = (columns, rows), {}
        wanted: dict[int, Sequence[int]] = dict.fromkeys(rows, columns)
        if (tiles := self.shape.tiles) and tiles.grid.holes:
            kept = ([x for x in columns if tiles.shown_at(x, y) is not None] for y in rows)
            wanted = {row: each for row, each in zip(rows, kept, strict=True) if each}
        column, row = self.shape.place(self.cursor)
        parked = column not in columns or row not in rows
        if parked:
            wanted[row] = sorted([*wanted.get(row, ()), column])

        for row in self._rows.keys() - wanted.keys():
            self._forget(row, self._rows.pop(row))
            self._row(row).remove()
        new_rows: list[str] = []
        for row in sorted(wanted):
            if row not in self._rows:
                new_rows.append(self._row_html(row, wanted[row]))
                continue
            if new_rows:
                self._row(row).insertAdjacentHTML("beforebegin", "".join(new_rows))
                new_rows = []
            if self._rows[row] != wanted[row]:
                self._patch_row(row, wanted[row])
        if new_rows:
            self.element.insertAdjacentHTML("beforeend", "".join(new_rows))
        self._rows = wanted
        self.node(self.cursor).toggleAttribute("data-parked", parked)

    def repaint(self, cells: Collection[int] | None = None) -> dict[int, str]:
        """Update these cells, or all that are in the DOM. Return the states that changed."""
        looks, look_of = self._looks, self._look if self.foreseen else self.painter.look
        if self._surface:
            self._surface.repaint(cells)
        if cells is None or len(cells) > len(looks):
            cells = looks
        states = {}
        for cell in cells:
            old = looks.get(cell)
            if old is not None and (new := look_of(cell)) != old:
                looks[cell] = new
                self._restyle(self.node(cell), cell, old, new)
                if new.state != old.state:
                    states[cell] = new.state
        return states

    def move_cursor(self, cell: int, *, focus: bool) -> None:
        if self._surface and cell in self.painter.position.grid.holes:
            cell = self.shape.cell_near(*self.shape.middle(cell))
        former, self.cursor = self.cursor, cell
        if former != cell:
            was_parked = not self._in_window(former)
            self.node(former).tabIndex = -1
            if was_parked or not self._in_window(cell):
                self.node(former).removeAttribute("data-parked")
                self.show(*self._window)
            self.node(cell).tabIndex = 0
        if focus:
            self.node(cell).focus(self._without_scrolling)

    def press(self, cells: Iterable[int]) -> None:
        """Draw these cells sunk, and no others."""
        pressed = [cell for cell in cells if cell in self._looks]
        if pressed:
            self._cached_nodes = {cell: self.node(cell) for cell in (self.cursor, *pressed)}
        for cell in set(pressed).symmetric_difference(self._pressed):
            self.toggle(cell, "data-pressed", on=cell in pressed)
        self._pressed = pressed

    def toggle(self, cell: int, attribute: str, *, on: bool) -> None:
        """Set or remove an attribute of a cell, if it is in the DOM, and of its copies."""
        if cell in self._looks:
            self.node(cell).toggleAttribute(attribute, on)
        if self._surface:
            self._surface.toggle(cell, attribute, on=on)

    def node(self, cell: int) -> Js:
        node = self._cached_nodes.get(cell)
        return self._by_id(f"{self._prefix}c{cell}") if node is None else node

    def cell_at(self, target: Js) -> int | None:
        """The cell that an event's target belongs to."""
        node = target.closest(self._own_cell)
        return int(node.id.rpartition("c")[2]) if node else None

    def label(self, cell: int, look: Look) -> str:
        column, row = self.shape.place(cell)
        return self._label.format(row=row + 1, column=column + 1, content=look.content)

    def _loader_drew_it(self) -> bool:
        """Whether the loader drew this shape in this language. Checking one cell is enough."""
        shape = self.shape
        size = shape.columns * shape.rows
        if shape.tiles or not shape.whole or self.element.querySelectorAll(".cell").length != size:
            return False
        last, x = self.element.lastChild.lastChild, shape.rows if shape.turned else shape.columns
        expected = self.label(size - 1, plain_looks()[HIDDEN]), str(x - 1)
        return (last.getAttribute("aria-label"), last.getAttribute("data-x")) == expected

    def _look(self, cell: int) -> Look:
        shown = self.foreseen.get(cell)
        return self.painter.look(cell) if shown is None else plain_looks()[shown]

    def _in_window(self, cell: int) -> bool:
        column, row = self.shape.place(cell)
        return column in self._window[0] and row in self._window[1]

    def _restyle(self, node: Js, cell: int, old: Look, new: Look) -> None:
        if new.state != old.state:
            node.setAttribute("data-state", new.state)
        if new.digit != old.digit:
            node.lastChild.textContent = new.digit
        if new.classes != old.classes:
            node.className = new.classes
        if new.content != old.content:
            node.setAttribute("aria-label", self.label(cell, new))
        if (
            new.hint != old.hint
            or new.chance != old.chance
            or new.labelled != old.labelled
            or new.note != old.note
        ):
            were = old.extras()
            for name, value in new.extras().items():
                if value != were[name]:
                    set_attribute(node, name, value)

    def _patch_row(self, row: int, wanted: Sequence[int]) -> None:
        held = self._rows[row]
        gone = [column for column in held if column not in wanted]
        self._forget(row, gone)
        for column in gone:
            self.node(self.shape.cell(column, row)).remove()
        missing: list[str] = []
        for column in wanted:
            if column not in held:
                missing.append(self._cell_html(column, row))
            elif missing:
                following = self.node(self.shape.cell(column, row))
                following.insertAdjacentHTML("beforebegin", "".join(missing))
                missing = []
        if missing:
            self._row(row).insertAdjacentHTML("beforeend", "".join(missing))

    def _forget(self, row: int, columns: Iterable[int]) -> None:
        for column in columns:
            del self._looks[self.shape.cell(column, row)]

    def _row_html(self, row: int, columns: Iterable[int]) -> str:
        cells = "".join([self._cell_html(column, row) for column in columns])
        return row_html(self._prefix, row, row + 1, cells)

    def _cell_html(self, column: int, row: int) -> str:
        # Cells are written as HTML, so that one call from Python can build many of them.
        cell = self.shape.cell(column, row)
        look = self._looks[cell] = self.painter.look(cell)
        x, y = (row, column) if self.shape.turned else (column, row)
        return cell_html(
            look,
            element_id=f"{self._prefix}c{cell}",
            place=(x, y, column + 1),
            label=self.label(cell, look),
            tabindex=0 if cell == self.cursor else -1,
            form=self.shape.tiles.forms.at(x, y).number if self.shape.tiles else None,
        )

    def _row(self, row: int) -> Js:
        return document.getElementById(f"{self._prefix}r{row}")

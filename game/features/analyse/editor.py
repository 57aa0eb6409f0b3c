"""The position on the analysis board, and the edits to it that can be undone."""

from collections import deque
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple, TypeAlias

from game.formats.board_text import read_total
from game.rules.board import BEGINNER, check_sides
from game.rules.grid import Grid
from game.rules.partial import PartialPosition, edges_in
from game.rules.position import FLAG, HIDDEN

Doubts: TypeAlias = Mapping[int, Collection[int]]
"""Maps each cell that may have been misread to the values that it might really have."""

_MOST_UNDOS = 200


def empty(width: int = BEGINNER.width, height: int = BEGINNER.height) -> PartialPosition:
    """A covered board whose total is not known."""
    check_sides(width, height)
    return PartialPosition(Grid(width, height), bytes([HIDDEN]) * (width * height))


class _State(NamedTuple):
    position: PartialPosition
    doubts: Doubts


class Editor:
    """Each edit says whether it changed anything. Bad input raises an `InputError`."""

    def __init__(
        self, position: PartialPosition | None = None, doubts: Doubts | None = None
    ) -> None:
        self._now = _State((position or empty()).plain(), dict(doubts or {}))
        self._before: deque[_State] = deque(maxlen=_MOST_UNDOS)

    @property
    def position(self) -> PartialPosition:
        return self._now.position

    @property
    def doubts(self) -> Doubts:
        return self._now.doubts

    @property
    def can_undo(self) -> bool:
        return bool(self._before)

    def undo(self) -> bool:
        if not self._before:
            return False
        self._now = self._before.pop()
        return True

    def start_from(self, position: PartialPosition, doubts: Doubts) -> None:
        """Replace the position that the editor began with. Edits since then stay on top of it."""
        if self._before:
            self._before[0] = _State(position, doubts)
        else:
            self._now = _State(position, doubts)

    def load(self, position: PartialPosition, doubts: Doubts | None = None) -> bool:
        """Put another position on the board. This too can be undone."""
        return self._change(position.plain(), dict(doubts or {}))

    def set_cell(self, cell: int, look: int) -> bool:
        return self.set_cells([cell], look)

    def set_cells(self, cells: Iterable[int], look: int) -> bool:
        """Make these cells 0 to 8, `HIDDEN` or `FLAG` in one edit. That ends their doubts."""
        if not 0 <= look <= FLAG:
            raise ValueError(f"a cell cannot be set to {look}")
        looks, doubts = bytearray(self.position.cells), dict(self.doubts)
        for cell in cells:
            looks[self.position.grid.checked(cell)] = look
            doubts.pop(cell, None)
        return self._change(self.position._replace(cells=bytes(looks)), doubts)

    def set_total(self, total: int | None) -> bool:
        """A total that the numbers rule out is taken, so that the answer can say why."""
        checked = None if total is None else read_total(str(total))
        return self._change(self.position._replace(total=checked), self.doubts)

    def set_cut(self, edges: str) -> bool:
        return self._change(self.position._replace(cut=edges_in(edges)), self.doubts)

    def resize(self, width: int, height: int) -> bool:
        """Keep the top left corner. New cells are covered."""
        old, blank = self.position, empty(width, height)
        looks, kept = bytearray(blank.cells), min(width, old.grid.width)
        for y in range(min(height, old.grid.height)):
            start = y * old.grid.width
            looks[y * width : y * width + kept] = old.cells[start : start + kept]
        doubts = {
            blank.grid.cell(*old.grid.xy(cell)): values
            for cell, values in self.doubts.items()
            if blank.grid.contains(*old.grid.xy(cell))
        }
        return self._change(old._replace(grid=blank.grid, cells=bytes(looks)), doubts)

    def _change(self, position: PartialPosition, doubts: Doubts) -> bool:
        if (position, doubts) == self._now:
            return False
        self._before.append(self._now)
        self._now = _State(position, doubts)
        return True

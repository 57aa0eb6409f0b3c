"""Where each key takes the cursor, on a board of any shape. Nothing here touches the page.

Every tiling has rows and columns, so the keys follow those, as the screen shows them.
"""

from collections.abc import Iterator

from game.rules import Grid
from game.ui.board.framing import Shape

ARROWS = {"arrowup": (0, -1), "arrowdown": (0, 1), "arrowleft": (-1, 0), "arrowright": (1, 0)}
_PAGES = {"pageup": -1, "pagedown": 1}
_ENDS = {"home": -1, "end": 1}
_STRAIGHT = 0.3
"""A neighbour whose centre is less than this far to one side lies straight above or below."""


class CursorKeys:
    def __init__(self, grid: Grid, shape: Shape) -> None:
        self._grid = grid
        self._shape = shape

    def destination(
        self, cell: int, key: str, *, control: bool = False, page: int = 1
    ) -> int | None:
        """None means that this key does not move the cursor. `page` is a number of rows."""
        if key in ARROWS:
            return self._step(cell, key)
        if key in _PAGES:
            ahead = list(self._line(cell, 0, _PAGES[key]))
            return next(self._playable([*reversed(ahead[:page]), *ahead[page:]]), cell)
        if key not in _ENDS:
            return None
        shape = self._shape
        rows = range(shape.rows) if control else [shape.place(cell)[1]]
        backwards = -_ENDS[key]
        cells = (
            shape.cell(column, row)
            for row in rows[::backwards]
            for column in range(shape.columns)[::backwards]
        )
        return next((each for each in cells if each not in self._grid.holes), cell)

    def routes(self, cell: int) -> dict[int, tuple[str, ...]]:
        """The fewest arrow keys that lead to each neighbour. Up and down come first."""
        around = self._grid.neighbours(cell)
        found: dict[int, tuple[str, ...]] = {cell: ()}
        queue = [cell]
        for place in queue:
            if all(near in found for near in around):
                break
            for key in ARROWS:
                if (onward := self._step(place, key)) not in found:
                    found[onward] = (*found[place], key)
                    queue.append(onward)
        return {near: found[near] for near in around}

    def bearings(self, cell: int) -> dict[int, tuple[int, int]]:
        """Which way each neighbour lies on the screen, in reading order.

        That is -1, 0 or 1 across, and the same down. Several neighbours may lie the same way.
        """
        grid, turn = self._grid, self._shape.turn
        (x, y), centre, around = grid.xy(cell), grid.tiling.centre, grid.neighbours(cell)
        bearings = {}
        for across, down in sorted(grid.tiling.steps(x, y), key=lambda step: turn(*step)[::-1]):
            column, row = x + across, y + down
            near = grid.cell(column % grid.width, row % grid.height)
            if near in around and (grid.tiling.wraps or grid.contains(column, row)):
                aside = centre(column, row)[0] - centre(x, y)[0]
                right, below = turn((aside > _STRAIGHT) - (aside < -_STRAIGHT), down)
                bearings[near] = _sign(right), _sign(below)
        return bearings

    def _step(self, cell: int, arrow: str) -> int:
        ahead = self._line(cell, *ARROWS[arrow], wraps=self._grid.tiling.wraps)
        return next(self._playable(ahead), cell)

    def _playable(self, cells: Iterator[int] | list[int]) -> Iterator[int]:
        return (cell for cell in cells if cell not in self._grid.holes)

    def _line(self, cell: int, across: int, down: int, *, wraps: bool = False) -> Iterator[int]:
        """The cells and holes that lie this way, the nearest first."""
        shape = self._shape
        column, row = shape.place(cell)
        for _step in range(1, shape.columns if across else shape.rows):
            column, row = column + across, row + down
            if wraps or (0 <= column < shape.columns and 0 <= row < shape.rows):
                yield shape.cell(column % shape.columns, row % shape.rows)


def _sign(value: float) -> int:
    return (value > 0) - (value < 0)

"""A board of any shape, with or without holes. It looks neighbours up in a table."""

from functools import cached_property
from itertools import product
from math import dist

from game.geometry import TILINGS, outlines
from game.rules.grid import Grid


class TiledGrid(Grid):
    """A hole is a cell that touches nothing, has no mine and is open from the start.

    That way the solver needs to know nothing about holes.
    """

    plain = False

    def __init__(self, width: int, height: int, shape: str, outline: str = "") -> None:
        super().__init__(width, height)
        self.tiling, self.outline = TILINGS[shape], outline
        if outline:
            self.holes = outlines.holes(outline, self.tiling, width, height)

    def __repr__(self) -> str:
        return f"TiledGrid({self.width}, {self.height}, {self.tiling.id!r}, {self.outline!r})"

    def neighbours(self, cell: int) -> list[int]:
        return [cell + step for step in self.steps[self.checked(cell)]]

    @cached_property
    def steps(self) -> list[tuple[int, ...]]:
        """Away from the edges the tiling repeats, so only a few cells have to be worked out."""
        tiling, holes = self.tiling, self.holes
        block = product(range(tiling.period), repeat=2)
        reach = max(max(map(abs, step)) for place in block for step in tiling.steps(*place))
        columns = _first_alike(self.width, reach, tiling.period)
        rows = _first_alike(self.height, reach, tiling.period)
        found = {y: {x: self._steps_from(x, y) for x in set(columns)} for y in set(rows)}
        steps = [found[y][x] for y in rows for x in columns]
        for cell in {hole + step for hole in holes for step in steps[hole]} - holes:
            steps[cell] = tuple(step for step in steps[cell] if cell + step not in holes)
        for hole in holes:
            steps[hole] = ()
        return steps

    def distance(self, a: int, b: int) -> int:
        """About how many moves from neighbour to neighbour lead from one cell to the other."""
        if self.tiling.wraps:
            across, down = (abs(p - q) for p, q in zip(self.xy(a), self.xy(b), strict=True))
            return max(min(across, self.width - across), min(down, self.height - down))
        if b - a in self.steps[a]:
            return 1
        apart = dist(self.tiling.centre(*self.xy(a)), self.tiling.centre(*self.xy(b)))
        return 0 if a == b else max(2, round(apart))

    def count_around(self, marked: bytes | bytearray) -> bytes:
        """Add up the board shifted by each step, in the cells that have that step."""
        cells, total = int.from_bytes(marked, "little"), 0
        for step, mask in self._masks.items():
            total += (cells >> 8 * step if step > 0 else cells << -8 * step) & mask
        return total.to_bytes(self.size, "little")

    @cached_property
    def _masks(self) -> dict[int, int]:
        alike: dict[tuple[int, ...], list[int]] = {}
        for cell, steps in enumerate(self.steps):
            alike.setdefault(steps, []).append(cell)
        masks: dict[int, int] = {}
        for steps, cells in alike.items():
            marked = bytearray(self.size)
            for cell in cells:
                marked[cell] = 255
            mask = int.from_bytes(marked, "little")
            for step in steps:
                masks[step] = masks.get(step, 0) | mask
        return masks

    def _steps_from(self, x: int, y: int) -> tuple[int, ...]:
        """A cell's steps, if there were no holes."""
        width, height = self.width, self.height
        places = [(x + across, y + down) for across, down in self.tiling.steps(x, y)]
        cells = {
            row % height * width + column % width
            for column, row in places
            if self.tiling.wraps or self.contains(column, row)
        }
        return tuple(near - self.cell(x, y) for near in sorted(cells))


def _first_alike(length: int, reach: int, period: int) -> list[int]:
    """For each column or row, the first one whose cells have the same steps."""
    inner = range(reach, length - reach)
    return [reach + (at - reach) % period if at in inner else at for at in range(length)]

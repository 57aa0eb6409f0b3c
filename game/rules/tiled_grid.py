"""A board of any shape, with or without holes. It looks neighbours up in a table."""

from functools import cached_property
from itertools import compress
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
        self._around = [self._find_neighbours(cell) for cell in range(self.size)]

    def __repr__(self) -> str:
        return f"TiledGrid({self.width}, {self.height}, {self.tiling.id!r}, {self.outline!r})"

    def neighbours(self, cell: int) -> list[int]:
        return list(self._around[self.checked(cell)])

    @cached_property
    def steps(self) -> list[tuple[int, ...]]:
        return [tuple(near - cell for near in around) for cell, around in enumerate(self._around)]

    def distance(self, a: int, b: int) -> int:
        """About how many moves from neighbour to neighbour lead from one cell to the other."""
        if self.tiling.wraps:
            across, down = (abs(p - q) for p, q in zip(self.xy(a), self.xy(b), strict=True))
            return max(min(across, self.width - across), min(down, self.height - down))
        if b in self._around[a]:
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
        masks: dict[int, bytearray] = {}
        for cell, steps in enumerate(self.steps):
            for step in steps:
                if step not in masks:
                    masks[step] = bytearray(self.size)
                masks[step][cell] = 255
        return {step: int.from_bytes(mask, "little") for step, mask in masks.items()}

    def _find_neighbours(self, cell: int) -> tuple[int, ...]:
        if cell in self.holes:
            return ()
        (y, x), width, height = divmod(cell, self.width), self.width, self.height
        places = [(x + across, y + down) for across, down in self.tiling.steps(x, y)]
        cells = [row % height * width + column % width for column, row in places]
        if not self.tiling.wraps:
            cells = list(compress(cells, (self.contains(*place) for place in places)))
        return tuple(sorted(set(cells) - self.holes))

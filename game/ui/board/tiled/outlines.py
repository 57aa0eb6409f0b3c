"""Outlines on a board that has another shape, an outline or a seam."""

from collections.abc import Callable, Collection, Iterator
from itertools import product
from math import dist

from game.geometry import Point, polygons
from game.geometry.corners import Spot
from game.ui.board.outlines import LabelPlace, Outlines, Tab
from game.ui.board.tiled.tiles import Tiles

_STUB = 0.25
"""How far a tie reaches from a corner toward the centre of its cell."""


class TiledOutlines(Outlines):
    def __init__(self, tiles: Tiles) -> None:
        super().__init__(tiles.grid.tiling, tiles)
        self._tiles = tiles

    def outline(self, spots: Collection[Spot], inset: float) -> str:
        return super().outline({each for moved in self._repeats(spots) for each in moved}, inset)

    def bridges(self, spots: Collection[Spot]) -> str:
        return "".join(map(super().bridges, self._repeats(self._gathered(spots))))

    def _tabs(self, group: set[Spot], clutter: Callable[[Spot], float]) -> Iterator[Tab]:
        """Across each outer edge. One that has little behind it is best."""
        tiles, middle = self._tiles, polygons.mean(self._centres(group))
        for x, y in group:
            own = set(self._edges((x, y)))
            for across, down in tiles.grid.tiling.steps(x, y):
                if (other := (x + across, y + down)) in group:
                    continue
                for edge in self._edges(other):
                    if edge[::-1] in own:
                        at = polygons.between(polygons.mean(edge), tiles.centre(*other), 0.35)
                        # A label is wide, so beside a steep edge it would lie on the group.
                        steepness = 1 - abs(polygons.inward(edge)[1])
                        cost = clutter(other) + 3 * steepness + abs(at[0] - middle[0])
                        yield cost, LabelPlace(*at, 2)

    def _tie(self, a: Spot, b: Spot) -> list[Point]:
        """From corner to corner."""
        tiles = self._tiles
        start, end = min(product(tiles.corners(*a), tiles.corners(*b)), key=lambda e: dist(*e))
        first = polygons.between(start, tiles.centre(*a), _STUB)
        last = polygons.between(end, tiles.centre(*b), _STUB)
        return [first, start, end, last]

    def _gathered(self, spots: Collection[Spot]) -> Collection[Spot]:
        """Move a group that lies across the seam to one side of it."""
        grid = self._tiles.grid
        if not self._tiles.rim:
            return spots
        columns, rows = zip(*spots, strict=True)
        left, top = _after_widest_gap(columns, grid.width), _after_widest_gap(rows, grid.height)
        return [(left + (x - left) % grid.width, top + (y - top) % grid.height) for x, y in spots]

    def _repeats(self, spots: Collection[Spot]) -> list[Collection[Spot]]:
        """The group, at each place where some of it shows."""
        tiles, (width, height) = self._tiles, (self._tiles.grid.width, self._tiles.grid.height)
        if not tiles.rim:
            return [spots]
        moved = (
            [(x + across, y + down) for x, y in spots]
            for across, down in product((-width, 0, width), (-height, 0, height))
        )
        return [each for each in moved if any(tiles.shown_at(*at) is not None for at in each)]


def _after_widest_gap(lines: Collection[int], count: int) -> int:
    used = sorted(set(lines))
    return used[max(range(len(used)), key=lambda at: (used[at] - used[at - 1]) % count)]

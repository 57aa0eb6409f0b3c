"""Outlines and labels for groups of cells of any shape. The squares' own are one folder up."""

from collections.abc import Callable, Collection, Sequence
from itertools import product
from math import dist, inf

from game.geometry import Point
from game.ui.board.outlines import LabelPlace, Spot
from game.ui.board.tiled import polygons
from game.ui.board.tiled.polygons import Edge
from game.ui.board.tiled.tiles import Tiles

_STUB = 0.25
"""How far a tie reaches from a corner toward the centre of its cell."""
_FOOT = 0.38


class TiledOutlines:
    def __init__(self, tiles: Tiles) -> None:
        self._tiles = tiles

    def outline(self, spots: Collection[Spot], inset: float) -> str:
        """An SVG path round these cells and their copies, drawn `inset` inside their edge."""
        following: dict[Edge, Edge] = {}
        for spot in {each for moved in self._repeats(spots) for each in moved}:
            sides = self._edges(spot)
            following.update((sides[at - 1], side) for at, side in enumerate(sides))
        after = {}
        for edge, onward in following.items():
            if edge[::-1] not in following:
                turned = onward
                # Turn round the corner, through the group's cells, until the outside is met again.
                while turned[::-1] in following:
                    turned = following[turned[::-1]]
                after[edge] = turned
        return "".join(
            polygons.path(polygons.mitre(a, b, inset) for a, b in ((edge, on), (on, after[on])))
            for edge, on in after.items()
        )

    def bridges(self, spots: Collection[Spot]) -> str:
        """An SVG path that ties the pieces of a group together, from corner to corner."""
        return "".join(map(self._ties, self._repeats(self._gathered(spots))))

    def pieces(self, spots: Collection[Spot]) -> list[list[Spot]]:
        """Split the cells into the parts that are joined by their sides."""
        beside, found, left = self._beside(spots), [], set(spots)
        while left:
            found.append(reached := [min(left)])
            for spot in reached:
                left.discard(spot)
                reached.extend([near for near in beside[spot] if near not in reached])
        return found

    def label_places(self, groups: Sequence[set[Spot]], busy: Collection[Spot]) -> list[LabelPlace]:
        """Put each group's label inside it, if possible on cells that are in no inner group."""
        chosen: dict[int, LabelPlace] = {}
        taken = set(busy)
        for at in sorted(range(len(groups)), key=lambda at: len(groups[at])):
            group = groups[at]
            inner = set[Spot]().union(*(other for other in groups if other < group))
            middle, options = polygons.mean(self._centres(group)), []
            for spot, beside in self._beside(group).items():
                for run in ([spot], *([spot, other] for other in beside)):
                    centres = self._centres(run)
                    x, y = polygons.mean(centres)
                    width = 1 + abs(centres[0][0] - centres[-1][0])
                    off_centre = dist((x, y), middle)
                    if crowded := not taken.isdisjoint(run):
                        y = max(down for _across, down in centres) + _FOOT
                    cost = not inner.isdisjoint(run), crowded, -round(width, 1), -len(run)
                    options.append((cost, off_centre, LabelPlace(x, y, width, crowded), run))
            _cost, _off_centre, chosen[at], run = min(options)
            taken.update(run)
        return [chosen[at] for at in range(len(groups))]

    def tab_place(self, group: set[Spot], clutter: Callable[[Spot], float]) -> LabelPlace | None:
        """A place just outside the group, across an edge that has the least behind it."""
        tiles, middle, options = self._tiles, polygons.mean(self._centres(group)), []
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
                        options.append((cost, LabelPlace(*at, 2)))
        cost, place = min(options, default=(inf, None))
        return place if cost < inf else None

    def _edges(self, spot: Spot) -> list[Edge]:
        return polygons.edges(self._tiles.corners(*spot))

    def _centres(self, spots: Collection[Spot]) -> list[Point]:
        return [self._tiles.centre(*spot) for spot in spots]

    def _beside(self, spots: Collection[Spot]) -> dict[Spot, list[Spot]]:
        """For each cell, those of the others that share a side with it."""
        owners = {edge: spot for spot in spots for edge in self._edges(spot)}
        return {
            spot: [owners[b, a] for a, b in self._edges(spot) if (b, a) in owners] for spot in spots
        }

    def _ties(self, spots: Collection[Spot]) -> str:
        tiles, (joined, *others), lines = self._tiles, self.pieces(spots), []
        while others:
            _length, a, b, piece = min(
                (dist(tiles.centre(*a), tiles.centre(*b)), a, b, piece)
                for piece in others
                for a, b in product(joined, piece)
            )
            start, end = min(product(tiles.corners(*a), tiles.corners(*b)), key=lambda e: dist(*e))
            first = polygons.between(start, tiles.centre(*a), _STUB)
            last = polygons.between(end, tiles.centre(*b), _STUB)
            lines.append(polygons.path([first, start, end, last]))
            joined += piece
            others.remove(piece)
        return "".join(lines)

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

"""The geometry of outlining groups of cells and labelling them. Lengths are in cells."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import product
from math import dist, inf
from typing import NamedTuple, Protocol, TypeAlias

from game.geometry import SQUARE, TILINGS, Point, Tiling, polygons
from game.geometry.corners import Spot, beside, pieces
from game.geometry.polygons import Edge

_SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
_OFF_THE_DIGIT = 0.4
"""How far a tie, or a label at the foot of a cell, keeps from the cell's centre."""


class Region(NamedTuple):
    """Cells to outline together."""

    cells: tuple[int, ...]
    kind: str
    """The value of its `data-region` attribute, which the styles use."""
    label: str = ""
    faded: bool = False


class LabelPlace(NamedTuple):
    """The middle of a label, and how many cells wide it may be."""

    x: float
    y: float
    width: float
    at_foot: bool = False
    """Whether it lies at the foot of a cell, to keep clear of what the cell shows."""


Tab: TypeAlias = tuple[float, LabelPlace]
"""How bad a place outside a group is, and the place."""


def depths(groups: Sequence[set[Spot]]) -> list[int]:
    """How far in to draw each outline, so that groups which overlap never share a line."""
    chosen: list[int] = []
    for group in groups:
        taken = {depth for other, depth in zip(groups, chosen, strict=False) if other & group}
        chosen.append(min(set(range(len(groups))) - taken))
    return chosen


class _Cells(Protocol):
    def corners(self, x: int, y: int) -> list[Point]: ...
    def centre(self, x: int, y: int) -> Point: ...


class Outlines:
    """What is the same for every shape. `cells` says where each cell is drawn."""

    def __init__(self, tiling: Tiling, cells: _Cells) -> None:
        self._tiling, self._cells = tiling, cells

    def outline(self, spots: Collection[Spot], inset: float) -> str:
        """An SVG path round these cells, drawn `inset` inside their edge."""
        following: dict[Edge, Edge] = {}
        for sides in map(self._edges, spots):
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
        """An SVG path that ties the pieces of a group together. It keeps clear of the digits."""
        centre, (joined, *others), lines = self._cells.centre, pieces(self._tiling, spots), []
        while others:
            _length, a, b, piece = min(
                (dist(centre(*a), centre(*b)), a, b, piece)
                for piece in others
                for a, b in product(joined, piece)
            )
            lines.append(polygons.path(self._tie(a, b)))
            joined += piece
            others.remove(piece)
        return "".join(lines)

    def label_places(self, groups: Sequence[set[Spot]], busy: Collection[Spot]) -> list[LabelPlace]:
        """Put each group's label inside it, if possible on cells that are in no inner group.

        On a `busy` cell, or one that has a label already, it moves to the foot of the cell.
        """
        chosen: dict[int, LabelPlace] = {}
        taken = set(busy)
        for at in sorted(range(len(groups)), key=lambda at: len(groups[at])):
            group = groups[at]
            inner = set[Spot]().union(*(other for other in groups if other < group))
            (middle_x, middle_y), options = polygons.mean(self._centres(group)), []
            for run in self._runs(group):
                centres = self._centres(run)
                x, y = polygons.mean(centres)
                width = 1 + abs(centres[0][0] - centres[-1][0])
                if crowded := not taken.isdisjoint(run):
                    y = max(down for _across, down in centres) + _OFF_THE_DIGIT
                cost = not inner.isdisjoint(run), crowded, -round(width, 1), -len(run)
                off_centre = round(abs(x - middle_x) + abs(y - middle_y), 6)
                options.append((cost, off_centre, LabelPlace(x, y, width, crowded), run))
            _cost, _off_centre, chosen[at], run = min(options)
            taken.update(run)
        return [chosen[at] for at in range(len(groups))]

    def tab_place(self, group: set[Spot], clutter: Callable[[Spot], float]) -> LabelPlace | None:
        """A place for a label just outside the group.

        Inside a group that holds another, a label would seem to be about the leftover cells.
        `clutter` says how bad it is to cover a cell, and is infinite where that must not happen.
        """
        cost, place = min(self._tabs(group, clutter), default=(inf, None))
        return place if cost < inf else None

    def _tabs(self, group: set[Spot], clutter: Callable[[Spot], float]) -> Iterator[Tab]:
        raise NotImplementedError

    def _tie(self, a: Spot, b: Spot) -> list[Point]:
        raise NotImplementedError

    def _runs(self, group: set[Spot]) -> Iterator[list[Spot]]:
        """Each cell, and each pair of cells that share a side."""
        for spot in group:
            yield [spot]
            for other in beside(self._tiling, spot, group):
                if other > spot:
                    yield [spot, other]

    def _edges(self, spot: Spot) -> list[Edge]:
        return polygons.edges(self._cells.corners(*spot))

    def _centres(self, spots: Collection[Spot]) -> list[Point]:
        return [self._cells.centre(*spot) for spot in spots]


class SquareOutlines(Outlines):
    def __init__(self) -> None:
        super().__init__(TILINGS[SQUARE], TILINGS[SQUARE])

    def _tabs(self, group: set[Spot], clutter: Callable[[Spot], float]) -> Iterator[Tab]:
        """Halfway along each side of the group. A long side is best."""
        for out_x, out_y in _SIDES:
            edge = max(x * out_x + y * out_y for x, y in group)
            side = [(x + out_x, y + out_y) for x, y in group if x * out_x + y * out_y == edge]
            x, y = (sum(each) / len(side) + 0.5 for each in zip(*side, strict=True))
            covered = [spot for spot in side if dist((spot[0] + 0.5, spot[1] + 0.5), (x, y)) <= 1]
            width = max(len(side), 2) if out_y else 1
            cost = sum(map(clutter, covered or side)) - 4 * len(side)
            yield cost, LabelPlace(x, y - 0.33 * out_y, width)

    def _tie(self, a: Spot, b: Spot) -> list[Point]:
        """A straight line. Along a row or a column it runs to one side."""
        (x, y), (to_x, to_y) = self._centres([a, b])
        across, down = (to_x > x) - (to_x < x), (to_y > y) - (to_y < y)
        return [
            (x + _OFF_THE_DIGIT * (across or 1), y + _OFF_THE_DIGIT * (down or 1)),
            (to_x + _OFF_THE_DIGIT * (-across or 1), to_y + _OFF_THE_DIGIT * (-down or 1)),
        ]

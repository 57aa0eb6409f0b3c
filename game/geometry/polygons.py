"""Arithmetic on convex polygons whose corners run clockwise."""

from collections.abc import Iterable, Sequence
from math import dist
from typing import TypeAlias

from game.geometry.tiling import Point

Edge: TypeAlias = tuple[Point, Point]

_CURVE = 0, 0.25, 0.5, 0.75, 1


def edges(corners: Sequence[Point]) -> list[Edge]:
    return list(zip(corners, [*corners[1:], corners[0]], strict=True))


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def mean(points: Iterable[Point]) -> Point:
    across, down = zip(*points, strict=True)
    return sum(across) / len(across), sum(down) / len(down)


def inward(edge: Edge) -> Point:
    """A step of length 1 from this edge into its polygon."""
    (ax, ay), (bx, by) = edge
    length = dist(*edge)
    return (ay - by) / length, (bx - ax) / length


def depth(corners: Sequence[Point], point: Point) -> float:
    """How far inside the polygon a point is. It is negative outside."""
    depths = []
    for edge in edges(corners):
        (x, y), (across, down) = edge[0], inward(edge)
        depths.append((point[0] - x) * across + (point[1] - y) * down)
    return min(depths)


def mitre(before: Edge, after: Edge, inset: float) -> Point:
    """Where two edges in a row meet, once both have moved inward."""
    (ax, ay), (bx, by), (x, y) = inward(before), inward(after), after[0]
    reach = inset / (1 + ax * bx + ay * by)
    return x + (ax + bx) * reach, y + (ay + by) * reach


def shrunk(corners: Sequence[Point], inset: float) -> list[Point]:
    sides = edges(corners)
    return [mitre(sides[at - 1], side, inset) for at, side in enumerate(sides)]


def rounded(corners: Sequence[Point], share: float) -> list[Point]:
    """Replace each corner with a curve, which takes up to this share of a cell or an edge."""
    sides, points = edges(corners), []
    for at, (corner, following) in enumerate(sides):
        former = corners[at - 1]
        reach = share * min(dist(corner, former), dist(corner, following), 1)
        start, end = (between(corner, to, reach / dist(corner, to)) for to in (former, following))
        points += [between(between(start, corner, t), between(corner, end, t), t) for t in _CURVE]
    return points


def path(points: Iterable[Point]) -> str:
    """An open SVG path through these points."""
    return "M" + "L".join(f"{x:.3f} {y:.3f}" for x, y in points)

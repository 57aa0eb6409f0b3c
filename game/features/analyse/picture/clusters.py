"""Gathers the cells that look alike, so that a board becomes a few pictures to name."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from math import dist
from typing import NamedTuple

from game.features.analyse.picture.ink import Ink, Look, Vector, look_at
from game.features.analyse.picture.shapes import shape_odds
from game.features.analyse.picture.tiles import Tile
from game.rules.grid import Grid
from game.rules.position import HIDDEN
from game.steps import Steps

_SAME_PLAIN_GROUND = 16
_SAME_INKED_GROUND = 70
_SAME_FACE = 22
_SAME_COLOUR = 45
_SAME_GLYPH = 560
_TWIN_GLYPH = 300
_OTHER_FACE = 45
_FAINT_INK, _WEAK_INK = 28, 45
_MOST_COMPARED = 60
"""A photo has no two tiles alike, and comparing them all would be slow."""


def median(values: Iterable[float]) -> float:
    """The page's library has no `statistics`."""
    ordered = sorted(values)
    return (ordered[len(ordered) // 2] + ordered[(len(ordered) - 1) // 2]) / 2


class _Sighting(NamedTuple):
    look: Look
    odds: dict[int, float]


class Cluster:
    ink: Ink | None
    """The ink of its first cell, or None if its cells are plain."""
    cells: list[int]
    grounds: list[Vector]
    """The grounds of its cells. A chequer or a gradient makes these differ."""
    odds: list[dict[int, float]]
    """For each inked cell, what its shape could be."""

    def __init__(self, ink: Ink | None) -> None:
        self.ink = ink
        self.cells = []
        self.grounds = []
        self.odds = []

    @cached_property
    def ground(self) -> Vector:
        return tuple(sum(each) / len(each) for each in zip(*self.grounds, strict=True))

    @cached_property
    def shape(self) -> int:
        return _likeliest(self.odds[0])

    @property
    def contrast(self) -> int:
        return self.ink.contrast if self.ink else 0

    @property
    def is_patterned(self) -> bool:
        return self.ground[-1] > 0

    @property
    def is_odd(self) -> bool:
        """Whether its ink is of no shape that a board shows."""
        return bool(self.ink) and (self.shape == HIDDEN or self.odds[0][self.shape] < 0.6)

    def resembles(self, look: Look) -> bool:
        apart = dist(self.grounds[0], look.ground)
        if not self.ink or not look.ink:
            return self.ink is look.ink and apart < _SAME_PLAIN_GROUND
        return (
            apart < _SAME_INKED_GROUND
            and dist(self.grounds[0][:3], look.ground[:3]) < _SAME_FACE
            and dist(self.ink.colour, look.ink.colour) < _SAME_COLOUR
            and dist(self.ink.glyph, look.ink.glyph) < _SAME_GLYPH
        )


def cluster_tiles(tiles: list[Tile]) -> Steps[list[Cluster]]:
    """Return the clusters, largest first."""
    seen: dict[Tile, _Sighting] = {}
    for cell, tile in enumerate(tiles):
        if tile not in seen:
            look = look_at(tile)
            seen[tile] = _Sighting(look, shape_odds(look.ink) if look.ink else {})
        if cell % 4 == 0:
            yield 0.9 * cell / len(tiles)
    sightings = _without_noise([seen[tile] for tile in tiles])
    plain: list[Cluster] = []
    inked: list[Cluster] = []
    for cell, (look, odds) in enumerate(sightings):
        cluster = _home(inked if look.ink else plain, look, odds)
        cluster.cells.append(cell)
        cluster.grounds.append(look.ground)
        cluster.odds.append(odds)
        if cell % 16 == 0:
            yield 0.9 + 0.1 * cell / len(tiles)
    yield 1.0
    return sorted(plain + inked, key=lambda cluster: -len(cluster.cells))


def join_touching(clusters: list[Cluster], grid: Grid) -> list[list[Cluster]]:
    """Group the plain clusters that mingle, and leave each inked one by itself.

    A blank never touches a covered cell, so plain cells that touch are of one kind. That sees
    through chequers, gradients and a hovered cell. One stray contact does not join large clusters.
    """
    plain = {cell: each for each in clusters if not each.ink for cell in each.cells}
    contacts = Counter(
        (cluster, other)
        for cell, cluster in plain.items()
        for other in dict.fromkeys(map(plain.get, grid.neighbours(cell)))
        if other and other is not cluster
    )
    groups = {cluster: [cluster] for cluster in clusters}
    for (cluster, other), count in contacts.items():
        if groups[cluster] is not groups[other] and count >= min(6, len(cluster.cells) / 3):
            joined = groups[cluster] + groups[other]
            groups.update(dict.fromkeys(joined, joined))
    return list({id(group): group for group in groups.values()}.values())


def strangers(clusters: list[Cluster]) -> list[Cluster]:
    """Return those that no gradient links to the main ones, of which a chequer has two."""
    most = max((len(each.cells) for each in clusters), default=0)
    usual = [each for each in clusters if 2 * len(each.cells) > most]
    rest = [each for each in clusters if each not in usual]
    for known in usual:
        near = [each for each in rest if dist(each.ground[:3], known.ground[:3]) < _OTHER_FACE]
        rest = [each for each in rest if each not in near]
        usual.extend(near)
    return rest


def _without_noise(sightings: list[_Sighting]) -> list[_Sighting]:
    """Drop the ink that is only noise, or a pattern that covered cells all have."""
    inks = [(look.ink.contrast, odds) for look, odds in sightings if look.ink]
    usual = median([contrast for contrast, odds in inks if _digit_odds(odds) > 0.9] or [0])
    shapeless = [contrast for contrast, odds in inks if odds[HIDDEN] > 0.5]
    pattern = 1.4 * median(shapeless) if len(shapeless) > len(sightings) / 5 else 0

    def is_noise(contrast: int, odds: dict[int, float]) -> bool:
        if contrast < _FAINT_INK:
            return contrast < usual / 5 or _digit_odds(odds) < 0.7
        if contrast < usual * 0.3:
            return max(odds.values()) - odds[HIDDEN] < 0.9
        return contrast < max(_WEAK_INK, pattern) and max(odds.values()) - odds[HIDDEN] < 0.5

    def cleaned(look: Look, odds: dict[int, float]) -> _Sighting:
        if not look.ink or not is_noise(look.ink.contrast, odds):
            return _Sighting(look, odds)
        # A strong pattern becomes part of the ground, as it may be all that tells cover from blank.
        strength = pattern if look.ink.contrast > _WEAK_INK else 0
        return _Sighting(Look((*look.ground[:-1], strength), None), {})

    return [cleaned(*sighting) for sighting in sightings]


def _digit_odds(odds: dict[int, float]) -> float:
    return sum(odds[digit] for digit in range(1, 9))


def _home(clusters: list[Cluster], look: Look, odds: dict[int, float]) -> Cluster:
    """Find the cluster that this cell belongs to, or add a new one."""
    candidates = [
        each
        for each in clusters[:_MOST_COMPARED]
        if each.resembles(look)
        and (not odds or each.shape == _likeliest(odds) or _is_twin(each, look, odds))
    ]
    if candidates:
        return min(candidates, key=lambda each: dist(each.grounds[0], look.ground))
    clusters.append(Cluster(look.ink))
    return clusters[-1]


def _is_twin(cluster: Cluster, look: Look, odds: dict[int, float]) -> bool:
    """The guess at an unknown shape changes with a pixel, so it must not part like cells."""
    if (
        not cluster.ink
        or not look.ink
        or max(_digit_odds(odds), _digit_odds(cluster.odds[0])) > 0.9
    ):
        return False
    return dist(cluster.ink.glyph, look.ink.glyph) < _TWIN_GLYPH


def _likeliest(odds: dict[int, float]) -> int:
    return max(odds, key=odds.__getitem__)

"""Reads the position in a screenshot of any Minesweeper. docs/pictures.md explains the method."""

from math import dist
from typing import NamedTuple, TypeVar

from game.errors import InputError
from game.features.analyse.picture.clusters import cluster_tiles
from game.features.analyse.picture.evidence import Group, by_looks, weigh
from game.features.analyse.picture.finder import Frame, find_frames
from game.features.analyse.picture.fit import Rules
from game.features.analyse.picture.image import Image
from game.features.analyse.picture.naming import Naming, name_groups
from game.features.analyse.picture.tiles import cut_tiles
from game.rules.grid import Grid
from game.rules.partial import PartialPosition
from game.rules.position import EXPLODED, MINE
from game.steps import Steps
from game.text import _

T = TypeVar("T")

_HOPELESS = 0.5
_SAME_COLOUR = 70


class Reading(NamedTuple):
    frame: Frame
    position: PartialPosition
    clusters: tuple[int, ...]
    """For each cell, an id that it shares with the cells that look like it."""
    doubts: dict[int, tuple[int, ...]]
    """The values that each doubtful cell might have, likeliest first."""
    finished: bool
    """Whether mines are on show."""


class _Attempt(NamedTuple):
    reading: Reading
    trouble: float
    """The share of cells that break the rules or look like nothing known."""


def read_picture(image: Image, frame: Frame | None = None) -> Steps[Reading]:
    """Read the board in this frame, or find one. Raises `InputError` if there is no board."""
    if frame:
        return (yield from _read(image, frame)).reading
    frames = yield from _between(0, 0.5, find_frames(image))
    best, start = None, 0.5
    for candidate in frames:
        end = start + (1 - start) * 0.7
        attempt = yield from _between(start, end, _read(image, candidate))
        start = end
        # The finder's order counts for a lot, as a part of a board can also read cleanly.
        if not best or attempt.trouble < best.trouble / 3:
            best = attempt
        if not best.trouble:
            break
    if not best or best.trouble > _HOPELESS:
        raise InputError(
            _("No board was found in this picture. Try a screenshot that shows the cells clearly.")
        )
    return best.reading


def _read(image: Image, frame: Frame) -> Steps[_Attempt]:
    grid = Grid(frame.columns, frame.rows)
    rules = Rules(grid, frame.cut)
    tiles = yield from _between(0, 0.3, cut_tiles(image, frame))
    clusters = yield from _between(0.3, 0.8, cluster_tiles(tiles))
    groups = weigh(clusters, rules)
    # A scrolled board can end under a toolbar, where only its numbers show that it goes on.
    if unseen := rules.sides_cut(by_looks(groups)):
        frame = frame._replace(cut="".join(side for side in "trbl" if side in frame.cut + unseen))
        rules = Rules(grid, frame.cut)
    naming = yield from _between(0.8, 1, name_groups(groups, rules))
    reading = Reading(
        frame,
        PartialPosition(grid, naming.cells, None, frame.cut),
        _look_alikes(groups, naming),
        naming.doubts,
        finished=MINE in naming.cells or EXPLODED in naming.cells,
    )
    odd = sum(len(each.cells) for each in clusters if len(each.cells) < 3 and each.is_odd)
    return _Attempt(reading, (naming.broken + odd + 2 * len(unseen)) / grid.size)


def _look_alikes(groups: list[Group], naming: Naming) -> tuple[int, ...]:
    """Number the groups, joining those that only blur or a chequer kept apart."""
    ids = [0] * len(naming.cells)
    kinds: dict[tuple[int, ...], list[tuple[int, tuple[float, ...]]]] = {}
    for number, group in enumerate(groups):
        first, ink = group.cells[0], group.clusters[0].ink
        colour = ink.colour if ink else (0, 0, 0)
        peers = kinds.setdefault((naming.cells[first], *naming.doubts.get(first, ())), [])
        peers.append((number, colour))
        shared = next(peer for peer, other in peers if dist(colour, other) < _SAME_COLOUR)
        for cell in group.cells:
            ids[cell] = shared
    return tuple(ids)


def _between(start: float, end: float, work: Steps[T]) -> Steps[T]:
    """Run the work as one stretch of a longer task's progress."""
    try:
        while True:
            yield start + (end - start) * next(work)
    except StopIteration as finished:
        answer: T = finished.value
        return answer

"""Reads the position in a screenshot of any Minesweeper. docs/pictures.md explains the method."""

from math import dist
from typing import NamedTuple, TypeVar

from game.errors import InputError
from game.features.analyse.picture.clusters import Cluster, cluster_tiles
from game.features.analyse.picture.deduction import deduce
from game.features.analyse.picture.evidence import DIGITS, Group, by_looks, weigh
from game.features.analyse.picture.finder import Frame, find_frames
from game.features.analyse.picture.fit import Rules
from game.features.analyse.picture.fringe import trimmed, widened
from game.features.analyse.picture.image import Image
from game.features.analyse.picture.naming import Naming, name_groups
from game.features.analyse.picture.tiles import cut_tiles
from game.rules.grid import Grid
from game.rules.partial import PartialPosition
from game.rules.position import EXPLODED, MINE
from game.steps import Steps
from game.text import _

T = TypeVar("T")

_SLIGHT, _HOPELESS = 0.01, 0.5
_SMALLEST_UNTOUCHED = 5
_UNEVEN = 50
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
    values: dict[Cluster, int]
    trouble: float
    """The share of cells that break the rules or look like nothing known."""


def read_picture(image: Image, frame: Frame | None = None) -> Steps[Reading]:
    """Read the board in this frame, or find one. Raises `InputError` if there is no board."""
    if frame:
        return (yield from _read(image, frame)).reading
    frames = yield from _between(0, 0.5, find_frames(image))
    yield 0.5
    best, start = None, 0.5
    for candidate in frames:
        end = start + (1 - start) * 0.7
        attempt = yield from _between(start, end, _read_refitted(image, candidate))
        start = end
        if not best or _beats(attempt, best):
            best = attempt
        if not best.trouble:
            break
    if not best or best.trouble > _HOPELESS:
        raise InputError(
            _("No board was found in this picture. Try a screenshot that shows the cells clearly.")
        )
    return best.reading


def _beats(later: _Attempt, earlier: _Attempt) -> bool:
    """The finder's order counts for a lot, as a part of a board can also read cleanly."""
    if earlier.trouble > _HOPELESS:
        return later.trouble < earlier.trouble
    is_large = 2 * later.reading.position.grid.size > earlier.reading.position.grid.size
    return is_large and later.trouble < earlier.trouble / 3


def _read_refitted(image: Image, frame: Frame) -> Steps[_Attempt]:
    attempt = yield from _between(0, 0.8, _read(image, frame))
    if attempt.trouble > _HOPELESS:
        return attempt
    better = trimmed(frame, attempt.values)
    if better == frame:
        better = yield from _between(0.8, 0.8, widened(image, frame, attempt.values))
    if better == frame:
        return attempt
    second = yield from _between(0.8, 1, _read(image, better))
    return second if second.trouble <= attempt.trouble + _SLIGHT else attempt


def _read(image: Image, frame: Frame) -> Steps[_Attempt]:
    grid = Grid(frame.columns, frame.rows)
    rules = Rules(grid, frame.cut)
    tiles = yield from _between(0, 0.3, cut_tiles(image, frame))
    clusters = yield from _between(0.3, 0.8, cluster_tiles(tiles))
    groups = yield from _between(0.8, 0.8, weigh(clusters, rules))
    # A scrolled board can end under a toolbar, where only its numbers show that it goes on.
    whole = frame
    if unseen := rules.sides_cut(by_looks(groups)):
        frame = frame._replace(cut="".join(side for side in "trbl" if side in frame.cut + unseen))
        rules = Rules(grid, frame.cut)
    naming = yield from _between(0.8, 0.9, name_groups(groups, rules))
    odd = sum(len(each.cells) for each in clusters if len(each.cells) < 3 and each.is_odd)
    if len(naming.doubts) == grid.size and (deduced := deduce(clusters, grid)):
        second = yield from _between(0.9, 1, name_groups(deduced, Rules(grid, whole.cut)))
        if not second.broken and len(second.doubts) < grid.size:
            groups, naming, frame, unseen = deduced, second, whole, ""
    reading = Reading(
        frame,
        PartialPosition(grid, naming.cells, None, frame.cut),
        _look_alikes(groups, naming),
        naming.doubts,
        finished=MINE in naming.cells or EXPLODED in naming.cells,
    )
    values = {each: naming.cells[each.cells[0]] for each in clusters}
    trouble = (naming.broken + odd + 2 * len(unseen)) / grid.size
    if set(naming.cells).isdisjoint(DIGITS):
        trouble += _SLIGHT + _unevenness(clusters, grid)
    return _Attempt(reading, values, trouble)


def _unevenness(clusters: list[Cluster], grid: Grid) -> float:
    """With no numbers, only a wide field of even cells is a board. Rows of icons are not."""
    if min(grid.width, grid.height) < _SMALLEST_UNTOUCHED:
        return 1
    grounds = {cell: each.ground for each in clusters for cell in each.cells}
    steps = sum(dist(grounds[cell - 1], grounds[cell]) > _UNEVEN for cell in range(1, grid.size))
    return 2 * steps / grid.size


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

"""Says what each level should be like, before any board is tried."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from game.features.learn.path.chapters import CHAPTERS
from game.rules import Board
from game.solver.proofs.patterns import Pattern


class Plan(NamedTuple):
    """A chapter's levels. Each pair of figures runs from its first level to its last."""

    levels: int
    sizes: str
    percent_mines: tuple[int, int]
    stalls: tuple[int, int]
    depth: tuple[int, int]
    """The most clues that one step may read. 5 stands for any more than four."""
    featured: tuple[Pattern, ...]
    """The levels take these in turn, so that neighbours differ."""


_ONE_TWOS = Pattern.ONE_TWO, Pattern.ONE_TWO_ONE, Pattern.ONE_TWO_OPEN, Pattern.ONE_TWO_TWO_ONE
_REDUCED = (
    Pattern.ONE_ONE_REDUCED,
    Pattern.ONE_TWO_REDUCED,
    Pattern.ONE_TWO_ONE_REDUCED,
    Pattern.ONE_TWO_TWO_ONE_REDUCED,
)
_THREES = Pattern.ONE_THREE_ONE, Pattern.BETWEEN, Pattern.TWO_TWO_TWO
_COUNTS = Pattern.COUNT_INTERIOR, Pattern.COUNT_FRONTIER
PLANS = {
    "first-steps": Plan(
        12, "4x5 5x5 5x6 5x6 6x6 6x7", (18, 18), (3, 7), (1, 1), (Pattern.ALL_MINES,)
    ),
    "one-one": Plan(
        16, "6x7 6x8 7x8", (16, 16), (3, 5), (2, 2), (Pattern.ONE_ONE, Pattern.ONE_ONE_PLUS)
    ),
    "one-two": Plan(18, "6x8 7x8 7x9", (18, 19), (3, 5), (2, 2), _ONE_TWOS),
    "disguises": Plan(16, "7x8 7x9 8x9", (19, 20), (3, 6), (2, 2), _REDUCED),
    "big-numbers": Plan(16, "7x9 8x9 8x10", (21, 23), (3, 5), (2, 2), (Pattern.ONE_TWO_PLUS,)),
    "holes": Plan(16, "8x9 8x10 8x11", (20, 21), (3, 6), (2, 2), (Pattern.HOLE, Pattern.TRIANGLE)),
    "three-numbers": Plan(16, "8x10 8x11 9x11", (20, 21), (3, 4), (3, 3), _THREES),
    "chains": Plan(16, "8x11 9x11 9x12", (21, 22), (3, 5), (4, 4), (Pattern.CHAIN, Pattern.T)),
    "last-mines": Plan(14, "9x11 9x12 10x12", (21, 22), (1, 1), (4, 4), _COUNTS),
    "evil": Plan(20, "9x12 10x12 10x13 10x14", (21, 24), (1, 3), (5, 5), (Pattern.SUPPOSITION,)),
}


_UP_TO_THREE = (1, 3, 4), (1, 3, 6), (2, 2, 3), (2, 3, 5), (3, 1, 2), (3, 2, 3)
_UP_TO_TWO = (1, 3, 4), (1, 3, 6), (2, 2, 2), (2, 2, 3), (2, 3, 4), (2, 4, 5)
"""Hexagons share so few cells that small boards hardly ever need three clues at once."""


class ShapePlan(NamedTuple):
    """The levels of a chapter on another shape."""

    shape: str
    sizes: str
    percent_mines: tuple[int, int]
    last_outline: str
    steps: tuple[tuple[int, int, int], ...] = _UP_TO_THREE
    """The depth of each level, and its least and best number of stalls."""


SHAPE_PLANS = {
    "hexagons": ShapePlan("hex", "5x6 6x7 7x8 7x10 8x10 10x13", (17, 24), "heart", _UP_TO_TWO),
    "triangles": ShapePlan("triangle", "7x5 9x6 9x7 11x7 11x8 13x10", (13, 18), "heart"),
    "wrap-around": ShapePlan("wrap", "5x6 6x7 6x8 7x9 7x10 9x11", (14, 20), "ring"),
    "pentagons": ShapePlan("cairo", "5x6 6x7 7x8 8x9 8x11 10x12", (17, 22), "island"),
}
_AT_DEPTH = Pattern.ALL_MINES, Pattern.ONE_ONE, Pattern.CHAIN
"""On these boards, `Player` has one name for all that one clue decides, or two, or three."""
_STARTS = (0.5, 0.5), (0, 0), (1, 0.7), (0.5, 0), (0, 1), (0.7, 0.3), (0.5, 1)
"""Where the levels start, in turn, as shares of the width and the height."""


class Brief(NamedTuple):
    id: str
    board: Board
    start: int
    earlier: frozenset[Pattern]
    own: frozenset[Pattern]
    featured: Pattern
    depth: int
    least_stalls: int
    best_stalls: int


def briefs(chapter: str) -> Iterator[Brief]:
    return _shape_briefs(chapter) if chapter in SHAPE_PLANS else _square_briefs(chapter)


def _shape_briefs(chapter: str) -> Iterator[Brief]:
    plan = SHAPE_PLANS[chapter]
    last = len(plan.steps) - 1
    for index, size in enumerate(plan.sizes.split()):
        width, height = map(int, size.split("x"))
        board = Board(width, height, 0, plan.shape, plan.last_outline if index == last else "")
        mines = round(board.cells * _between(plan.percent_mines, index / last) / 100)
        grid, (depth, least_stalls, best_stalls) = board.grid(), plan.steps[index]
        # The start is well inside the board, so that the opening shows how the cells meet.
        most = max(map(len, grid.steps))
        inside = [cell for cell, steps in enumerate(grid.steps) if len(steps) == most]
        yield Brief(
            id=f"{chapter}-{index + 1}",
            board=board._replace(mines=mines),
            start=Random(f"{chapter}-{index + 1}").choice(inside),
            earlier=frozenset(_AT_DEPTH[: depth - 1]),
            own=frozenset([_AT_DEPTH[depth - 1]]),
            featured=_AT_DEPTH[depth - 1],
            depth=depth,
            least_stalls=least_stalls,
            best_stalls=best_stalls,
        )


def _square_briefs(chapter: str) -> Iterator[Brief]:
    plan, order = PLANS[chapter], list(CHAPTERS)
    earlier = {each for name in order[: order.index(chapter)] for each in CHAPTERS[name].patterns}
    sizes = plan.sizes.split()
    for index in range(plan.levels):
        along = index / (plan.levels - 1)
        width, height = map(int, sizes[index * len(sizes) // plan.levels].split("x"))
        mines = round(width * height * _between(plan.percent_mines, along) / 100)
        across, down = _STARTS[(index + order.index(chapter) + 1) % len(_STARTS)]
        yield Brief(
            id=f"{chapter}-{index + 1}",
            board=Board(width, height, mines),
            start=round(down * (height - 1)) * width + round(across * (width - 1)),
            earlier=frozenset(earlier),
            own=frozenset(CHAPTERS[chapter].patterns),
            featured=plan.featured[index % len(plan.featured)],
            depth=round(_between(plan.depth, along)),
            least_stalls=plan.stalls[0],
            best_stalls=round(_between(plan.stalls, along)),
        )


def _between(ends: tuple[int, int], along: float) -> float:
    return ends[0] + along * (ends[1] - ends[0])

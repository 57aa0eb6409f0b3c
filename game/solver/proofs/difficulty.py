"""Scores how hard a proof is to follow, so that the prover can keep the easiest that it finds.

The weights are a judgement. They have not been fitted to players.
"""

from collections.abc import Sequence
from itertools import pairwise

from game.geometry.corners import pieces
from game.rules import Grid
from game.solver.proofs.proof import Group, Step, StepKind, groups_alive

MOST_ALIVE = 3

_PER_STEP = {
    StepKind.CLUE: 4,
    StepKind.BOUND: 2,
    StepKind.SHARE: 6,
    StepKind.COUNT: 8,
    StepKind.SUPPOSE: 10,
    StepKind.THEREFORE: 2,
}
_PER_GROUP_ALIVE = 2
_PER_INEXACT_GROUP = 2
_WITHOUT_A_NUMBER = 16
"""A step that compares two groups has nothing on the board itself to point at."""
_PER_EXTRA_PIECE = 2
_PER_SUPPOSITION_OPEN = 2
_CELLS_AT_A_GLANCE = 3
_NEARBY = 2


def difficulty(steps: Sequence[Step], grid: Grid) -> int:
    """Add up the steps, what has to be kept in mind at each, and how far the eye has to move."""
    alive = groups_alive(steps)
    score = depth = 0
    for step, groups in zip(steps, alive, strict=True):
        depth -= step.kind is StepKind.THEREFORE
        score += _PER_STEP[step.kind] + _PER_GROUP_ALIVE * len(groups)
        score += _WITHOUT_A_NUMBER * (step.kind is StepKind.SHARE and not step.clues)
        score += _PER_SUPPOSITION_OPEN * depth**2
        depth += step.kind is StepKind.SUPPOSE
    score += sum(_of_group(group, grid) for group in set[Group]().union(*alive))
    for before, after in pairwise(step.clues for step in steps if step.clues):
        score += max(min(grid.distance(a, b) for a in before for b in after) - _NEARBY, 0)
    return score


def most_alive(steps: Sequence[Step]) -> int:
    """Count the groups in view at the busiest step, apart from those that a count adds up."""
    added = {part for step in steps for part in step.parts}
    return max((len(set(groups) - added) for groups in groups_alive(steps)), default=0)


def _of_group(group: Group, grid: Grid) -> int:
    return (
        max(len(group.cells) - _CELLS_AT_A_GLANCE, 0)
        + _PER_INEXACT_GROUP * (group.least != group.most)
        + _PER_EXTRA_PIECE * (len(pieces(grid.tiling, map(grid.xy, group.cells))) - 1)
    )

"""Which milestones the player has, which is nearest, and which the last game has just reached.

Nothing is stored. A milestone is new only if the latest result made the difference, so neither an
old history nor an imported one is ever announced.
"""

from collections.abc import Callable
from typing import NamedTuple

from game.features.milestones.catalogue import DAILY, GROUPS, Group, Milestone
from game.features.milestones.feats import Feats
from game.features.milestones.goals import Progress
from game.stats.statistics import Statistics

_LEVELS = ("beginner", "intermediate", "expert")


class Standing(NamedTuple):
    group: Group
    milestone: Milestone
    progress: Progress


def standings(statistics: Statistics, zone: Callable[[int], int]) -> list[Standing]:
    feats = Feats(statistics, zone)
    return [Standing(group, it, it.goal(feats)) for group in GROUPS for it in group.milestones]


def nearest(all_of_them: list[Standing]) -> Standing | None:
    """The one to try for next. A level's first win has no figure, so it counts as half done."""
    return max(
        (each for each in all_of_them if not each.progress.reached),
        key=lambda each: 0.5 if each.milestone.id in _LEVELS else each.progress.share,
        default=None,
    )


def reached_by(game_id: str, statistics: Statistics, zone: Callable[[int], int]) -> list[Milestone]:
    """The milestones that this game reached, if it is the latest. The one to name comes first."""
    last = statistics.results[-1] if statistics.results else None
    if not (last and last.id == game_id and last.won):
        return []
    now, before = Feats(statistics, zone), Feats(statistics, zone, before_last=True)
    reached = [
        milestone
        for group in GROUPS
        if last.mode.date or group is not DAILY
        for milestone in reversed(group.milestones)
        if milestone.goal(now).reached and not milestone.goal(before).reached
    ]
    return sorted(reached, key=lambda milestone: milestone.id not in _LEVELS)

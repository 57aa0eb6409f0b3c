"""The kinds of goal that a milestone can set, and how far the player has come towards each."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from game.features.milestones.feats import Feats
from game.rules import Board
from game.stats.bests import Measure, Title, scores


class Unit(Enum):
    ONCE = auto()
    COUNT = auto()
    RUN = auto()
    TIME = auto()
    RATE = auto()
    EFFICIENCY = auto()


class Progress(NamedTuple):
    unit: Unit
    value: float
    """The count or the best so far. It is 0 if there is none."""
    target: float

    @property
    def reached(self) -> bool:
        if self.unit is Unit.TIME:
            return 0 < self.value < self.target
        return self.value >= self.target

    @property
    def share(self) -> float:
        """How near the goal is, from 0 to 1."""
        if self.reached or not self.value:
            return float(self.reached)
        ratio = min(self.value, self.target) / max(self.value, self.target)
        # Halving a time takes far more practice than doubling a count.
        return ratio if self.unit in (Unit.COUNT, Unit.RUN) else min(ratio**2, 0.99)


Goal: TypeAlias = Callable[[Feats], Progress]
_UNITS = {Measure.RATE: Unit.RATE, Measure.EFFICIENCY: Unit.EFFICIENCY}


def once(done: Callable[[Feats], object]) -> Goal:
    return lambda feats: Progress(Unit.ONCE, bool(done(feats)), 1)


def total(target: int, count: Callable[[Feats], int]) -> Goal:
    return lambda feats: Progress(Unit.COUNT, count(feats), target)


def in_a_row(target: int, longest: Callable[[Feats], int]) -> Goal:
    return lambda feats: Progress(Unit.RUN, longest(feats), target)


def under(seconds: int, board: Board) -> Goal:
    def progress(feats: Feats) -> Progress:
        win = feats.best(Title(Measure.TIME), [board])
        return Progress(Unit.TIME, max(win.time_ms, 1) if win else 0, seconds * 1000)

    return progress


def at_least(target: float, measure: Measure, *boards: Board) -> Goal:
    def progress(feats: Feats) -> Progress:
        win = feats.best(Title(measure), boards)
        return Progress(_UNITS[measure], scores(win)[measure] if win else 0, target)

    return progress


def without_flags(board: Board) -> Goal:
    return once(lambda feats: feats.best(Title(Measure.TIME, no_flags=True), [board]))

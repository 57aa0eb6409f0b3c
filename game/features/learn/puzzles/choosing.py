"""Chooses what a player meets next: which patterns, when a long puzzle, and which misses."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from game.features.learn.puzzles.ids import opening_position
from game.features.learn.puzzles.rating import Ladder
from game.features.learn.puzzles.recipes import RECIPES
from game.features.learn.puzzles.supply import Wish
from game.features.learn.syllabus import TOPICS
from game.runtime.clock import MINUTE_MS
from game.schema.stores import is_misdated
from game.solver.proofs.patterns import Pattern

LONG_EVERY = 4
MISSES_AT_A_TIME = 5
REST_MS, REST_PUZZLES = 10 * MINUTE_MS, 5
"""A miss returns after this long or this many other puzzles, once its answer has faded."""

_RULES = frozenset({Pattern.ALL_SAFE, Pattern.ALL_MINES})
_DOUBT = 1.5
"""This many deviations are taken off a rating, so that two easy puzzles prove nothing."""


class Standing(NamedTuple):
    rating: int
    proven: int
    """The rating that the player surely has."""
    rated: int
    """How many rated puzzles they have tried."""


def standing_of(ladder: Ladder) -> Standing:
    value, deviation, _volatility = ladder.rating
    return Standing(round(value), round(value - _DOUBT * deviation), len(ladder.rated))


def known_patterns(taught: Iterable[Pattern], proven: int) -> frozenset[Pattern]:
    """Return what was taught, and the lessons from the first on that this rating has outgrown."""
    known = {*_RULES, *taught}
    for topic in TOPICS.values():
        ratings = [recipe.least for recipe in RECIPES if recipe.pattern in topic.patterns]
        if min(ratings, default=0) > proven and not known.issuperset(topic.patterns):
            break
        known.update(topic.patterns)
    return frozenset(known)


def rated_wish(standing: Standing, taught: Iterable[Pattern]) -> Wish:
    long = (standing.rated + 1) % LONG_EVERY == 0
    return Wish(standing.rating, among=known_patterns(taught, standing.proven), long=long)


def due_misses(ladder: Ladder, now: int) -> list[str]:
    """List a few missed puzzles that have rested. The longest wait is first."""
    rested = (
        name
        for name, miss in ladder.missed.items()
        if now - miss.at >= REST_MS
        or ladder.count - miss.place >= REST_PUZZLES
        or is_misdated(miss.at, now)
    )
    return list(islice(filter(opening_position, rested), MISSES_AT_A_TIME))

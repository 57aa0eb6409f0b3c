"""The puzzles that the player has tried, newest first, a page at a time."""

from itertools import islice
from math import ceil
from typing import Literal, NamedTuple

from game.features.learn.puzzles.rating import Attempt, Ladder

PER_PAGE = 12


class Entry(NamedTuple):
    first: Attempt
    outcome: Literal["solved", "missed", "solved-later"]
    gain: int | None
    """How it changed the player's rating, or None if it was not rated."""


def page_count(ladder: Ladder) -> int:
    return max(ceil(len(ladder.first_attempts) / PER_PAGE), 1)


def entries(ladder: Ladder, page: int) -> list[Entry]:
    """Pages count from 0."""
    newest = reversed(ladder.first_attempts.values())
    return [_entry(ladder, each) for each in islice(newest, page * PER_PAGE, (page + 1) * PER_PAGE)]


def _entry(ladder: Ladder, first: Attempt) -> Entry:
    gain = ladder.gains.get(first.puzzle)
    if first.solved:
        return Entry(first, "solved", gain)
    return Entry(first, "missed" if first.puzzle in ladder.missed else "solved-later", gain)

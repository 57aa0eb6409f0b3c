"""Grades a layout by how many clues must be read together to clear it.

Groups of a given size always get stuck at the same position, whatever the order of play, so one
playthrough is enough.
"""

from collections.abc import Callable
from typing import NamedTuple

from game.rules.layout import Layout
from game.solver.dealing.groups import proved_by_any_pair, proved_by_group
from game.solver.dealing.playthrough import Playthrough
from game.solver.dealing.solvability import is_solvable, proved_by_clues
from game.solver.dealing.tiled_bitboard import bitboard_for
from game.steps import Steps

_ANY_SIZE = 10**6


class Grade(NamedTuple):
    stalls: int
    """Groups of up to this many clues cannot clear the board."""
    clears: int
    """Groups of up to this many clues can clear it."""


GRADES = {
    "easy": Grade(0, 1),
    "medium": Grade(1, 2),
    "hard": Grade(2, 4),
    "evil": Grade(4, _ANY_SIZE),
}


def grade_of(layout: Layout, start: int) -> Steps[str | None]:
    """Return the layout's grade, or None if it has none.

    It has none if it needs a guess, or if it needs more than pairs only in its last tenth.
    """
    bits = bitboard_for(layout.grid)
    return (yield from grade_by_playing(Playthrough(bits, bits.pack(layout.mined), start)))


def grade_by_playing(play: Playthrough) -> Steps[str | None]:
    earned = True
    for name in "easy", "medium", "hard":
        yield from play_on(play, GRADES[name].clears)
        if not (play.hidden_safe and play.hidden_mines):  # The total settles the rest.
            return name if earned else None
        earned = name == "easy" or a_tenth_is_undecided(play)
        if not earned and name == "medium":
            return None
    return "evil" if earned and (yield from is_solvable(play)) else None


def a_tenth_is_undecided(play: Playthrough) -> bool:
    return 10 * play.hidden.bit_count() >= play.bits.cells


def play_on(play: Playthrough, size: int, enough: Callable[[], bool] = bool) -> Steps[None]:
    """Play with groups of up to `size` clues, until they get stuck or `enough()` is true."""
    while True:
        yield from play.follow_single_clues()
        if not play.hidden_safe or enough():
            return
        if not (proved := (yield from next_step(play, size))):
            return
        play.settle(proved)
        yield play.progress


def next_step(play: Playthrough, size: int) -> Steps[int]:
    """Find cells that a group of up to `size` clues decides, once single clues are stuck."""
    if size == 1:
        return 0
    proved = play.proved_by_pairs()
    if not proved and play.bits.grid.plain:
        proved = proved_by_any_pair(play)
    if proved or size == 2:
        return proved
    provable = yield from proved_by_clues(play)
    if size == _ANY_SIZE:
        return provable or 0
    candidates = play.frontier() if provable is None else provable
    return (yield from proved_by_group(play, candidates, size))

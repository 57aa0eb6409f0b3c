"""Builds a game round a motif: a small picture of a pattern that seldom comes up in play.

In a motif, a digit or `o` is open, `F` is a flagged mine, `*` a covered mine and `.` a covered safe
cell. `#` is off the board, and `?` is left to chance. Spaces separate the rows.
"""

from collections.abc import Sequence
from functools import cache
from random import Random

from game.features.learn.pictures import orientations
from game.features.learn.puzzles.moments import any_of, random_mines, small_board
from game.solver.dealing.bitboard import without
from game.solver.dealing.groups import proved_by_any_pair
from game.solver.dealing.playthrough import Playthrough
from game.steps import finish

_DENSITY = 0.17
_OPEN = "012345678o"


def planted(picture: str, rng: Random) -> Playthrough | None:
    """Plant the motif and play everything outside it. Return None if that play solved the motif."""
    bits, rows = small_board(rng), tuple(rng.choice(orientations(picture)).split())
    lefts = _offsets(["".join(column) for column in zip(*rows, strict=True)], bits.grid.width)
    tops = _offsets(rows, bits.grid.height)
    if not (lefts and tops):
        return None
    corner = rng.choice(tops) * bits.stride + rng.choice(lefts)

    def cells(symbols: str) -> int:
        drawn = _drawn(rows, symbols, bits.stride)
        return drawn << corner if corner >= 0 else drawn >> -corner

    opened, covered = cells(_OPEN), cells("*.")
    mines = without(random_mines(bits, rng, _DENSITY), opened | covered) | cells("*F")
    zeros = without(bits.everything, bits.around(mines | covered))
    if not zeros:
        return None
    play = Playthrough(bits, mines, bits.unpack(any_of(zeros, rng)).index(1))
    play.settle(opened)
    while True:
        finish(play.follow_single_clues())
        if play.hidden & covered != covered:
            return None
        if not (elsewhere := without(proved_by_any_pair(play), covered)):
            return None if play.hidden & cells("F") else play
        play.settle(elsewhere)


def _offsets(lines: Sequence[str], room: int) -> range:
    """List where the first line can go, so that exactly the lines of `#` are off the board."""
    before, after = (not line.strip("#") for line in (lines[0], lines[-1]))
    last = room - len(lines) + after
    return range(max(-before, last if after else -1), min(last, -1 if before else last) + 1)


@cache
def _drawn(rows: tuple[str, ...], symbols: str, stride: int) -> int:
    return sum(
        1 << y * stride + x
        for y, row in enumerate(rows)
        for x, symbol in enumerate(row)
        if symbol in symbols
    )

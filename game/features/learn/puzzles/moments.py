"""Plays small boards perfectly, and pauses at the positions that could make a puzzle.

Only proven mines are flagged. Where nothing can be proven, it makes a lucky guess.
"""

from collections.abc import Iterator
from functools import cache
from random import Random

from game.rules import Grid, Position
from game.rules.layout import scatter
from game.rules.position import FLAG, HIDDEN
from game.solver.dealing.bitboard import Bitboard, singly, without
from game.solver.dealing.groups import proved_by_any_pair
from game.solver.dealing.playthrough import Playthrough
from game.steps import finish

_SIZES = ((6, 6), (7, 6), (7, 7), (8, 6), (8, 7), (8, 8))
"""Each fits a small phone, with cells that a finger can hit."""
_bitboard = cache(Bitboard)


def small_board(rng: Random) -> Bitboard:
    return _bitboard(_grid(*rng.choice(_SIZES)))


@cache
def _grid(width: int, height: int) -> Grid:
    return Grid(width, height)


def random_mines(bits: Bitboard, rng: Random, density: float) -> int:
    return bits.pack(scatter(round(bits.grid.size * density), bits.grid.size, rng))


def new_game(rng: Random, density: float) -> Playthrough:
    """Start a random game, with a first tap on a zero."""
    bits = small_board(rng)
    start = rng.randrange(bits.grid.size)
    mines = without(random_mines(bits, rng, density), bits.around(bits.only(start)))
    return Playthrough(bits, mines, start)


def before_flagging(play: Playthrough) -> Iterator[Playthrough]:
    """Yield the positions in which a mine must be flagged before anything more can open."""
    while True:
        while play.open_round_met_clues():
            pass
        yield play
        if not play.flag_round_full_clues()[1]:
            return


def before_opening(play: Playthrough) -> Iterator[Playthrough]:
    """Yield the positions just after the mines that single numbers prove have been flagged."""
    zeros = without(play.bits.everything, play.bits.around(play.mines))
    while True:
        while spread := play.bits.around(play.opened & zeros) & play.hidden_safe:
            play.settle(spread)
        play.flag_round_full_clues()
        yield play
        if not play.open_round_met_clues():
            return


def stalls(play: Playthrough, rng: Random, *, of_pairs: bool) -> Iterator[Playthrough]:
    """Yield the positions in which single numbers are stuck.

    With `of_pairs`, pairs of numbers must be stuck too. Without it, a pair must prove something.
    """
    while True:
        finish(play.follow_single_clues())
        if not play.hidden_safe:
            return
        proved = proved_by_any_pair(play)
        if of_pairs != bool(proved):
            yield play
        guesses = play.frontier() & play.hidden_safe or play.hidden_safe
        play.settle(proved or any_of(guesses, rng))


def any_of(cells: int, rng: Random) -> int:
    return rng.choice(list(singly(cells)))


def looks_played(play: Playthrough) -> bool:
    """Check that the open cells form one patch with an opening, and cover a third of the board."""
    bits, settled = play.bits, without(play.bits.everything, play.hidden)
    zeros = without(play.opened, bits.around(play.mines))
    if not zeros or 3 * settled.bit_count() < bits.grid.size:
        return False
    patch = next(singly(zeros))
    while (grown := bits.around(patch) & settled) != patch:
        patch = grown
    return patch == settled


def visible_position(play: Playthrough) -> Position:
    bits = play.bits
    layout = bits.layout(play.mines)
    cells = bytes(
        HIDDEN if hidden else FLAG if mined else number
        for hidden, mined, number in zip(
            bits.unpack(play.hidden), layout.mined, layout.numbers, strict=True
        )
    )
    return Position(bits.grid, layout.board.mines, cells)

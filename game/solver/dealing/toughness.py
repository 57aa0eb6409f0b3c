"""How tough a layout is: how often single clues run out on the way through it."""

from game.solver.dealing.playthrough import Playthrough, pair_ends
from game.solver.dealing.solvability import proved_by_search
from game.steps import Steps


def multi_clue_deductions(play: Playthrough, *, backwards: bool = False) -> Steps[int]:
    """Clear a solvable layout, making one deduction from several clues only when stuck.

    The count depends on which is made: the first in reading order, or else the last.
    """
    count = 0
    while True:
        yield from play.follow_single_clues()
        if not play.hidden_safe:
            return count
        count += 1
        if pairs := list(play.telling_pairs()):
            firsts, along, across = pairs[-1 if backwards else 0]
            first = 1 << firsts.bit_length() - 1 if backwards else firsts & -firsts
            before, after = pair_ends(first, along, across)
            play.settle(before | after)
        elif proved := (yield from proved_by_search(play)):
            play.settle(proved)
        else:
            return count
        yield play.progress

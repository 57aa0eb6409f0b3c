"""How tough a layout is: how often single clues run out on the way through it."""

from game.solver.playthrough import Playthrough, pair_ends
from game.solver.solvability import proved_by_search
from game.solver.steps import Steps


def multi_clue_deductions(play: Playthrough) -> Steps[int]:
    """Clear a solvable layout, making one deduction from several clues only when stuck."""
    count = 0
    while True:
        yield from play.follow_single_clues()
        if not play.hidden_safe:
            return count
        count += 1
        if pairs := next(play.telling_pairs(), None):
            firsts, along, across = pairs
            before, after = pair_ends(firsts & -firsts, along, across)
            play.settle(before | after)
        elif proved := (yield from proved_by_search(play)):
            play.settle(proved)
        else:
            return count
        yield play.progress

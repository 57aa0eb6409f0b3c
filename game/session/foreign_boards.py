"""Checks the claim, in another program's file, that a board can be solved without guessing."""

from game.formats.link import Link
from game.solver.dealing.bitboard import Bitboard
from game.solver.dealing.playthrough import Playthrough
from game.solver.dealing.solvability import is_solvable
from game.steps import Steps


def verified(link: Link) -> Steps[Link]:
    if not (link.foreign and link.no_guess and link.layout and link.start is not None):
        return link
    bits = Bitboard(link.layout.grid)
    solvable = yield from is_solvable(Playthrough(bits, bits.pack(link.layout.mined), link.start))
    return link._replace(no_guess=solvable)

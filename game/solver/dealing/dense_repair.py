"""Repairs a dense layout all along the frontier at once.

On a dense board most of the frontier is stuck or walled off at any time. `Repairer` waits until all
of it is stuck, and so would make many passes over the whole board for the one spot that still
moves.
"""

from game.solver.dealing.bitboard import without
from game.solver.dealing.repair import Repairer

_ROUNDS = 2
"""How many rounds of single-clue deductions are made before stuck cells are changed."""
_CHANGES_PER_BREACH = 2
"""How many times stuck cells are changed before walls of mines are opened up."""


class DenseRepairer(Repairer):
    def advance(self) -> bool:
        """Make some deductions, and repair wherever there were none, until no frontier is left."""
        bits = self.bits
        # Changing half of the stuck cells is quicker, but on a less crowded board makes it easier.
        halvings = 1 if self.crowded else 2
        for _ in range(_CHANGES_PER_BREACH):
            settled = self._deduce()
            if not (frontier := self.frontier()):
                return False
            self.flip(self.random_cells.thin(without(frontier, bits.vicinity(settled)), halvings))
            self.make_up_shortfall()
        self._breach_fresh_walls(without(bits.around(self.hidden), bits.vicinity(frontier)))
        self.make_up_shortfall()
        return True

    def make_up_shortfall(self) -> None:
        """Add the missing mines and a few spare ones, so this is not needed after every change."""
        if (shortfall := -self.surplus) > 0:
            spare = self.hidden_safe.bit_count() // 32
            self.flip(self.random_cells.sample(self.hidden_safe, shortfall + spare))

    def _deduce(self) -> int:
        """Make some deductions.

        Return the cells settled last, because more may follow from them.
        """
        if self.crowded:
            self.break_up_blanks()
        for _ in range(_ROUNDS):
            before = self.hidden
            self.flag_round_full_clues()
            if not self.open_round_met_clues():
                break
        self.settle(self.proved_by_pairs())
        return before ^ self.hidden

    def _breach_fresh_walls(self, shut_off: int) -> None:
        """Clear the groups of mines that were just flagged in these places."""
        around = self.bits.around
        room = self.safe_wanted - self.opened.bit_count()
        for age in reversed(range(len(self.flaggings))[-_ROUNDS * _CHANGES_PER_BREACH :]):
            clues, flagged = self.flaggings[age]
            if wall := shut_off & flagged:
                groups = around(around(wall) & clues) & flagged
                if (size := groups.bit_count()) <= room:
                    self.clear(age, groups)
                    room -= size
                    shut_off = without(shut_off, self.bits.vicinity(groups))

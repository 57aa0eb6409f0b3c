"""Plays a layout perfectly, to find out how far logic gets.

The dealer knows the layout, so it can tell what a clue proves without reading its number: a clue
settles its covered neighbours exactly when they are all safe or all mines.
"""

from collections.abc import Iterator

from game.solver.dealing.bitboard import Bitboard
from game.solver.dealing.tiled_bitboard import TiledBitboard
from game.steps import Steps


class Playthrough:
    def __init__(self, bits: Bitboard, mines: int, start: int) -> None:
        self.bits = bits
        self.opened = bits.only(start)
        self.hidden_mines = mines
        """Mines not yet proved to be mines."""
        self.hidden_safe = bits.everything ^ mines ^ self.opened
        """Safe cells not yet proved to be safe. The game is won when there are none."""

    @property
    def hidden(self) -> int:
        return self.hidden_mines | self.hidden_safe

    @property
    def mines(self) -> int:
        return self.bits.everything ^ self.opened ^ self.hidden_safe

    @property
    def progress(self) -> float:
        opened = self.opened.bit_count()
        return opened / (opened + self.hidden_safe.bit_count())

    def settle(self, cells: int) -> None:
        """Open or flag these cells, which have been proved."""
        safe = cells & self.hidden_safe
        self.opened |= safe
        self.hidden_safe ^= safe
        self.hidden_mines ^= cells & self.hidden_mines

    def flip(self, cells: int) -> None:
        """Swap mine for safe and safe for mine in these unproved cells."""
        self.hidden_mines ^= cells
        self.hidden_safe ^= cells

    def follow_single_clues(self) -> Steps[None]:
        """Go on until no clue proves anything by itself."""
        while True:
            for _ in range(self.bits.pace):
                self.flag_round_full_clues()
                if not self.open_round_met_clues():
                    return
            yield self.progress

    def flag_round_full_clues(self) -> tuple[int, int]:
        """Flag round each clue that has only mines left; return those clues and the new flags."""
        around, opened = self.bits.around, self.opened
        full = opened ^ (opened & around(self.hidden_safe))
        flagged = around(full) & self.hidden_mines
        self.hidden_mines ^= flagged
        return full, flagged

    def open_round_met_clues(self) -> int:
        """Open round each clue whose mines are all flagged; return the cells opened."""
        around, opened = self.bits.around, self.opened
        safe = around(opened ^ (opened & around(self.hidden_mines))) & self.hidden_safe
        self.opened = opened | safe
        self.hidden_safe ^= safe
        return safe

    def proved_by_pairs(self) -> int:
        """Find every cell that two clues side by side prove. Other tilings try every pair."""
        if isinstance(self.bits, TiledBitboard):
            return self.bits.proved_by_pairs(self.opened, self.hidden_mines, self.hidden_safe)
        proved = 0
        for firsts, along, across in self._deciding_pairs():
            before, after = _pair_ends(firsts, along, across)
            proved |= before | after
        return proved & self.hidden

    def _deciding_pairs(self) -> Iterator[tuple[int, int, int]]:
        """For rows, then columns: the first clue of each pair that proves something, and the axes.

        Two clues side by side share all their covered neighbours but a line of three at each
        end. Their difference settles both lines if one holds only mines and the other none.
        """
        opened, mines, safe = self.opened, self.hidden_mines, self.hidden_safe
        for along, across in (1, self.bits.stride), (self.bits.stride, 1):
            has_mine = mines | mines << across | mines >> across
            has_safe = safe | safe << across | safe >> across
            ends_mined = has_mine << along, has_mine >> 2 * along
            ends_safe = has_safe << along, has_safe >> 2 * along
            rising, falling = ends_safe[0] | ends_mined[1], ends_mined[0] | ends_safe[1]
            if firsts := opened & opened >> along & (rising ^ falling):
                yield firsts, along, across

    def frontier(self) -> int:
        """Return the unproved cells that touch a clue."""
        return self.bits.around(self.opened) & self.hidden


def _pair_ends(firsts: int, along: int, across: int) -> tuple[int, int]:
    """Return the three cells before and after each pair of clues that begins at `firsts`."""
    lines = firsts | firsts << across | firsts >> across
    return lines >> along, lines << 2 * along

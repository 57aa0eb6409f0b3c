"""Makes a random layout solvable by changing it just ahead of a player who is solving it.

A deduction from one clue, or from a pair, depends only on the cells that it settles. So a cell that
is still unproved can change without undoing anything, and the player never has to start again.

The layout never holds fewer mines than it should: a surplus can be taken away at the end, but
adding a mine would take away a clue.
"""

from random import Random

from game.solver.dealing.bitboard import Bitboard, RandomCells, without
from game.solver.dealing.playthrough import Playthrough
from game.steps import Steps

_MOST_FAILED_TRIMS = 60
_RECENT_FLAGGINGS = 128
"""How many rounds of flags are remembered for removing surplus mines.

Remembering all of them would take tens of megabytes on the largest board.
"""


class Repairer(Playthrough):
    uses_pairs = True

    def __init__(self, bits: Bitboard, mines: int, start: int, rng: Random) -> None:
        super().__init__(bits, mines, start)
        self.rng = rng
        self.random_cells = RandomCells(bits.length, rng)
        self.safe_wanted = bits.cells - mines.bit_count()
        self.flaggings: list[tuple[int, int]] = []
        """For each round of flags, the clues that were used and the mines that they proved."""
        self.crowded = 2 * self.safe_wanted < bits.cells
        self._review_at = 2 * _RECENT_FLAGGINGS

    @property
    def surplus(self) -> int:
        return self.safe_wanted - (self.opened | self.hidden_safe).bit_count()

    def repair(self) -> Steps[bool]:
        """Play to the end; return whether the number of mines came out right."""
        while self.hidden_safe:
            if len(self.flaggings) > self._review_at:
                yield from self._forget_old_flaggings()
            for _ in range(self.bits.pace // 4 + 1):
                if not self.advance():
                    break
            else:
                yield self.progress
                continue
            if frontier := self.frontier():
                self.unblock(frontier)
            else:
                yield from self._breach_walls()
            yield self.progress
        return (yield from self._trim())

    def advance(self) -> bool:
        """Make a round of deductions, if there are any."""
        if self.crowded:
            self.break_up_blanks()
        self.flag_round_full_clues()
        if self.open_round_met_clues():
            return True
        proved = self.proved_by_pairs()
        self.settle(proved)
        return bool(proved)

    def proved_by_pairs(self) -> int:
        return super().proved_by_pairs() if self.uses_pairs else 0

    def flag_round_full_clues(self) -> tuple[int, int]:
        clues, flagged = super().flag_round_full_clues()
        if flagged:
            self.flaggings.append((clues, flagged))
        return clues, flagged

    def unblock(self, frontier: int) -> None:
        """Change a scattering of frontier cells, whichever way keeps the mine count close."""
        mines = self.random_cells.thin(frontier & self.hidden_mines, 2)
        if 0 < mines.bit_count() <= self.surplus:
            self.flip(mines)
        else:
            self.flip(self.random_cells.thin(frontier & self.hidden_safe, 2))

    def make_up_shortfall(self) -> None:
        self.flip(self.random_cells.sample(self.hidden_safe, -self.surplus))

    def break_up_blanks(self) -> None:
        """Add mines to large openings, which repairs create but a dense random board rarely has."""
        # The first tap keeps its opening.
        if self.opened & (self.opened - 1):
            around = self.bits.around
            if spreading := around(without(self.opened, around(self.mines))) & self.hidden_safe:
                self.flip(self.random_cells.thin(spreading, 1))

    def _forget_old_flaggings(self) -> Steps[None]:
        """Forget the rounds of flags that can no longer be part of a wall round covered cells."""
        near_hidden, progress = self.bits.around(self.hidden), self.progress
        for age in reversed(range(len(self.flaggings) - _RECENT_FLAGGINGS)):
            if not near_hidden & self.flaggings[age][1]:
                del self.flaggings[age]
            if age % (64 * self.bits.pace) == 0:
                yield progress
        self._review_at = len(self.flaggings) + _RECENT_FLAGGINGS

    def _breach_walls(self) -> Steps[None]:
        """Open a way to the safe cells that flags have shut off, or else fill them with mines."""
        bits, progress = self.bits, self.progress
        room = self.safe_wanted - self.opened.bit_count()
        flags = self.mines ^ self.hidden_mines
        wall = flags & bits.around(self.hidden)
        breached = False
        for age in reversed(range(len(self.flaggings))):
            if spots := wall & self.flaggings[age][1]:
                group = self._group(age, spots)
                if (size := group.bit_count()) <= room:
                    self.clear(age, group)
                    room -= size
                    wall = without(wall, bits.around(bits.around(group)))
                    breached = True
                yield progress
            elif age % (16 * bits.pace) == 0:
                yield progress
        if breached:
            self.make_up_shortfall()
        else:
            self.flip(self.hidden_safe)

    def _trim(self) -> Steps[bool]:
        """Take away the surplus, a group of mines at a time."""
        failures = 0
        while (surplus := self.surplus) and self.flaggings and failures < _MOST_FAILED_TRIMS:
            age = self.rng.randrange(len(self.flaggings))
            group = self._group(age, self.flaggings[age][1])
            if 0 < group.bit_count() <= surplus:
                self.clear(age, group)
                failures = 0
            else:
                failures += 1
            yield 1.0
        return not surplus

    def _group(self, age: int, spots: int) -> int:
        """Return the mines that one clue next to `spots` proved all at once.

        If all of them become safe, the same clue proves that instead, and nothing else is lost.
        """
        clues, flagged = self.flaggings[age]
        clue = self.random_cells.sample(self.bits.around(spots) & clues, 1)
        return self.bits.around(clue) & flagged

    def clear(self, age: int, group: int) -> None:
        clues, flagged = self.flaggings[age]
        self.flaggings[age] = clues, flagged ^ group
        self.opened |= group

"""Makes a crux on any tiling, by changing covered cells just ahead of the player.

Whatever one clue or a pair has proved stays proved when covered cells change. So the search can
stall play at will, and try one frontier after another without starting again.
"""

from copy import copy
from random import Random

from game.solver.dealing.bitboard import Bitboard, RandomCells, singly, without
from game.solver.dealing.grading import Grade, a_tenth_is_undecided
from game.solver.dealing.groups import proved_by_group
from game.solver.dealing.playthrough import Playthrough
from game.solver.dealing.solvability import proved_by_clues
from game.steps import Steps

_MOST_ROUNDS = 3
_TRIES = 12
_PASSES = 12
"""How many passes over the clues may be spent on making play stall."""
_DISTANCES = 3, 3, 4, 4, 5, 5, 6, 7, 8, 10, 12
"""How many steps a headland may be from the cell that it faces."""
_TIPS = (2, 3), (3, 6)
"""The fewest and the most cells in a headland's tip: below Evil, and for Evil."""
_MOST_FLAGS = 6


class CruxSearch:
    """Each search takes a random layout at its start, and returns a crux or None.

    The crux may hold more or fewer mines than the layout did.
    """

    def __init__(self, grade: Grade, rng: Random, random_cells: RandomCells) -> None:
        self._grade = grade
        self._rng = rng
        self._sample, self._thin = random_cells.sample, random_cells.thin

    def along_the_frontier(self, play: Playthrough) -> Steps[Playthrough | None]:
        """Play a few rounds, and then try other mines along the frontier."""
        for _round in range(self._rng.randint(1, _MOST_ROUNDS)):
            play.flag_round_full_clues()
            play.open_round_met_clues()
        for _try in range(_TRIES):
            if (yield from self._stalls_at_a_crux(play)):
                return play
            # Stalling adds mines, so one fewer goes back than is taken.
            frontier = play.frontier()
            taken = self._thin(frontier & play.hidden_mines, 1)
            play.flip(taken | self._sample(frontier & play.hidden_safe, taken.bit_count() - 1))
        return None

    def round_a_headland(self, fresh: Playthrough) -> Steps[Playthrough | None]:
        """Let play flow round the tip of a wedge of covered cells.

        Where neighbours share few cells, as hexagons do, clues along a wall prove nothing together.
        They must stand on several sides of the same cells, which seldom happens by chance.
        """
        around, block = fresh.bits.around, fresh.bits.block
        apex, wedge = self._wedge(fresh)
        clear, laid = block(fresh.opened), fresh.mines
        for _try in range(_TRIES // 3 if apex else 0):
            yield 0.0
            tip, taken = 0, around(wedge ^ apex) | clear
            for _cell in range(self._rng.randint(*_TIPS[self._grade.stalls > 2])):
                tip |= self._sample(without(around(tip or apex), tip | taken), 1)
            covered, head = wedge | tip, apex | tip
            shore = without(around(head), covered | clear)
            # A clue with one covered cell would give it away, so a mine stands there instead.
            flags = sum(cell for cell in singly(shore) if (block(cell) & covered).bit_count() == 1)
            if flags.bit_count() > _MOST_FLAGS:
                continue
            # A small board needs most of its mines for the headland.
            others = self._sample(without(laid, covered | around(shore)), laid.bit_count() // 5)
            mines = laid & covered | flags | others
            reached = yield from _played_up_to(covered, mines, fresh)
            for _draw in range(0 if reached.hidden & shore else _TRIES // 3):
                play = copy(reached)
                play.flip(self._thin(head, 1))
                if (yield from self._stalls_at_a_crux(play)):
                    return play
        return None

    def _wedge(self, fresh: Playthrough) -> tuple[int, int]:
        """Return the apex and all the cells of a wedge that leaves the start clear, or zeros.

        It need not point at the start. From the middle of a small board, one that did would
        leave too little to solve.
        """
        bits = fresh.bits
        for _try in range(_TRIES):
            apex, wedge = self._wedge_facing(self._sample(bits.everything, 1), bits)
            if apex and not wedge & bits.block(fresh.opened) and 7 * wedge.bit_count() > bits.cells:
                return apex, wedge
        return 0, 0

    def _wedge_facing(self, origin: int, bits: Bitboard) -> tuple[int, int]:
        """Pick a cell. Return it, and all that lies behind it or well beyond it from `origin`."""
        around, near = bits.around, origin
        for _step in range(self._rng.choice(_DISTANCES) - 1):
            near = around(near)
        apex = wedge = self._sample(around(near) ^ near, 1)
        near = around(near)
        for _step in range(self._rng.randint(3, 4)):
            wedge |= without(around(wedge), near)
            near = around(near)
        return apex, wedge | bits.everything ^ near

    def _stalls_at_a_crux(self, play: Playthrough) -> Steps[bool]:
        yield 0.0
        return self._stall(play) and not is_late(play) and (yield from self._is_crux(play))

    def _stall(self, play: Playthrough) -> bool:
        """Change cells until single clues prove nothing, nor pairs if the grade is above them.

        Return whether that worked.
        """
        bits = play.bits
        for _pass in range(_PASSES):
            one_sided = bits.around(play.hidden_mines) ^ bits.around(play.hidden_safe)
            if deciding := one_sided & play.opened:
                for clue in singly(deciding):
                    cells = bits.block(clue) & play.hidden
                    if cells.bit_count() == 1:
                        play.settle(cells)
                    elif cells & play.hidden_mines in (0, cells):
                        play.flip(self._sample(cells, 1))
            elif self._grade.stalls > 1 and (proved := play.proved_by_pairs()):
                play.flip(self._sample(proved, 1))
            else:
                return True
        return False

    def _is_crux(self, play: Playthrough) -> Steps[bool]:
        stalls, clears = self._grade
        if stalls == 1:
            return bool(play.proved_by_pairs())
        if not (provable := (yield from proved_by_clues(play))):
            return False
        if stalls == 2:
            return bool((yield from proved_by_group(play, provable, clears)))
        return not (yield from proved_by_group(play, provable, stalls))


def _played_up_to(covered: int, mines: int, fresh: Playthrough) -> Steps[Playthrough]:
    """Play these mines from the start with single clues, leaving out any clue by `covered`."""
    play, safe = copy(fresh), fresh.hidden ^ mines
    # No clue can decide a cell that counts as both a mine and safe.
    play.hidden_mines, play.hidden_safe = mines | covered, safe | covered
    yield from play.follow_single_clues()
    play.hidden_mines &= mines
    play.hidden_safe &= safe
    return play


def is_late(play: Playthrough) -> bool:
    """Whether less than a tenth is left, of all the cells or of the safe ones."""
    return not a_tenth_is_undecided(play) or play.progress > 0.9

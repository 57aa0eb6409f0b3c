"""The bitboard for any tiling, with or without holes.

On squares, every cell has its neighbours at the same offsets, and the fast paths rely on that. This
module does the same jobs from the grid's own table of neighbours.
"""

from functools import cached_property, lru_cache

from game.geometry.wrap import WrapAround
from game.rules.grid import Grid
from game.solver.dealing.bitboard import Bitboard, singly, without

_FEW_WITNESSES = 4
"""When more cells than this could tell two cells apart, they are seldom all mines."""


class TiledBitboard(Bitboard):
    """Holes belong to no set, and nothing spills off the board."""

    def __init__(self, grid: Grid) -> None:
        super().__init__(grid)
        self.everything ^= sum(map(self.only, grid.holes))
        self.pace = self.pace // 4 + 1
        places = [cell + cell // grid.width for cell in range(grid.size)]
        alike: dict[tuple[int, ...], list[int]] = {}
        for cell, steps in enumerate(grid.steps):
            place = places[cell]
            shifts = tuple([places[cell + step] - place for step in steps])
            alike.setdefault(shifts, []).append(place)
        masks: dict[int, int] = {}
        self._blocks = [0] * (self.length + 1)
        """Each cell with its neighbours, filed under the cell's `bit_length`."""
        for shifts, found in alike.items():
            first, cells = found[0], 0
            block = sum(1 << first + shift for shift in (0, *shifts))
            for place in found:
                self._blocks[place + 1] = block << place - first
                cells |= 1 << place
            masks |= {shift: masks.get(shift, 0) | cells for shift in shifts if shift > 0}
        self._masks = list(masks.items())
        """Each step forwards, and the cells that have a neighbour there."""

    def around(self, cells: int) -> int:
        spread = cells
        for step, mask in self._masks:
            spread |= (cells & mask) << step | cells >> step & mask
        return spread

    def block(self, cells: int) -> int:
        return self._blocks[cells.bit_length()]

    def vicinity(self, cells: int) -> int:
        return self.around(self.around(self.around(cells)))

    def proved_by_pairs(self, opened: int, mines: int, safe: int) -> int:
        """Find every covered cell that two clues prove, and that neither proves alone.

        One clue's own cells must be all mines, so its partner touches all of its safe cells.
        """
        blocks, hidden, proved = self._blocks, mines | safe, 0
        clues = opened & self.around(mines) & self.around(safe)
        for clue in singly(clues):
            block = blocks[clue.bit_length()]
            shared = block & safe
            ends = blocks[shared.bit_length()] & blocks[(shared & -shared).bit_length()]
            partners = ends & clues ^ clue
            while partners:
                place = partners.bit_length()
                partners ^= 1 << place - 1
                other = blocks[place]
                own = block ^ other
                if not (own & shared or own & other & mines):
                    proved |= own
        return proved & hidden

    def has_coin_toss(self, mines: int, covered_safe: int) -> bool:
        """Look along the edges for a mine that can swap unseen with a safe cell beside it."""
        return any(
            witnesses & mines == witnesses and pair & mines and pair & covered_safe
            for pair, witnesses in self._lookalikes
        )

    @cached_property
    def _lookalikes(self) -> list[tuple[int, int]]:
        """Pairs of neighbours, each with the few cells that touch only one of the two."""
        most = max(map(int.bit_count, self._blocks))
        found = {}
        for cell in singly(self.everything):
            if (block := self.block(cell)).bit_count() < most:
                for other in singly(without(block, cell)):
                    if (witnesses := block ^ self.block(other)).bit_count() <= _FEW_WITNESSES:
                        found[cell | other] = witnesses
        return list(found.items())


class _WrappedBitboard(TiledBitboard):
    """Wrap-around has many steps across its seams, so spreading by rows and columns is quicker."""

    def __init__(self, grid: Grid) -> None:
        super().__init__(grid)
        self._first_column = sum(1 << place for place in range(0, self.length, self.stride))
        self._to_last_column, self._to_last_row = grid.width - 1, self.length - self.stride

    def around(self, cells: int) -> int:
        first, across, down = self._first_column, self._to_last_column, self._to_last_row
        cells |= cells << 1 | cells >> 1 | (cells & first) << across | cells >> across & first
        cells |= cells << self.stride | cells >> self.stride | cells << down | cells >> down
        return cells & self.everything


@lru_cache(maxsize=2)
def _tiled(grid: Grid) -> TiledBitboard:
    return (_WrappedBitboard if isinstance(grid.tiling, WrapAround) else TiledBitboard)(grid)


def bitboard_for(grid: Grid) -> Bitboard:
    return Bitboard(grid) if grid.plain else _tiled(grid)

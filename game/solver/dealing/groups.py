"""Finds the cells that a small group of clues proves, on a layout that the dealer knows."""

from functools import cache

from game.solver.dealing.bitboard import singly, without
from game.solver.dealing.playthrough import Playthrough
from game.steps import Steps

_AROUND = [(x, y) for y in (-1, 0, 1) for x in (-1, 0, 1)]
_PARTNERS = [(x, y) for y in range(3) for x in range(-2, 3) if (y, x) > (0, 0)]
"""Where a later clue can stand, if it is to share a cell with one at (0, 0)."""
_REACH = 2
"""The most rows that can lie between one clue's cells and those of a clue linked to it."""


def proved_by_any_pair(play: Playthrough) -> int:
    """Every square that two clues prove, side by side or not, once single clues have stalled.

    A pair proves something only if one clue's own cells are all mines and the other's all safe.
    """
    margin, shapes = _pair_shapes(play.bits.stride)
    mines, safe = play.hidden_mines << margin, play.hidden_safe << margin
    clues = play.opened & play.bits.around(play.hidden)
    proved = 0
    for apart, first_own, second_own in shapes:
        rising = falling = 0
        for offset in first_own:
            rising |= safe >> offset
            falling |= mines >> offset
        for offset in second_own:
            rising |= mines >> offset
            falling |= safe >> offset
        if firsts := clues & clues >> apart & (rising ^ falling):
            for offset in first_own + second_own:
                proved |= firsts << offset
    return proved >> margin & play.hidden


@cache
def _pair_shapes(stride: int) -> tuple[int, list[tuple[int, list[int], list[int]]]]:
    """Return a margin for shifts, and the shape of each possible pair of clues.

    A shape is the offset between the two clues, and the offsets of the cells that only the first
    touches and that only the second touches.
    """
    margin = 3 * (stride + 1)  # So that no shift is negative.
    block = {margin + x + y * stride for x, y in _AROUND}
    shapes = []
    for x, y in _PARTNERS:
        apart = x + y * stride
        other = {offset + apart for offset in block}
        clues = {margin, margin + apart}
        shapes.append((apart, [*block - other - clues], [*other - block - clues]))
    return margin, shapes


def proved_by_group(play: Playthrough, candidates: int, size: int) -> Steps[int]:
    """Return the first candidate that some group of up to `size` clues decides, or else 0."""
    progress = play.progress
    for cell in singly(candidates):
        if (yield from _Neighbourhood(play, cell, size).decides(progress)):
            return cell
    return 0


class _Neighbourhood:
    """The rows round one cell, in which a proof of that cell is looked for.

    A *rival* is a set of cells, this one included, that could all be flipped between mine and safe
    without changing the numbers of a group. A group proves the cell if it has no rival.
    """

    def __init__(self, play: Playthrough, cell: int, size: int) -> None:
        bits = play.bits
        # Only squares look the same from every cell, so other boards are kept whole.
        span = (_REACH * size + 2) * (bits.stride + 1) if bits.grid.plain else bits.length
        first = max(0, cell.bit_length() - span)
        window = (1 << 2 * span) - 1
        self._around, self._block = bits.around, bits.block
        self._size = size
        self._cell = cell >> first
        self._opened = play.opened >> first & window
        self._mines = play.hidden_mines >> first & window
        self._safe = play.hidden_safe >> first & window

    def decides(self, progress: float) -> Steps[bool]:
        """Grow groups one clue at a time, always adding a clue that rules out the last rival."""
        around, hidden = self._around, self._mines | self._safe
        groups: list[frozenset[int]] = [frozenset()]
        seen = set(groups)
        for tried, group in enumerate(groups, 1):
            if not (rival := self._rival(group, self._cell, self._cell)):
                return True
            if len(group) < self._size:
                for clue in singly(around(rival) & self._opened):
                    cells = self._block(clue) & hidden
                    if self._excess(rival & cells) and (grown := group | {cells}) not in seen:
                        seen.add(grown)
                        groups.append(grown)
            if tried % 8 == 0:
                yield progress
        return False

    def _rival(self, group: frozenset[int], flipped: int, fixed: int) -> int:
        """Flip more cells until each clue of the group has its number again.

        Return 0 if none do.
        """
        for cells in group:
            if excess := self._excess(flipped & cells):
                amends = cells & (self._mines if excess > 0 else self._safe)
                for cell in singly(without(amends, fixed)):
                    fixed |= cell
                    if rival := self._rival(group, flipped | cell, fixed):
                        return rival
                return 0
        return flipped

    def _excess(self, flipped: int) -> int:
        return (flipped & self._safe).bit_count() - (flipped & self._mines).bit_count()

"""Finds the guess that wins most often, by playing out every layout that is left.

A set of layouts is an integer with a bit for each. A cell is *dead* if it shows the same number in
every layout in which it is safe, and *live* otherwise.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules import Grid
from game.solver.effort import Effort
from game.solver.guessing.arrangements import Mines, TooMuchWorkError
from game.steps import Steps


class _Cell(NamedTuple):
    safe: int
    """The layouts in which this cell is safe."""
    showing: list[int]
    """Those layouts, split by the number that the cell would show."""


class _Stuck:
    """A set of layouts that no safe cell tells apart, so that the player has to guess."""

    __slots__ = ("exact", "layouts", "live", "wins")

    def __init__(self, layouts: int, live: list[_Cell], wins: int) -> None:
        self.layouts = layouts
        self.live = live
        self.wins = wins
        """How many of them the best play wins. This is only an upper bound until `exact` is set."""
        self.exact = not live


def best_of(
    grid: Grid, cells: Sequence[int], layouts: Sequence[Mines], cap: int, effort: Effort
) -> Steps[tuple[int, int]]:
    """Return the best cell to open and how many layouts it wins.

    Ties go to the safest cell, and then to the first. A dead cell is chosen only if all are dead.
    Raises `TooMuchWorkError` after more than `cap` work.
    """
    search = _Search(effort, cap)
    table = yield from _tabulate(grid, cells, layouts, effort)
    ranked = sorted(cells, key=lambda cell: -table[cell].safe.bit_count())
    live = [cell for cell in ranked if len(table[cell].showing) > 1]
    best, most = ranked[0], 0
    options = [table[cell] for cell in live]
    for cell in live:
        if table[cell].safe.bit_count() <= most:
            break
        if (wins := (yield from search.wins(table[cell].safe, options, most))) > most:
            best, most = cell, wins
    return best, most or 1


def _tabulate(
    grid: Grid, cells: Sequence[int], layouts: Sequence[Mines], effort: Effort
) -> Steps[dict[int, _Cell]]:
    mined = dict.fromkeys(cells, 0)
    for at, mines in enumerate(layouts):
        bit = 1 << at
        for cell in mines:
            mined[cell] |= bit
        if effort.spend(len(mines) + 1):
            yield effort.progress
    table = {}
    for cell in cells:
        safe = (1 << len(layouts)) - 1 ^ mined[cell]
        showing = [safe]
        for near in grid.neighbours(cell):
            if more := mined.get(near):
                pairs = zip([*showing, 0], [0, *showing], strict=True)
                showing = [same & ~more | fewer & more for same, fewer in pairs]
        table[cell] = _Cell(safe, list(filter(None, showing)))
        if effort.spend(60):
            yield effort.progress
    return table


class _Search:
    """A dead cell is never tried: it tells nothing, so it can always wait."""

    def __init__(self, effort: Effort, cap: int) -> None:
        self._effort = effort
        self._limit = effort.spent + cap
        self._stuck: dict[int, _Stuck] = {}

    def wins(self, layouts: int, cells: list[_Cell], floor: int) -> Steps[int]:
        """Count the layouts that the best play wins.

        An answer up to `floor` is only an upper bound.
        """
        bound, ends = yield from self._open_safe_cells(layouts, cells)
        bound += sum([end.wins for end in ends])
        for end in sorted(ends, key=lambda end: -end.wins):
            if bound <= floor:
                break
            if not end.exact:
                bound -= end.wins
                yield from self._guess(end, floor - bound)
                bound += end.wins
        return bound

    def _guess(self, stuck: _Stuck, floor: int) -> Steps[None]:
        best = ceiling = 0
        tried: list[int] = []
        choices = [stuck.layouts & cell.safe for cell in stuck.live]
        for safe in sorted(choices, key=int.bit_count, reverse=True):
            to_beat = max(best, floor)
            if safe.bit_count() <= to_beat or best == stuck.wins:
                ceiling = max(ceiling, safe.bit_count())
                break
            # A cell is no better than one that is safe whenever it is.
            if safe not in [safe & other for other in tried]:
                tried.append(safe)
                wins = yield from self.wins(safe, stuck.live, to_beat)
                ceiling = max(ceiling, wins)
                best = wins if wins > to_beat else best
        stuck.exact = best > 0
        stuck.wins = best or min(ceiling, stuck.wins)

    def _open_safe_cells(self, layouts: int, cells: list[_Cell]) -> Steps[tuple[int, list[_Stuck]]]:
        """Open every safe cell.

        Return how many layouts that wins, and where the others get stuck.
        """
        effort, won, ends = self._effort, 0, []
        waiting = [(layouts, cells)]
        while waiting:
            layouts, cells = waiting.pop()
            if not layouts & layouts - 1:
                won += 1
            elif layouts in self._stuck:
                ends.append(self._stuck[layouts])
            else:
                pieces, live, safest = _sift(layouts, cells)
                if len(pieces) > 1:
                    waiting += [(piece, live) for piece in pieces]
                else:
                    self._stuck[layouts] = _Stuck(layouts, live, safest)
                    ends.append(self._stuck[layouts])
                effort.spent += 2 * len(cells) + len(pieces)
            if effort.spend(5):
                yield effort.progress
        if effort.spent > self._limit:
            raise TooMuchWorkError
        return won, ends


def _sift(layouts: int, cells: list[_Cell]) -> tuple[list[int], list[_Cell], int]:
    """Split the layouts by the numbers that safe cells show.

    Return those pieces, the other live cells, and the most layouts in which one of them is safe.
    """
    pieces, live, safest = [layouts], [], 1
    for cell in cells:
        if safe := layouts & cell[0]:
            for showing in cell[1]:
                if shown := safe & showing:
                    break
            if shown == safe:
                continue
            if safe == layouts:
                pieces = [part for piece in pieces for each in cell[1] if (part := piece & each)]
            else:
                live.append(cell)
                safest = max(safest, safe.bit_count())
    return pieces, live, safest

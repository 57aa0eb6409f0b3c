"""The board as a player sees it: the numbers, the flags that are right, and the obvious mines."""

from collections import Counter
from collections.abc import Iterable, Sequence

from game.solver.knowledge import Knowledge
from game.steps import Steps


class VisibleState:
    def __init__(self, seen: Knowledge) -> None:
        self.seen = seen
        """Where every proof starts: the numbers, and the flags that are proven right."""
        self.plain = seen
        """`seen` with the obvious mines marked too, as a player who does not flag would see it."""
        self.obvious = bytearray(seen.grid.size)
        """A 1 for each obvious mine: one that has no flag, and that a single number proves."""

    def frozen(self) -> "VisibleState":
        """A copy that stays as it is while the game goes on."""
        copy = VisibleState(copy_of(self.seen))
        copy.plain, copy.obvious[:] = copy_of(self.plain), self.obvious
        copy.seen.position = copy.plain.position = self.seen.position.copy()
        return copy

    def take_obvious_mines(self) -> Steps[None]:
        self.plain = copy_of(self.seen)
        self.obvious[:] = yield from self.plain.fill_full_clues()

    def shown_by(self, mine: int) -> dict[int, list[int]]:
        """The numbers that show an obvious mine, each with all the mines that it shows."""
        seen = self.seen
        around = {clue: seen.unknown_around(clue) for clue in seen.clues_around(mine)}
        return {clue: cells for clue, cells in around.items() if seen.need(clue) == len(cells)}

    def showing(self, cells: Iterable[int]) -> Steps[list[int]]:
        """Choose a minimal set of numbers that prove the obvious mines among these cells."""
        effort = self.seen.effort
        wanted = {cell for cell in cells if self.obvious[cell]}
        chosen: dict[int, list[int]] = {}
        times: Counter[int] = Counter()
        for mine in sorted(wanted):
            if not times[mine]:
                shows = self.shown_by(mine)
                gains = {
                    clue: sum(cell in wanted and not times[cell] for cell in mines)
                    for clue, mines in shows.items()
                }
                best = max(gains, key=gains.__getitem__)
                chosen[best] = shows[best]
                times.update(shows[best])
            if effort.spend(90):
                yield effort.progress
        kept = []
        for clue, mines in chosen.items():
            if any(times[cell] == 1 and cell in wanted for cell in mines):
                kept.append(clue)
            else:
                times.subtract(mines)
            if effort.spend(10):
                yield effort.progress
        return kept

    def showing_beside(self, clues: Sequence[int]) -> Steps[list[int]]:
        return self.showing(cell for clue in clues for cell in self.seen.unknown_around(clue))


def copy_of(known: Knowledge) -> Knowledge:
    copy = Knowledge(known.position, known.effort, known.states.copy())
    copy.tallies[:] = known.tallies
    return copy

"""Converts the search's facts, whose cells are bits, into the groups and steps of a proof."""

from collections.abc import Iterable, Sequence
from itertools import compress

from game.rules.grid import selector
from game.solver.proofs.facts import Fact
from game.solver.proofs.proof import Clue, Group, Step, StepKind

_IS_ONE = selector(ord("1"))


class Notation:
    def __init__(self, cells: Iterable[int]) -> None:
        self.cells = list(dict.fromkeys(cells))
        """The cell for each bit. Cells appended later are only ever mentioned all together."""
        self._places = {cell: at for at, cell in enumerate(self.cells)}

    def bounds(self, facts: Sequence[Fact], rest: int) -> tuple[list[Step], tuple[Group, ...], int]:
        """Turn these facts into groups that share no cell.

        Return the steps, groups and other cells.
        """
        steps: list[Step] = []
        parts = []
        for fact in facts:
            stated = {step.claim for step in steps}
            steps += (step for step in self.derived(fact) if step.claim not in stated)
            taken = (fact.cells & ~rest).bit_count()
            own = fact._replace(
                cells=fact.cells & rest, least=fact.least - taken, exact=fact.exact and not taken
            )
            parts.append(self.group(own))
            if taken or not (fact.cost or fact.stated):
                steps.append(Step(StepKind.BOUND, parts[-1], source=self._premise(fact)))
            rest &= ~fact.cells
        return steps, tuple(parts), rest

    def derived(self, last: Fact) -> list[Step]:
        steps: dict[Group | None, Step] = {}
        for fact in last.lineage():
            if fact.whole and (source := fact.source):
                cells = fact.whole.cells & source.cells
                shared = source._replace(
                    cells=cells,
                    least=cells.bit_count() - source.slack,
                    exact=source.exact and cells == source.cells,
                )
                premises = self._premise(fact.whole), self._premise(source)
                step = Step(StepKind.SHARE, self.group(fact), *premises, self.group(shared))
                steps.setdefault(step.claim, step)
        return list(steps.values())

    def _premise(self, fact: Fact) -> Clue | Group:
        return self.group(fact) if fact.cost or fact.stated else fact.clue

    def group(self, fact: Fact) -> Group:
        cells = self.listed(fact.cells)
        if fact.mined:
            return Group(cells, fact.least, fact.least if fact.exact else len(cells))
        return Group(cells, fact.slack if fact.exact else 0, fact.slack)

    def settled(self, cells: int, *, mined: bool) -> Group:
        mines = cells.bit_count() * mined
        return Group(self.listed(cells), mines, mines)

    def bits(self, cells: Iterable[int]) -> int:
        return sum({1 << self._places[cell] for cell in cells})

    def listed(self, bits: int) -> tuple[int, ...]:
        digits = f"{bits:b}".encode()[::-1]
        return tuple(sorted(compress(self.cells, digits.translate(_IS_ONE))))

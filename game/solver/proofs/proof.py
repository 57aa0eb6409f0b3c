"""A proof as a person reads it: steps that each read at most two numbers and say one thing."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from game.rules import Grid
from game.solver.proofs.patterns import ONE_NUMBER, Pattern


class Clue(NamedTuple):
    cell: int
    number: int
    need: int
    """How many more mines it needs, after those known at this step."""


class Group(NamedTuple):
    """Between `least` and `most` of these cells are mines."""

    cells: tuple[int, ...]
    least: int
    most: int

    @property
    def safe(self) -> bool:
        return self.most == 0

    @property
    def mined(self) -> bool:
        return self.least == len(self.cells)


class StepKind(StrEnum):
    CLUE = "clue"
    """`whole` needs all of its cells, or none."""
    BOUND = "bound"
    """`source` limits `claim`, a part of it."""
    SHARE = "share"
    """`source` limits `shared`, and so the rest of `whole`, which is `claim`."""
    COUNT = "count"
    """The `parts` and the total settle every other cell."""
    SUPPOSE = "suppose"
    """`claim` is taken as true, up to the `THEREFORE` that matches."""
    THEREFORE = "therefore"
    """The step before was impossible, so `claim` is the opposite of what was supposed."""


class Step(NamedTuple):
    """One step. It may also use cells settled by earlier steps, and flags that are proven right."""

    kind: StepKind
    claim: Group | None
    """What the step concludes. It is None if the step finds a contradiction."""
    whole: Clue | Group | None = None
    source: Clue | Group | None = None
    """A group here, or as `whole`, or among `parts`, is the claim of an earlier step."""
    shared: Group | None = None
    parts: tuple[Group, ...] = ()
    left: int = 0
    """For a `COUNT` step, the number of mines that are not yet known."""
    surplus: bool = False
    """For a contradiction, whether there are too many mines rather than too few."""
    broken: Clue | None = None
    """For a contradiction, the number that cannot be met. None means the total."""

    @property
    def clues(self) -> tuple[int, ...]:
        return tuple(each.cell for each in (self.source, self.whole) if isinstance(each, Clue))

    @property
    def cited(self) -> tuple[Group, ...]:
        """The groups from earlier steps that it uses."""
        premises = self.source, self.whole, *self.parts
        return tuple(each for each in premises if isinstance(each, Group))

    @property
    def settles(self) -> bool:
        return self.claim is not None and (self.claim.safe or self.claim.mined)


def groups_alive(steps: Sequence[Step]) -> list[tuple[Group, ...]]:
    """List, for each step, the groups that have to be in view, oldest first.

    A group is alive from the step that makes it to the last step that uses it. A step's `shared`
    is alive for that step, unless it has the cells of a group that already is. Cells that turn out
    all safe or all mines are a result, not a group.
    """
    alive: list[list[Group]] = []
    made: dict[Group, int] = {}
    for at, step in enumerate(steps):
        alive.append([])
        if step.claim and not step.settles:
            made[step.claim] = at
            alive[at].append(step.claim)
        for group in step.cited:
            for groups in alive[made[group] :]:
                if group not in groups:
                    groups.append(group)
    for step, groups in zip(steps, alive, strict=True):
        groups.sort(key=made.__getitem__)
        if step.shared and all(group.cells != step.shared.cells for group in groups):
            groups.insert(len(groups) - (step.claim in groups), step.shared)
    return [tuple(groups) for groups in alive]


class Proof(NamedTuple):
    grid: Grid
    cell: int
    mined: bool
    pattern: Pattern | None
    """This is None past the work cap. The cell is then proven, but there are no steps to show."""
    evidence: tuple[int, ...]
    """The numbers that it reads."""
    steps: tuple[Step, ...] = ()
    obvious: int = 0
    """How many of the first steps only find unflagged mines that a single number proves."""
    shortcut: "Proof | None" = None
    """The way to `cell` alone, if the steps repeat a group or settle the rest of a pattern."""

    @property
    def direct(self) -> "Proof":
        """The proof to tell a player. It ends on `cell`, and makes no detours."""
        return self.shortcut or self

    @property
    def focus(self) -> tuple[int, ...]:
        """Where to look: the numbers of the steps that matter."""
        read = (clue for step in self.steps[self.obvious :] for clue in step.clues)
        return tuple(dict.fromkeys(read)) if self.steps else self.evidence

    @property
    def reduced(self) -> bool:
        """Whether known mines must be subtracted from the numbers in its first deduction."""
        for step in self.steps:
            if step.kind is StepKind.SHARE:
                read = step.source, step.whole
                if any(isinstance(each, Clue) and each.need < each.number for each in read):
                    return True
                if step.settles:
                    break
        return False

    @property
    def counts(self) -> bool:
        """Whether it needs the mine total."""
        return any(step.kind is StepKind.COUNT for step in self.steps)

    @property
    def relayed(self) -> bool:
        """Whether its pattern is a single number's, but other numbers have to be read first."""
        return self.pattern in ONE_NUMBER and len(self.focus) > 1

    @property
    def settled(self) -> dict[int, bool]:
        """Each cell that it settles for good, and whether that is a mine."""
        return self.known_after(len(self.steps))[0] or {self.cell: self.mined}

    @property
    def obvious_mines(self) -> dict[int, bool]:
        """The part of `settled` that its `obvious` steps find."""
        return self.known_after(self.obvious)[0]

    def alive(self, step: int) -> tuple[Group, ...]:
        """Return the groups that have to be in view at the step with this index."""
        return groups_alive(self.steps)[step]

    def known_after(self, steps: int) -> tuple[dict[int, bool], dict[int, bool]]:
        """Return the cells settled after this many steps, and those that are only supposed."""
        scopes: list[dict[int, bool]] = [{}]
        for step in self.steps[:steps]:
            if step.kind is StepKind.SUPPOSE:
                scopes.append({})
            elif step.kind is StepKind.THEREFORE:
                scopes.pop()
            if step.claim and step.settles:
                scopes[-1].update(dict.fromkeys(step.claim.cells, step.claim.mined))
        return scopes[0], {cell: mined for scope in scopes[1:] for cell, mined in scope.items()}

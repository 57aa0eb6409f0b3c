"""A proof as a person reads it: steps that each read at most two numbers and say one thing."""

from enum import StrEnum
from typing import NamedTuple

from game.solver.proofs.patterns import ONE_NUMBER, Pattern


class Clue(NamedTuple):
    cell: int
    number: int
    need: int
    """The mines that it lacks, beyond those known at this step."""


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
    """It may also rest on the cells settled before it, and on flags that are proven right."""

    kind: StepKind
    claim: Group | None
    """None if the step finds that what was supposed cannot be."""
    whole: Clue | Group | None = None
    source: Clue | Group | None = None
    """A group here, or as `whole`, or among `parts`, is the claim of an earlier step."""
    shared: Group | None = None
    parts: tuple[Group, ...] = ()
    left: int = 0
    """For a count: the mines not yet known."""
    surplus: bool = False
    """With no claim: whether the trouble is too many mines, and not too few."""
    broken: Clue | None = None
    """With no claim: the number that cannot be met, unless it is the total."""

    @property
    def clues(self) -> tuple[int, ...]:
        return tuple(each.cell for each in (self.source, self.whole) if isinstance(each, Clue))

    @property
    def settles(self) -> bool:
        return self.claim is not None and (self.claim.safe or self.claim.mined)


class Proof(NamedTuple):
    cell: int
    mined: bool
    pattern: Pattern | None
    """None past the work cap. The cell is then proven, but there are no steps to show."""
    evidence: tuple[int, ...]
    """The numbers that it reads."""
    steps: tuple[Step, ...] = ()
    obvious: int = 0
    """How many of the first steps only find mines that one number shows, and nobody has flagged."""

    @property
    def focus(self) -> tuple[int, ...]:
        """Where to look: the numbers of the steps that matter."""
        read = (clue for step in self.steps[self.obvious :] for clue in step.clues)
        return tuple(dict.fromkeys(read)) if self.steps else self.evidence

    @property
    def reduced(self) -> bool:
        """Whether known mines come off the numbers of its first deduction from groups."""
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
        """Whether it is named for one number, which tells nothing until another has freed cells."""
        return self.pattern in ONE_NUMBER and len(self.focus) > 1

    @property
    def settled(self) -> dict[int, bool]:
        """Each cell that it settles for good, and whether that is a mine."""
        return self.known_after(len(self.steps))[0] or {self.cell: self.mined}

    @property
    def obvious_mines(self) -> dict[int, bool]:
        """The part of `settled` that its `obvious` steps find."""
        return self.known_after(self.obvious)[0]

    def known_after(self, steps: int) -> tuple[dict[int, bool], dict[int, bool]]:
        """The cells that so many steps have settled; and those that hold only while supposing."""
        scopes: list[dict[int, bool]] = [{}]
        for step in self.steps[:steps]:
            if step.kind is StepKind.SUPPOSE:
                scopes.append({})
            elif step.kind is StepKind.THEREFORE:
                scopes.pop()
            if step.claim and step.settles:
                scopes[-1].update(dict.fromkeys(step.claim.cells, step.claim.mined))
        return scopes[0], {cell: mined for scope in scopes[1:] for cell, mined in scope.items()}

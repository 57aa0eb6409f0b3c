"""Splits a proof into remarks, each about one number at most, and gives its groups colours."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.solver.proofs.proof import Clue, Group, Proof, Step, StepKind
from game.text import N_, _

_COLOURS = (
    N_("yellow group"),
    N_("blue group"),
    N_("pink group"),
    N_("brown group"),
    N_("purple group"),
    N_("lime group"),
    N_("orange group"),
    N_("white group"),
)
_COLOUR_COUNT = len(_COLOURS)


class Remark(NamedTuple):
    """What is said in one breath. A step that compares two things takes two remarks."""

    at: int
    """The index of the proof's step that it belongs to."""
    step: Step
    """Its share of that step. The first half of a comparison is a `BOUND` step."""
    closes: bool = True
    """Whether the proof's step is complete after it."""
    towards: Step | None = None
    """The count whose groups are being gathered, if any."""
    counted: tuple[Group, ...] = ()
    """The groups of that count that have been stated so far."""

    @property
    def clue(self) -> Clue | None:
        read = self.step.whole or self.step.source
        return read if isinstance(read, Clue) else None

    @property
    def used(self) -> list[Group]:
        step = self.step
        cited = (step.whole, step.shared or step.source, *step.parts)
        return [each for each in cited if isinstance(each, Group)]

    @property
    def stated(self) -> Group | None:
        return None if self.step.settles else self.step.claim


def remarks_of(proof: Proof) -> list[Remark]:
    remarks: list[Remark] = []
    # What is said inside a what-if is forgotten when it ends.
    scopes: list[list[Group]] = [[]]
    awaited: set[Group | None] = set()
    for at, step in enumerate(proof.steps):
        if step.kind is StepKind.SUPPOSE:
            scopes.append(scopes[-1].copy())
        elif step.kind is StepKind.THEREFORE:
            scopes.pop()
        count = _count_ahead(proof.steps[at:])
        if count and not (at and _count_ahead(proof.steps[at - 1 :]) is count):
            # The mine counter is read first, so that the player knows what the groups are for.
            remarks.append(Remark(at, Step(StepKind.COUNT, None, left=count.left), closes=False))
            # A group that will be stated again is added only then.
            awaited = {each.claim for each in proof.steps[at : proof.steps.index(count, at)]}
        for remark in _split(at, step, scopes[-1]):
            if remark.stated:
                scopes[-1].append(remark.stated)
                awaited.discard(remark.stated)
            parts = set(count.parts if count else ()) - awaited
            counted = dict.fromkeys(filter(parts.__contains__, scopes[-1]))
            remarks.append(remark._replace(towards=count, counted=tuple(counted)))
    return remarks


def _count_ahead(steps: Sequence[Step]) -> Step | None:
    """The sum that these steps lead to, if they decide no cell on the way."""
    step = next((step for step in steps if step.claim is None or step.settles), None)
    return step if step and step.parts else None


def _split(at: int, step: Step, said: Sequence[Group]) -> Iterator[Remark]:
    source, shared = step.source, step.shared
    if isinstance(source, Group) and shared and source.cells == shared.cells:
        step = step._replace(shared=source)
    elif shared and (earlier := _already_said(shared, said)):
        step = step._replace(shared=earlier)
    elif shared:
        yield Remark(at, Step(StepKind.BOUND, shared, source=source), closes=False)
    yield Remark(at, step)


def _already_said(group: Group, said: Sequence[Group]) -> Group | None:
    """An earlier group with the same cells and the same limit, which need not be proved again."""
    limit = group.least or group.most
    return next((each for each in said if each in (group, (group.cells, limit, limit))), None)


def groups_in_view(remarks: Sequence[Remark]) -> list[dict[Group, int]]:
    """For each remark, the groups that it or a later one needs, each with its colour.

    A set of cells has one colour for the whole proof, and no other set has that colour.
    """
    needed: dict[Group, None] = {}
    views = []
    for remark in reversed(remarks):
        stated = [remark.stated] if remark.stated else []
        # The same cells are drawn once, with the count that this remark speaks of.
        views.append({group.cells: group for group in (*needed, *remark.used, *stated)})
        for group in remark.counted if stated else ():
            views[-1].setdefault(group.cells, group)
        needed = dict.fromkeys([*(each for each in needed if each not in stated), *remark.used])

    colours: dict[tuple[int, ...], int] = {}
    return [
        {group: colours.setdefault(cells, len(colours)) for cells, group in view.items()}
        for view in reversed(views)
    ]


def group_name(colour: int) -> str:
    return numbered(_(_COLOURS[colour % _COLOUR_COUNT]), colour)


def group_kind(colour: int) -> str:
    """The name by which the styles know this colour."""
    return f"group-{colour % _COLOUR_COUNT}"


def numbered(words: str, colour: int) -> str:
    """A long proof can run out of colours. A group that repeats one is told apart by a number."""
    return f"{words} #{colour // _COLOUR_COUNT + 1}" if colour >= _COLOUR_COUNT else words

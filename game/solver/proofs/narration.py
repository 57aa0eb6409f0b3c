"""Splits a proof into remarks, each about one number at most, and gives its groups colours."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from game.solver.proofs.proof import Clue, Group, Proof, Step, StepKind
from game.text import N_, _

_COLOURS = (
    N_("yellow group"),
    N_("blue group"),
    N_("pink group"),
    N_("purple group"),
    N_("orange group"),
    N_("grey group"),
    N_("brown group"),
    N_("white group"),
)
COLOUR_COUNT = len(_COLOURS)


class Remark(NamedTuple):
    """What is said in one breath. A step that compares two things takes two remarks."""

    at: int
    """The index of the proof's step that it belongs to."""
    step: Step
    """Its share of that step. The first half of a comparison is a `BOUND` step."""
    closes: bool = True
    """Whether the proof's step is complete after it."""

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
    return [remark for at, step in enumerate(proof.steps) for remark in _split(at, step)]


def _split(at: int, step: Step) -> Iterator[Remark]:
    source, shared = step.source, step.shared
    if isinstance(source, Group) and shared and source.cells == shared.cells:
        step = step._replace(shared=source)
    elif shared:
        yield Remark(at, Step(StepKind.BOUND, shared, source=source), closes=False)
    elif step.parts:
        # The mine counter is read first, on its own.
        yield Remark(at, Step(StepKind.COUNT, None, left=step.left), closes=False)
    yield Remark(at, step)


def groups_in_view(remarks: Sequence[Remark]) -> list[dict[Group, int]]:
    """For each remark, the groups that it or a later one needs, each with its colour."""
    needed: dict[Group, None] = {}
    views = []
    for remark in reversed(remarks):
        stated = [remark.stated] if remark.stated else []
        # The same cells are drawn once, with the count that this remark speaks of.
        views.append({group.cells: group for group in (*needed, *remark.used, *stated)})
        needed = dict.fromkeys([*(each for each in needed if each not in stated), *remark.used])

    coloured: list[dict[Group, int]] = []
    colours: dict[tuple[int, ...], int] = {}
    last_seen: dict[int, int] = {}
    for now, view in enumerate(reversed(views)):
        taken = set(colours.values())
        colours = {cells: colours[cells] for cells in view if cells in colours}
        for cells in view:
            if cells not in colours:
                colours[cells] = _free_colour(taken | set(colours.values()), last_seen)
        last_seen |= dict.fromkeys(colours.values(), now)
        coloured.append({group: colours[cells] for cells, group in view.items()})
    return coloured


def _free_colour(taken: set[int], last_seen: dict[int, int]) -> int:
    """Of the five clearest colours, the one that has been gone longest; or else the next one."""
    if clear := [colour for colour in range(5) if colour not in taken]:
        return min(clear, key=lambda colour: last_seen.get(colour, -1))
    return next(colour for colour in count() if colour not in taken)


def group_name(colour: int) -> str:
    return numbered(_(_COLOURS[colour % COLOUR_COUNT]), colour)


def numbered(words: str, colour: int) -> str:
    """A long count can run out of colours. A group that repeats one is told apart by a number."""
    return f"{words} #{colour // COLOUR_COUNT + 1}" if colour >= COLOUR_COUNT else words

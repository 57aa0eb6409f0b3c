"""Turns a set of clues that is known to prove a cell into the steps that show it.

It reasons from groups of cells while it can, then from the total, and only then by supposing.
If the result is hard to follow, it tries other ways and keeps the easiest. Whatever turns out not
to have been needed is left out.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from enum import Enum, auto
from itertools import chain, compress, islice, permutations
from typing import NamedTuple

from game.rules.grid import selector
from game.solver.knowledge import UNKNOWN, Knowledge
from game.solver.proofs.difficulty import MOST_ALIVE, difficulty, most_alive
from game.solver.proofs.evidence import Evidence
from game.solver.proofs.facts import Fact, best_sum, facts_of, search
from game.solver.proofs.notation import Notation
from game.solver.proofs.proof import Clue, Group, Step, StepKind
from game.steps import Steps

WORK_CAP = 1_500_000
"""The most work, in units of `Effort`, to spend on one style of proof."""

_HARD = 45
"""Past this `difficulty`, supposing the opposite is tried as an easier way."""
_VERY_HARD = 65
"""Past this, supposing something about each other cell is tried too."""
_FEW_CLUES, _PROMISED = 5, 12
"""A proof from at most `_FEW_CLUES` clues should take at most `_PROMISED` steps."""
_ORDERS_APART = 5
_CASES_TRIED = 10
_EVERYTHING = -1
_IS_UNKNOWN = selector(UNKNOWN)


class _Style(Enum):
    """How freely groups are used. Each is tried only if those before it keep too many alive."""

    FREE = auto()
    CHAIN = auto()
    """Each step reads a number, and a group is used by the next step or not at all."""
    NUMBERS = auto()
    """There are no groups, except for those that a count adds up."""


class _Rank(NamedTuple):
    """The lower, the better."""

    crowded: bool
    overlong: bool
    difficulty: int


class _Known(NamedTuple):
    mines: int = 0
    safe: int = 0
    groups: tuple[Fact, ...] = ()
    """What earlier steps have said of cells that are all still unknown."""

    @property
    def cells(self) -> int:
        return self.mines | self.safe

    def plus(self, cells: int, *, mined: bool, groups: tuple[Fact, ...] = ()) -> "_Known":
        live = tuple(fact for fact in self.groups + groups if not fact.cells & cells)
        return _Known(self.mines | cells * mined, self.safe | cells * (not mined), live)

    def after(self, passage: "_Passage") -> "_Known":
        return self.plus(passage.cells, mined=passage.mined, groups=passage.groups)


class _Passage(NamedTuple):
    """Steps that end by settling some cells, or by finding an impossibility."""

    steps: list[Step]
    cells: int
    """The cells that it settles. There are none if it finds an impossibility."""
    mined: bool
    rests_on: int
    """The cells settled earlier that it uses."""
    groups: tuple[Fact, ...] = ()
    """What it states on the way."""


class _TooLongError(Exception):
    pass


class Derivation:
    """Make one with `Derivation.of`."""

    def __init__(self, seen: Knowledge, evidence: Evidence) -> None:
        self._effort = seen.effort
        self._grid = seen.grid
        self._limit = self._before = 0
        self._style = _Style.FREE
        self._keeps_pattern = False
        around = {clue: seen.unknown_around(clue) for clue in evidence.clues}
        self._notation = Notation(chain(*around.values(), [evidence.cell]))
        self._clues = {
            clue: (
                Clue(clue, seen.position.cells[clue], seen.need(clue)),
                self._notation.bits(cells),
            )
            for clue, cells in around.items()
        }
        self._mines = seen.mines_left if evidence.total else None

    @classmethod
    def of(cls, seen: Knowledge, evidence: Evidence) -> Steps["Derivation"]:
        derivation = cls(seen, evidence)
        if evidence.total:
            others = seen.states.translate(_IS_UNKNOWN)
            for cell in derivation._notation.cells:
                others[cell] = 0
            yield seen.effort.progress
            derivation._notation.cells += compress(range(len(others)), others)
            yield seen.effort.progress
        return derivation

    def steps_to(
        self,
        cell: int,
        *,
        mined: bool,
        also: Iterable[int] = (),
        before: int = 0,
        named: bool = False,
    ) -> Steps[list[Step]]:
        """Return the steps, or none past the work cap.

        `also` lists more proven cells to show. `before` steps, of one number each, will go first.
        A `named` pattern is shown by its own reasoning, even where supposing would be easier.
        """
        self._keeps_pattern = named
        self._before = before if len(self._clues) + before <= _FEW_CLUES else 0
        target = self._notation.bits([cell])
        goal = target | self._notation.bits(also)
        for style in _Style:
            self._style, self._limit = style, self._effort.spent + WORK_CAP
            steps = yield from self._in_best_order(target, goal, mined=mined)
            if most_alive(steps) <= MOST_ALIVE:
                return steps
        return []

    def _in_best_order(self, target: int, goal: int, *, mined: bool) -> Steps[list[Step]]:
        """Ties go to the earlier clue, so another order of the clues may find a shorter way."""
        attempts: list[list[Step]] = []
        with suppress(_TooLongError):
            for order in islice(permutations(self._clues.items()), 0, None, _ORDERS_APART):
                self._clues = dict(order)
                attempts.append((yield from self._prove(target, goal, mined=mined)))
                if not self._overlong(attempts[-1]):
                    break
        return attempts[0] if len(attempts) == 1 else min(attempts, key=self._rank, default=[])

    def _prove(self, target: int, goal: int, *, mined: bool) -> Steps[list[Step]]:
        passages, known = yield from self._follow(_Known(), goal)
        if not known.cells & target:
            passages.append((yield from self._deny(known, target, mined=not mined)))
        best = self._pruned(_needed(passages, goal), goal)
        if goal != target or self._keeps_pattern:
            return best
        rank = self._rank(best)
        openings = [(target, not mined, _HARD)]
        if rank > (False, False, _VERY_HARD):
            cells = self._busiest(_Known())
            openings += ((cell, case, _VERY_HARD) for cell in cells for case in (True, False))
        with suppress(_TooLongError):
            for cell, case, bearable in openings:
                if rank <= (False, False, bearable):
                    break
                steps = yield from self._by_supposing(target, cell, mined=case)
                if steps and (other := self._rank(steps)) < rank:
                    best, rank = steps, other
        return best

    def _by_supposing(self, target: int, cell: int, *, mined: bool) -> Steps[list[Step]]:
        """Return the proof that begins by supposing this about `cell`, if there is one."""
        if denial := (yield from self._try_denying(_Known(), cell, mined=mined)):
            passages, known = yield from self._follow(_Known().after(denial), target)
            if known.cells & target:
                return self._pruned(_needed([denial, *passages], target), target)
        return []

    def _rank(self, steps: Sequence[Step]) -> _Rank:
        self._effort.spend(60 * len(steps))
        crowded = most_alive(steps) > MOST_ALIVE
        return _Rank(crowded, self._overlong(steps), difficulty(steps, self._grid))

    def _overlong(self, steps: Sequence[Step]) -> bool:
        return self._before + len(steps) > _PROMISED and len(self._clues) <= _FEW_CLUES

    def _pruned(self, passages: Sequence[_Passage], goal: int) -> list[Step]:
        """Drop the steps that nothing uses, as when a passage is needed only for one group."""
        kept: list[Step] = []
        cited: set[Group] = set()
        cells, counted = set(self._notation.listed(goal)), False
        for step in reversed(_flat(passages)):
            if step.claim and step.kind not in (StepKind.SUPPOSE, StepKind.THEREFORE):
                wanted = step.settles and (counted or not cells.isdisjoint(step.claim.cells))
                if not wanted and step.claim not in cited:
                    continue
            kept.append(step)
            cited.update(step.cited)
            counted |= step.kind is StepKind.COUNT
            for clue in step.clues:
                cells.update(self._notation.listed(self._clues[clue][1]))
        return kept[::-1]

    def _follow(self, known: _Known, goal: int) -> Steps[tuple[list[_Passage], _Known]]:
        """Go on until the goal is settled, something is impossible, or nothing more follows."""
        passages: list[_Passage] = []
        while goal & ~known.cells and (passage := (yield from self._advance(known, goal))):
            passages.append(passage)
            if not passage.cells:
                break
            known = known.after(passage)
        return passages, known

    def _try_denying(self, known: _Known, cell: int, *, mined: bool) -> Steps[_Passage | None]:
        """Disprove that the cell is as `mined` says, if that takes no further supposing."""
        passages, _after = yield from self._follow(known.plus(cell, mined=mined), _EVERYTHING)
        refuted = passages and not passages[-1].cells
        return self._denial(known, cell, passages, mined=mined) if refuted else None

    def _deny(self, known: _Known, cell: int, *, mined: bool) -> Steps[_Passage]:
        """Disprove that the cell is as `mined` says, splitting into cases where needed."""
        passages: list[_Passage] = []
        after = known.plus(cell, mined=mined)
        while True:
            more, after = yield from self._follow(after, _EVERYTHING)
            passages += more
            if more and not more[-1].cells:
                return self._denial(known, cell, passages, mined=mined)
            passages.append((yield from self._split(after)))
            after = after.after(passages[-1])

    def _split(self, known: _Known) -> Steps[_Passage]:
        """Rule out one case for some cell, preferring a cell whose other case fails too."""
        cells = self._busiest(known)
        if not cells:
            raise _TooLongError  # Only if the clues prove nothing after all.
        options = []
        for cell in cells:
            cases = []
            for mined in (True, False):
                cases.append((yield from self._try_denying(known, cell, mined=mined)))  # noqa: PERF401
            if denials := [case for case in cases if case]:
                length = sum(len(denial.steps) for denial in denials)
                options.append(
                    ((-len(denials), length), min(denials, key=lambda each: len(each.steps)))
                )
        if options:
            return min(options, key=lambda option: option[0])[1]
        return (yield from self._deny(known, cells[0], mined=True))

    def _busiest(self, known: _Known) -> list[int]:
        """List the unknown cells that touch the most clues, skipping those that touch the same."""
        touched: dict[int, list[int]] = {}
        for clue, (_given, cells) in self._clues.items():
            for cell in self._notation.listed(cells & ~known.cells):
                touched.setdefault(cell, []).append(clue)
        unlike = {tuple(clues): cell for cell, clues in touched.items()}
        ranked = sorted(unlike, key=len, reverse=True)[:_CASES_TRIED]
        return [self._notation.bits([unlike[clues]]) for clues in ranked]

    def _denial(
        self, known: _Known, cell: int, passages: list[_Passage], *, mined: bool
    ) -> _Passage:
        used = [*_needed(passages[:-1], passages[-1].rests_on), passages[-1]]
        rests_on = 0
        for passage in used:
            rests_on |= passage.rests_on & known.cells
        steps = [
            Step(StepKind.SUPPOSE, self._notation.settled(cell, mined=mined)),
            *_flat(used),
            Step(StepKind.THEREFORE, self._notation.settled(cell, mined=not mined)),
        ]
        return _Passage(steps, cell, not mined, rests_on)

    def _advance(self, known: _Known, goal: int) -> Steps[_Passage | None]:
        """The simplest next thing that follows without supposing."""
        if self._effort.spent > self._limit:
            raise _TooLongError
        if self._effort.spend(25 * len(self._clues)):
            yield self._effort.progress
        given: list[Fact] = []
        for clue, cells in self._clues.values():
            need = clue.need - (cells & known.mines).bit_count()
            given += facts_of(clue._replace(need=need), cells & ~known.cells)
        if decisive := [fact for fact in given if fact.slack <= 0]:
            # An impossibility first; then the mines that anyone sees, so that they lead the proof.
            plain = min(
                decisive,
                key=lambda fact: (fact.slack, not _is_full(fact), not fact.cells & goal),
            )
            return self._passage(plain, known)
        if self._style is _Style.FREE:
            given += known.groups
        if counted := (yield from self._count(known, given)):
            return counted
        if self._style is _Style.NUMBERS:
            return None
        branching = self._style is _Style.FREE
        fact, found = yield from search(given, goal, self._effort, branching=branching)
        return self._passage(fact, known) if fact else (yield from self._count(known, found))

    def _passage(self, fact: Fact, known: _Known) -> _Passage:
        steps = self._notation.derived(fact)
        if not fact.cost:
            steps = [Step(StepKind.CLUE, self._notation.group(fact), fact.clue)]
        if fact.slack < 0:
            steps[-1] = steps[-1]._replace(claim=None, surplus=not fact.mined, broken=fact.clue)
        rests_on = 0
        for each in fact.lineage():
            rests_on |= each.stated or self._clues[each.clue.cell][1] & known.cells
        groups = tuple(
            each._replace(cost=0, whole=None, source=None, strain=0, stated=fact.cells)
            for each in fact.lineage()
            if each.cost
        )
        return _Passage(steps, 0 if fact.slack else fact.cells, fact.mined, rests_on, groups)

    def _count(self, known: _Known, facts: list[Fact]) -> Steps[_Passage | None]:
        if self._mines is None:
            return None
        unknown = (1 << len(self._notation.cells)) - 1 & ~known.cells
        left = self._mines - known.mines.bit_count()
        for mined, available in ((True, left), (False, unknown.bit_count() - left)):
            total, chosen = 0, tuple[Fact, ...]()
            if available > 0:
                of_kind = [fact for fact in facts if fact.mined == mined]
                total, chosen = yield from best_sum(of_kind, self._effort)
            steps, parts, rest = self._notation.bounds(chosen, unknown)
            step = Step(StepKind.COUNT, None, parts=parts, left=left, surplus=mined)
            if total > available:
                return _Passage([*steps, step], 0, mined, known.cells)
            if total == available and rest:
                step = step._replace(claim=self._notation.settled(rest, mined=not mined))
                return _Passage([*steps, step], rest, not mined, known.cells)
        return None


def is_obvious(step: Step) -> bool:
    """Whether it only reads a number that needs every one of its covered neighbours."""
    return step.kind is StepKind.CLUE and step.claim is not None and step.claim.mined


def _is_full(fact: Fact) -> bool:
    return fact.mined and not fact.slack


def _needed(passages: Sequence[_Passage], cells: int) -> list[_Passage]:
    kept = []
    for passage in reversed(passages):
        if passage.cells & cells:
            kept.append(passage)
            cells |= passage.rests_on
    return kept[::-1]


def _flat(passages: Iterable[_Passage]) -> list[Step]:
    return [step for passage in passages for step in passage.steps]

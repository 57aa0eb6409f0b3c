"""A quick review, for what a replay shows first: the kind of each guess, and the longest pauses.

It agrees with `review`, but is quicker because it asks only whether a move had a proof, not which
proof was the easiest.
"""

from bisect import insort
from collections.abc import Sequence
from typing import NamedTuple

from game.rules import Action
from game.rules.record import GameRecord
from game.solver.counting import split
from game.solver.guessing.layout_counter import MOST_IN_DOUBT
from game.solver.guessing.pockets import possible_pocket_cells
from game.solver.knowledge import MINED, SAFE, UNKNOWN, Knowledge, find_all
from game.solver.proofs.evidence import forced_by, linked_to
from game.solver.proofs.prover import lead_to
from game.solver.proofs.visible_state import VisibleState, copy_of
from game.solver.review.decisions import Decision, Moment, decision_at, go_through, plain_pattern
from game.solver.review.verdict import VerdictKind, judge_without_proof
from game.steps import Steps

_NEARBY = 6
"""This many clues are enough to prove nearly everything that a single clue does not."""
_TRACE_CAP = 50_000


class Overview(NamedTuple):
    guesses: dict[int, VerdictKind]
    """Each dig that was not provably safe, by the index of its event."""
    pauses: list[Decision]
    """The decisions that took longest, slowest first."""


def skim(record: GameRecord, pauses: int) -> Steps[Overview]:
    builder = _OverviewBuilder(pauses)
    yield from go_through(record, builder.look)
    decisions = []
    for moment in builder.slowest:
        if decision := (yield from decision_at(moment)):
            decisions.append(decision)  # noqa: PERF401 - a comprehension cannot yield
    return Overview(builder.guesses, decisions)


class _OverviewBuilder:
    def __init__(self, pauses: int) -> None:
        self.guesses: dict[int, VerdictKind] = {}
        self.slowest: list[Moment] = []
        self._pauses = pauses
        self._proven: set[int] = set()
        """Cells proven so far. They stay proven, which often saves work on the next few moves."""

    def look(self, moment: Moment) -> Steps[bool]:
        visible, cell = moment.visible, moment.move.cell
        if moment.move.action is Action.FLAG:
            if not moment.flags_a_mine:
                return False
            if not (plain_pattern(visible, cell) or (yield from lead_to(visible, cell, MINED))):
                return False
        elif opened := moment.position.dug_by(moment.move):
            for cell in opened:
                if moment.mined[cell] or not (yield from self._is_soon_proven(visible, cell)):
                    yield from self._judge(moment, opened)
                    break
        else:
            return False
        self._time(moment)
        return True

    def _is_soon_proven(self, visible: VisibleState, cell: int) -> Steps[bool]:
        if cell in self._proven or plain_pattern(visible, cell):
            return True
        nearby = linked_to(visible.plain, cell, _NEARBY)
        self._proven.update((yield from forced_by(visible.plain, nearby)))
        return cell in self._proven

    def _judge(self, moment: Moment, opened: Sequence[int]) -> Steps[None]:
        known = copy_of(moment.visible.plain)
        kind = yield from _kind_by_the_numbers(known, opened)
        self._proven.update(find_all(known.states, SAFE))
        kind = kind or (yield from judge_without_proof(moment.position, opened, moment.mined)).kind
        if kind is not VerdictKind.SAFE:
            self.guesses[moment.played] = kind

    def _time(self, moment: Moment) -> None:
        slowest = self.slowest
        if moment.took_ms > (slowest[-1].took_ms if len(slowest) == self._pauses else 0):
            kept = moment._replace(visible=moment.visible.frozen())
            insort(slowest, kept, key=lambda each: -each.took_ms)
            del slowest[self._pauses :]


def _kind_by_the_numbers(known: Knowledge, opened: Sequence[int]) -> Steps[VerdictKind | None]:
    """Classify a dig without computing odds.

    None means that it takes odds, a pocket or a search.
    """
    yield from known.follow_every_clue()
    if all(known.states[cell] == SAFE for cell in opened):
        return VerdictKind.SAFE
    parts = yield from split(known, known.live_clues())
    states, mines, frontier = known.states, known.mines_left, sum(part.size for part in parts)
    interior = states.count(UNKNOWN) - frontier
    if interior <= MOST_IN_DOUBT or not frontier < mines < interior:
        return None
    in_doubt: set[int] = set()
    for part in parts:
        if not (yield from part.trace(known.effort, _TRACE_CAP)):
            return None
        for cell, state in (yield from part.forced(known.effort)).items():
            states[cell] = state
        cells = {cell for group, _edges in part.layers for cell in group.cells}
        if not cells.isdisjoint(opened):
            in_doubt.update(cell for cell in cells if states[cell] == UNKNOWN)
    guessed = [cell for cell in opened if states[cell] != SAFE]
    if not guessed or any(states[cell] == MINED for cell in guessed):
        return VerdictKind.MINE if guessed else VerdictKind.SAFE
    if len(guessed) > 1 or SAFE not in states:  # Several may be bound to lose together.
        return None if len(guessed) > 1 else VerdictKind.FORCED
    in_pockets = yield from possible_pocket_cells(known, in_doubt)
    return None if in_pockets.issuperset(guessed) else VerdictKind.NEEDLESS

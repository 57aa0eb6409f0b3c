"""Goes through a played game to find the reason for each move, and how long the player took."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.rules import Action, Move, Position, Status
from game.rules.position import FLAG, OPENABLE
from game.rules.record import GameRecord
from game.solver.knowledge import MINED, SAFE
from game.solver.proofs.patterns import Pattern
from game.solver.proofs.proof import Proof
from game.solver.proofs.prover import Prover, lead_to
from game.solver.proofs.visible_state import VisibleState
from game.solver.proofs.write_up import past_the_cap, write_up
from game.solver.review.tracker import Tracker
from game.solver.review.verdict import Verdict, VerdictKind, judge
from game.steps import Steps


class Reason(NamedTuple):
    cell: int
    """The cell that was played. For a chord, it is the hardest or the riskiest of the cells."""
    pattern: Pattern | None
    """This is None for a guess or a blunder, and for a proof that is too long to show."""
    proof: Proof | None = None
    """This is left out when one number proves the move, as it usually does. See `proof_of`."""
    verdict: Verdict | None = None
    """This is set only for a dig that was not provably safe."""


class Decision(NamedTuple):
    """A move that took thought: any dig after the first, or a flag on a provable mine."""

    played: int
    """The index of its event in the record."""
    move: Move
    took_ms: int
    """The time since the last decision. Wasted clicks and unproven flags count as thinking."""
    reason: Reason


class Moment(NamedTuple):
    """A move that is about to be made.

    `visible` changes as the game goes on, so copy it to keep it.
    """

    played: int
    move: Move
    took_ms: int
    mined: bytes
    """The true layout. It is used only to skip searching for a proof of something false."""
    visible: VisibleState

    @property
    def position(self) -> Position:
        return self.visible.seen.position

    @property
    def flags_a_mine(self) -> bool:
        return self.position.cells[self.move.cell] in OPENABLE and bool(self.mined[self.move.cell])


def review(record: GameRecord) -> Steps[list[Decision]]:
    decisions = []

    def note(moment: Moment) -> Steps[bool]:
        if decision := (yield from decision_at(moment)):
            decisions.append(decision)
        return decision is not None

    yield from go_through(record, note)
    return decisions


def go_through(record: GameRecord, look: Callable[[Moment], Steps[bool]]) -> Steps[None]:
    """Call `look` before each move after the first dig. It returns whether that is a decision."""
    game, turns = record.play()
    visible = yield from Tracker.of(game.position)
    since_ms = 0
    for played, event in enumerate(record.events):
        decided, playing = False, game.status is Status.PLAYING
        if isinstance(event, Move) and playing and game.layout:
            took_ms = max(event.time_ms - since_ms, 0)
            decided = yield from look(Moment(played, event, took_ms, game.layout.mined, visible))
        changed = next(turns).changed
        if isinstance(event, Move) and (decided or not playing):
            since_ms = event.time_ms
        # An Undo puts back exactly what the loss changed, so the tracker can skip both.
        if not game.over and not (isinstance(event, Move) and event.action is Action.UNDO):
            yield from _follow(visible, changed, proven=decided)
        yield played / len(record.events)


def decision_at(moment: Moment) -> Steps[Decision | None]:
    reason = yield from _reason_for(moment)
    return reason and Decision(moment.played, moment.move, moment.took_ms, reason)


def plain_pattern(visible: VisibleState, cell: int) -> Pattern | None:
    """Return the pattern if a single number proves the cell, as it does for most moves."""
    if visible.obvious[cell]:
        return Pattern.ALL_MINES
    tallies = visible.plain.tallies
    for step in visible.plain.grid.steps[cell]:
        if 0 < tallies[cell + step] < 16:  # It needs no more mines.
            return Pattern.ALL_SAFE
    return None


def proof_of(decision: Decision, before: Position) -> Steps[Proof]:
    """Return the proof of a decision that has no verdict. `before` is the position at the time."""
    if decision.reason.proof:
        return decision.reason.proof
    state = MINED if decision.move.action is Action.FLAG else SAFE
    return (yield from (yield from Prover.of(before)).prove(decision.reason.cell, state))


def _follow(visible: Tracker, changed: Sequence[int], *, proven: bool) -> Steps[None]:
    position = visible.seen.position
    if changed and position.is_open(changed[0]):
        yield from visible.opened(changed)
        return
    for cell in changed:
        if position.cells[cell] != FLAG:
            visible.unflagged(cell)
        elif proven or visible.obvious[cell]:
            visible.found(cell)


def _reason_for(moment: Moment) -> Steps[Reason | None]:
    move, position, mined, visible = moment.move, moment.position, moment.mined, moment.visible
    if move.action is Action.FLAG:
        return (yield from _proven(visible, move.cell, MINED)) if moment.flags_a_mine else None
    opened, reasons = position.dug_by(move), []
    for cell in opened:
        reason = None if mined[cell] else (yield from _proven(visible, cell, SAFE))
        if reason is None:
            verdict = yield from judge(position, opened, mined)
            if verdict.kind is VerdictKind.SAFE:
                return Reason(cell, None, past_the_cap(visible, cell, SAFE))
            return Reason(verdict.cell, None, verdict=verdict)
        reasons.append(reason)
    return max(reasons, key=_hardness, default=None)


def _proven(visible: VisibleState, cell: int, state: int) -> Steps[Reason | None]:
    if pattern := plain_pattern(visible, cell):
        return Reason(cell, pattern)
    lead = yield from lead_to(visible, cell, state)
    if lead is None:
        return None
    proof = yield from write_up(visible, lead)
    return Reason(cell, proof.pattern, proof)


def _hardness(reason: Reason) -> tuple[bool, int]:
    return reason.pattern is None, len(reason.proof.steps) if reason.proof else 0

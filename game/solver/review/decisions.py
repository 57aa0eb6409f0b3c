"""What each move of a played game rested on, and how long the player took over it."""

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
    """Of the cells that a chord opens, the hardest or the riskiest."""
    pattern: Pattern | None
    """None for a guess or a blunder, and for a proof too long to show."""
    proof: Proof | None = None
    """Left out where one number shows it, as for most moves. `proof_of` fills that in."""
    verdict: Verdict | None = None
    """Only for an opening that was not provably safe."""


class Decision(NamedTuple):
    """An opening after the first, or a flag on a mine that could be proven."""

    played: int
    """Its place among the events."""
    move: Move
    took_ms: int
    """Since the decision before. Wasted clicks and doubtful flags are part of the thinking."""
    reason: Reason


class Moment(NamedTuple):
    """A move about to be made. The outlook is only lent: it goes on with the game."""

    played: int
    move: Move
    took_ms: int
    mined: bytes
    """The layout only spares the search for a proof of what is false."""
    outlook: VisibleState

    @property
    def position(self) -> Position:
        return self.outlook.seen.position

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
    """`look` is shown each move after the first opening, and says whether it is a decision."""
    game, turns = record.play()
    outlook = yield from Tracker.of(game.position)
    since_ms = 0
    for played, event in enumerate(record.events):
        decided, playing = False, game.status is Status.PLAYING
        if isinstance(event, Move) and playing and game.layout:
            took_ms = max(event.time_ms - since_ms, 0)
            decided = yield from look(Moment(played, event, took_ms, game.layout.mined, outlook))
        changed = next(turns).changed
        if isinstance(event, Move) and (decided or not playing):
            since_ms = event.time_ms
        # An Undo puts back just what the loss changed, so the outlook follows neither.
        if not game.over and not (isinstance(event, Move) and event.action is Action.UNDO):
            yield from _follow(outlook, changed, proven=decided)
        yield played / len(record.events)


def decision_at(moment: Moment) -> Steps[Decision | None]:
    reason = yield from _reason_for(moment)
    return reason and Decision(moment.played, moment.move, moment.took_ms, reason)


def plain_pattern(outlook: VisibleState, cell: int) -> Pattern | None:
    """If one number shows what the cell is, as for most moves."""
    if outlook.obvious[cell]:
        return Pattern.ALL_MINES
    tallies = outlook.plain.tallies
    for step in outlook.plain.grid.steps[cell]:
        if 0 < tallies[cell + step] < 16:  # It needs no more mines.
            return Pattern.ALL_SAFE
    return None


def proof_of(decision: Decision, before: Position) -> Steps[Proof]:
    """For a decision that has no verdict, given the position in which it was made."""
    if decision.reason.proof:
        return decision.reason.proof
    state = MINED if decision.move.action is Action.FLAG else SAFE
    return (yield from (yield from Prover.of(before)).prove(decision.reason.cell, state))


def _follow(outlook: Tracker, changed: Sequence[int], *, proven: bool) -> Steps[None]:
    position = outlook.seen.position
    if changed and position.is_open(changed[0]):
        yield from outlook.opened(changed)
        return
    for cell in changed:
        if position.cells[cell] != FLAG:
            outlook.unflagged(cell)
        elif proven or outlook.obvious[cell]:
            outlook.found(cell)


def _reason_for(moment: Moment) -> Steps[Reason | None]:
    move, position, mined, outlook = moment.move, moment.position, moment.mined, moment.outlook
    if move.action is Action.FLAG:
        return (yield from _proven(outlook, move.cell, MINED)) if moment.flags_a_mine else None
    opened, reasons = position.dug_by(move), []
    for cell in opened:
        reason = None if mined[cell] else (yield from _proven(outlook, cell, SAFE))
        if reason is None:
            verdict = yield from judge(position, opened, mined)
            if verdict.kind is VerdictKind.SAFE:
                return Reason(cell, None, past_the_cap(outlook, cell, SAFE))
            return Reason(verdict.cell, None, verdict=verdict)
        reasons.append(reason)
    return max(reasons, key=_hardness, default=None)


def _proven(outlook: VisibleState, cell: int, state: int) -> Steps[Reason | None]:
    if pattern := plain_pattern(outlook, cell):
        return Reason(cell, pattern)
    lead = yield from lead_to(outlook, cell, state)
    if lead is None:
        return None
    proof = yield from write_up(outlook, lead)
    return Reason(cell, proof.pattern, proof)


def _hardness(reason: Reason) -> tuple[bool, int]:
    return reason.pattern is None, len(reason.proof.steps) if reason.proof else 0

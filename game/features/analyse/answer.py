"""Answers "Is there a safe move?" for a position that may be only partly known.

Flags are the player's notes, and bind nothing. With cut edges, the total is only an upper limit.
"""

from collections.abc import Collection, Mapping
from enum import StrEnum
from itertools import product
from math import prod
from typing import NamedTuple

from game.features.analyse.clashes import Cause, Clash, number_clashes, total_clash
from game.features.analyse.findings import Findings, find
from game.features.analyse.padding import Padded
from game.features.analyse.proving import Proven, prove
from game.rules import Position
from game.rules.board import BEGINNER_8X8, LEVELS, Board
from game.rules.grid import Grid
from game.rules.partial import PartialPosition
from game.rules.position import FLAG, HIDDEN
from game.solver.effort import Effort
from game.solver.hints import Hint, HintKind, find_hint
from game.solver.knowledge import ContradictionError
from game.solver.probability import Odds, probabilities
from game.steps import Steps

_GOOGLE_LEVELS = (Board(10, 8, 10), Board(18, 14, 40), Board(24, 20, 99))
"""The width, height and mines of each level in Google's Minesweeper."""
_MOST_READINGS = 512
_READINGS_CAP = 8_000_000
"""The most work, in units of `Effort`, to spend on other readings of the doubtful cells."""


class Kind(StrEnum):
    SAFE = "safe"
    GUESS = "guess"
    DEPENDS = "depends"
    """No cell is safe at every total, but at some total one is."""
    IMPOSSIBLE = "impossible"


class Answer(NamedTuple):
    kind: Kind | None
    """If this is None, it is `in_doubt` or `cleared`, or else the work cap was reached."""
    safe: tuple[int, ...] = ()
    """Every cell that is proven safe, flagged or not."""
    wrong_flags: tuple[int, ...] = ()
    cell: int | None = None
    """The safe cell to show, or the best guess. Without a `hint`, it is the least risky by `odds`.

    There is no best guess while a doubt could change the odds.
    """
    hint: Hint | None = None
    """For `hint_pages`. A safe cell always has one, and a guess has one on a whole position."""
    board: Position | None = None
    """The position to draw `hint` on, and to give to `hint_pages`. The hint names ITS cells.

    It has the same grid as the position asked about, unless the proof reads a number on a cut edge.
    It then has more covered cells past the cut edges, so draw it in that position's place.
    """
    odds: Odds | None = None
    """Unless the position is `whole`, these suppose that one cell in five is a mine. They are then
    not `exact`, though a 0 or a 1 is still proven."""
    clashes: tuple[Clash, ...] = ()
    """Why it is impossible. Each has `cells` to mark, and a `reason` to show."""
    usual_total: int | None = None
    """The total to suggest: that of a standard board of this size, if none is given and it fits."""
    in_doubt: bool = False
    """A doubtful cell could change the answer."""
    cleared: bool = False
    """Every covered cell is a mine, so nothing is left to open."""


def usual_total(grid: Grid) -> int | None:
    sides = {grid.width, grid.height}
    usual = (*LEVELS.values(), BEGINNER_8X8, *_GOOGLE_LEVELS)
    return next((board.mines for board in usual if {board.width, board.height} == sides), None)


def analyse(
    partial: PartialPosition, doubts: Mapping[int, Collection[int]] | None = None, near: int = 0
) -> Steps[Answer]:
    """`doubts` maps a cell to the values that it might really have. `near` is where to look first.

    Mines that are on show are taken as covered, so the answer is for the move that lost.
    It raises nothing: numbers that disagree are an answer too.
    """
    partial, doubts = partial.plain(), doubts or {}
    found = yield from find(partial, Effort())
    agreed = yield from _agreed(partial, found, doubts)
    if agreed is None:
        answer = Answer(None, in_doubt=True)
    else:
        try:
            answer = yield from _explained(partial, found, agreed, doubts, near)
        except ContradictionError:  # Past the work cap, only the odds try the total.
            answer = Answer(Kind.IMPOSSIBLE, clashes=(Clash(Cause.TOTAL),))
    usual = None if partial.total is not None or partial.cut else usual_total(partial.grid)
    if usual and found.fitting and not found.fitting >> usual & 1:
        usual = None
    return answer._replace(usual_total=usual)


class _Verdict(NamedTuple):
    kind: Kind | None
    safe: frozenset[int] = frozenset()
    cleared: bool = False
    sole: bool = True
    """No other reading of the doubtful cells is possible."""


def _verdict(partial: PartialPosition, found: Findings) -> _Verdict:
    total = partial.total
    misfit = total is not None and found.complete and not found.fitting >> total & 1
    if found.suspect is not None or misfit:
        return _Verdict(Kind.IMPOSSIBLE)
    if found.safe:
        return _Verdict(Kind.SAFE, found.safe)
    if not found.complete:
        return _Verdict(None)
    covered = partial.cells.count(HIDDEN) + partial.cells.count(FLAG)
    if covered == len(found.mines) or (partial.whole and covered == total):
        return _Verdict(None, cleared=True)
    return _Verdict(Kind.DEPENDS if total is None and found.with_a_move else Kind.GUESS)


def _agreed(
    partial: PartialPosition, found: Findings, doubts: Mapping[int, Collection[int]]
) -> Steps[_Verdict | None]:
    """What every reading of the doubtful cells agrees on, or None if they may not agree.

    Another reading that is impossible is passed over, since no game could have shown it.
    """
    agreed, effort = _verdict(partial, found), Effort()
    # Whether a cell is flagged or only covered changes nothing.
    options = {
        cell: looks
        for cell, values in doubts.items()
        if len(looks := {min(look, HIDDEN) for look in (partial.cells[cell], *values)}) > 1
    }
    if not options:
        return agreed
    if prod(map(len, options.values())) <= _MOST_READINGS:
        for chosen in product(*options.values()):
            reading = _with(partial, dict(zip(options, chosen, strict=True)))
            if all(reading.cells[at] == min(partial.cells[at], HIDDEN) for at in options):
                continue
            other = _verdict(reading, (yield from find(reading, effort)))
            if other.kind is not Kind.IMPOSSIBLE:
                agreed = agreed._replace(safe=agreed.safe & other.safe, sole=False)
                same = (other.kind, other.cleared) == (agreed.kind, agreed.cleared)
                if not same or (agreed.kind is Kind.SAFE and not agreed.safe):
                    return None
            if effort.spent > _READINGS_CAP:
                break
        else:
            return agreed

    # There are too many readings to try. What holds with those cells covered holds for them all.
    covered = _with(partial, dict.fromkeys(options, HIDDEN))
    least = _verdict(covered, (yield from find(covered, effort)))
    if least.kind is Kind.IMPOSSIBLE:
        return least
    safe = least.safe.difference(options) & agreed.safe
    return _Verdict(Kind.SAFE, safe, sole=False) if safe else None


def _with(partial: PartialPosition, looks: Mapping[int, int]) -> PartialPosition:
    cells = bytearray(partial.cells)
    for cell, look in looks.items():
        cells[cell] = look
    return partial._replace(cells=bytes(cells))


def _explained(
    partial: PartialPosition, found: Findings, verdict: _Verdict, doubts: Collection[int], near: int
) -> Steps[Answer]:
    if verdict.kind is Kind.IMPOSSIBLE:
        return Answer(verdict.kind, clashes=(yield from _clashes(partial, found)))
    if verdict.cleared:
        return Answer(None, cleared=True)
    odds = None
    if verdict.sole and partial.whole:
        odds = yield from probabilities(partial.position())
    elif verdict.sole and found.complete:
        rough = list(found.rough)
        for cell in found.safe:
            rough[cell] = 0.0
        odds = Odds(rough, exact=False)
    answer = Answer(verdict.kind, odds=odds)

    if verdict.kind is Kind.SAFE:
        flagged = {cell for cell in verdict.safe if partial.cells[cell] == FLAG}.difference(doubts)
        proven = yield from prove(partial, found, flagged or verdict.safe, near)
        return _safe(answer, verdict.safe, flagged, proven)
    if odds and partial.whole:
        return (yield from _with_a_hint(answer, partial.position(), near))
    return answer._replace(cell=(yield from _least_risky(partial, odds, near))) if odds else answer


def _safe(answer: Answer, safe: Collection[int], wrong: Collection[int], proven: Proven) -> Answer:
    cell, proof, board = proven
    hint = Hint(HintKind.SAFE, proof.cell, proof.evidence, 0, wrong_flag=cell in wrong, proof=proof)
    return Answer(
        Kind.SAFE, tuple(sorted(safe)), tuple(sorted(wrong)), cell, hint, board, answer.odds
    )


def _with_a_hint(answer: Answer, position: Position, near: int) -> Steps[Answer]:
    """Add the best guess. Past the work cap, Hint's own search may still find a safe cell."""
    hint = yield from find_hint(position, near, to_open=True)
    if hint.proof:
        proven = Proven(hint.cell, hint.proof, position)
        return _safe(answer, [hint.cell], [hint.cell] * hint.wrong_flag, proven)
    return answer._replace(cell=hint.cell, hint=hint, board=position)


def _least_risky(partial: PartialPosition, odds: Odds, near: int) -> Steps[int]:
    best, effort = (2.0, False, 0, near), Effort()
    for cell, chance in enumerate(odds.chances):
        if chance is not None and chance <= best[0]:
            flagged = partial.cells[cell] == FLAG
            best = min(best, (chance, flagged, partial.grid.distance(cell, near), cell))
        if effort.spend(3):
            yield effort.progress
    return best[-1]


def _clashes(partial: PartialPosition, found: Findings) -> Steps[tuple[Clash, ...]]:
    if found.suspect is None:
        return (total_clash(partial.total or 0, found.fitting),)
    padded = Padded(partial)
    clashes = yield from number_clashes(padded.position, found.suspect, Effort())
    return tuple(clash._replace(cells=tuple(map(padded.inner, clash.cells))) for clash in clashes)

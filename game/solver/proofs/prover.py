"""Finds the simplest proof of a cell, or of any cell that is worth knowing."""

from collections.abc import Mapping

from game.rules import Position
from game.rules.position import FLAG
from game.solver.effort import Effort
from game.solver.knowledge import MINED, SAFE, UNKNOWN, Knowledge, find_all
from game.solver.probability import Odds, odds_from
from game.solver.proofs import leads
from game.solver.proofs.evidence import Evidence, forced_by, gather, linked_to
from game.solver.proofs.leads import Lead, Wanted, by_distance
from game.solver.proofs.proof import Proof
from game.solver.proofs.visible_state import VisibleState, copy_of
from game.solver.proofs.write_up import past_the_cap, write_up
from game.steps import Steps

_COMPARED = 8
_STEPS_COMPARED = 3
_WINDOW = 24
_WINDOWS_CAP = 1_000_000


class Prover:
    """Make one with `Prover.of`. A proof starts from the numbers and the flags proven right."""

    def __init__(self, known: Knowledge) -> None:
        self.known = known
        """All that has been found out so far, by any means."""
        self._odds: Odds | None = None
        self._outlook = VisibleState(Knowledge(known.position, known.effort))

    @classmethod
    def of(cls, position: Position, *, past_obvious: bool = True) -> Steps["Prover"]:
        """Raises `ContradictionError` if it finds one."""
        prover = cls(Knowledge(position, Effort()))
        yield from prover.known.start()
        yield from prover._take_flags()
        if past_obvious:
            yield from prover._outlook.take_obvious_mines()
        return prover

    @property
    def obvious_mines(self) -> tuple[int, ...]:
        return tuple(find_all(self._outlook.obvious))

    def odds(self) -> Steps[Odds]:
        if self._odds is None:
            self._odds = yield from odds_from(self.known)
        return self._odds

    def wrong_flags(self) -> Steps[list[int]]:
        wrong = []
        for cell in find_all(self.known.position.cells, FLAG):
            if self._state(cell) == SAFE:
                wrong.append(cell)
            if self.known.effort.tires(2):
                yield self.known.effort.progress
        return wrong

    def simplest(self, near: int, *, mines_too: bool = False) -> Steps[Proof | None]:
        """The easiest kind of deduction on the board, and of those the nearest."""
        cells = self.known.position.cells

        def wanted(cell: int, state: int) -> bool:
            return state == SAFE or (mines_too and cells[cell] != FLAG)

        for finder in (leads.one_clue, leads.two_clues, leads.two_clues_then_one):
            if lead := (yield from leads.nearest(self._outlook.plain, finder, wanted, near)):
                return (yield from write_up(self._outlook, lead))
        proven = yield from self._deeply_proven(wanted, near)
        return (yield from self.simplest_of(proven, near))

    def simplest_of(self, proven: Mapping[int, int], near: int) -> Steps[Proof | None]:
        """Of the nearest few of these cells, each with its proven state, the shortest proof."""
        outlook = self._outlook
        cells = yield from self._nearest_unlike(proven, near)
        found = []
        for cell in cells:
            if lead := (yield from lead_to(outlook, cell, proven[cell])):
                found.append(lead)  # noqa: PERF401 - a comprehension cannot yield
        found.sort(key=lambda lead: len(lead.evidence.clues) + 2 * lead.evidence.total)
        proofs = []
        for lead in found[:_STEPS_COMPARED]:
            if (proof := (yield from write_up(outlook, lead))).steps:
                proofs.append(proof)  # noqa: PERF401
        if proofs:
            return min(proofs, key=lambda each: len(each.focus) + len(each.steps) - each.obvious)
        return past_the_cap(outlook, cells[0], proven[cells[0]]) if cells else None

    def prove(self, cell: int, state: int) -> Steps[Proof]:
        """The reason for what is already known to be so."""
        outlook = self._outlook
        if outlook.seen.states[cell] == MINED:  # Its own flag is no reason.
            outlook = VisibleState(copy_of(outlook.seen))
            outlook.seen.states[cell] = UNKNOWN
            yield from outlook.seen.survey()
            yield from outlook.take_obvious_mines()
        lead = yield from lead_to(outlook, cell, state)
        return (yield from write_up(outlook, lead)) if lead else past_the_cap(outlook, cell, state)

    def _take_flags(self) -> Steps[None]:
        """Reason only as deeply as it takes to settle every flag."""
        known, seen = self.known, self._outlook.seen
        if _has_flag_on(known, UNKNOWN):
            yield from known.follow_overlaps()
        if _has_flag_on(known, UNKNOWN):
            yield from self.odds()
        for cell in find_all(known.position.cells, FLAG):
            if self._state(cell) == MINED:
                seen.states[cell] = MINED
            if seen.effort.tires(2):
                yield seen.effort.progress
        yield from seen.survey()

    def _state(self, cell: int) -> int:
        chance = self._odds.chances[cell] if self._odds else None
        return self.known.states[cell] if chance not in (0, 1) else MINED if chance else SAFE

    def _nearest_unlike(self, proven: Mapping[int, int], near: int) -> Steps[list[int]]:
        """Cells that touch the same numbers have the same proof, so one stands for them all."""
        plain = self._outlook.plain
        unlike: dict[tuple[int, ...], int] = {}
        for cell in (yield from by_distance(plain, proven, near)):
            unlike.setdefault(tuple(plain.clues_around(cell)), cell)
            if len(unlike) == _COMPARED:
                break
            if plain.effort.tires(12):
                yield plain.effort.progress
        return list(unlike.values())

    def _deeply_proven(self, wanted: Wanted, near: int) -> Steps[dict[int, int]]:
        plain, odds = self._outlook.plain, (yield from self.odds())
        proven: dict[int, int] = {}
        for cell in find_all(plain.states, UNKNOWN):
            if odds.chances[cell] in (0, 1) and wanted(cell, self._state(cell)):
                proven[cell] = self._state(cell)
            if plain.effort.tires(3):
                yield plain.effort.progress
        if not proven and not odds.exact:
            return (yield from self._search_windows(wanted, near))
        if proven and not _all_found(plain):  # A chain is easier to follow than a count.
            forced = yield from forced_by(plain, plain.live_clues())
            return {cell: proven[cell] for cell in forced if cell in proven} or proven
        return proven

    def _search_windows(self, wanted: Wanted, near: int) -> Steps[dict[int, int]]:
        """A part that is too tangled to count may still hold a short chain."""
        plain = self._outlook.plain
        limit = plain.effort.spent + _WINDOWS_CAP
        searched: set[int] = set()
        for clue in (yield from by_distance(plain, plain.live_clues(), near)):
            if plain.effort.spent > limit:
                break
            if clue not in searched:
                window = linked_to(plain, plain.unknown_around(clue)[0], _WINDOW)
                searched.update(window[: _WINDOW // 4])
                forced = yield from forced_by(plain, window)
                if found := {cell: state for cell, state in forced.items() if wanted(cell, state)}:
                    return found
        return {}


def lead_to(outlook: VisibleState, cell: int, state: int) -> Steps[Lead | None]:
    """The easiest way to prove what is so. None if none is found."""
    plain = outlook.plain
    if outlook.obvious[cell]:
        return Lead(Evidence(cell, state, (min(outlook.shown_by(cell)),)))
    if lead := (yield from leads.easiest_to(plain, cell)):
        return lead
    if _all_found(plain):
        return Lead(Evidence(cell, state, (), total=True))
    evidence = yield from gather(plain, cell, state)
    return evidence and Lead(evidence)


def _all_found(known: Knowledge) -> bool:
    return known.mines_left in (0, known.states.count(UNKNOWN))


def _has_flag_on(known: Knowledge, state: int) -> bool:
    cells = known.position.cells
    if FLAG not in cells:
        return False
    both = int.from_bytes(cells) << 4 | int.from_bytes(known.states)
    return (FLAG << 4 | state) in both.to_bytes(known.grid.size)

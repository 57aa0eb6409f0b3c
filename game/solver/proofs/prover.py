"""Finds the simplest proof of a cell, or of any cell that is worth knowing."""

from collections.abc import Mapping

from game.rules import Position
from game.rules.position import FLAG, LOSS_AS_HIDDEN
from game.solver.effort import Effort
from game.solver.knowledge import MINED, SAFE, UNKNOWN, Knowledge, find_all
from game.solver.probability import Odds, odds_from
from game.solver.proofs import leads
from game.solver.proofs.difficulty import difficulty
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
        self._visible = VisibleState(Knowledge(known.position, known.effort))

    @classmethod
    def of(cls, position: Position, *, past_obvious: bool = True) -> Steps["Prover"]:
        """Raises `ContradictionError` if it finds one."""
        prover = cls(Knowledge(position, Effort()))
        yield from prover.known.start()
        yield from prover._take_flags()
        if past_obvious:
            yield from prover._visible.take_obvious_mines()
        return prover

    @property
    def obvious_mines(self) -> tuple[int, ...]:
        return tuple(find_all(self._visible.obvious))

    def odds(self) -> Steps[Odds]:
        if self._odds is None:
            self._odds = yield from odds_from(self.known)
        return self._odds

    def wrong_flags(self) -> Steps[list[int]]:
        wrong = []
        for cell in find_all(self.known.position.cells, FLAG):
            if self._state(cell) == SAFE:
                wrong.append(cell)
            if self.known.effort.spend(2):
                yield self.known.effort.progress
        return wrong

    def simplest(self, near: int, *, mines_too: bool = False) -> Steps[Proof | None]:
        """Prove the nearest of the easiest deductions on the board."""
        cells = self.known.position.cells

        def wanted(cell: int, state: int) -> bool:
            return state == SAFE or (mines_too and cells[cell] != FLAG)

        for finder in (leads.one_clue, leads.two_clues, leads.two_clues_then_one):
            if lead := (yield from leads.nearest(self._visible.plain, finder, wanted, near)):
                return (yield from write_up(self._visible, lead))
        proven = yield from self._deeply_proven(wanted, near)
        return (yield from self.simplest_of(proven, near))

    def simplest_of(self, proven: Mapping[int, int], near: int) -> Steps[Proof | None]:
        """Return the easiest proof among the nearest few of these cells.

        Each maps to its state.
        """
        visible = self._visible
        cells = yield from self._nearest_unlike(proven, near)
        found = []
        for cell in cells:
            if lead := (yield from lead_to(visible, cell, proven[cell])):
                found.append(lead)  # noqa: PERF401 - a comprehension cannot yield
        found.sort(key=lambda lead: len(lead.evidence.clues) + 2 * lead.evidence.total)
        proofs = []
        for lead in found[:_STEPS_COMPARED]:
            if (proof := (yield from write_up(visible, lead))).steps:
                proofs.append(proof)  # noqa: PERF401
        if proofs:
            grid = self.known.grid
            return min(proofs, key=lambda each: difficulty(each.steps[each.obvious :], grid))
        return past_the_cap(visible, cells[0], proven[cells[0]]) if cells else None

    def prove(self, cell: int, state: int) -> Steps[Proof]:
        """Find the proof of a cell whose state is already known."""
        visible = self._visible
        if visible.seen.states[cell] == MINED:  # Its own flag is no reason.
            visible = VisibleState(copy_of(visible.seen))
            visible.seen.states[cell] = UNKNOWN
            yield from visible.seen.survey()
            yield from visible.take_obvious_mines()
        lead = yield from lead_to(visible, cell, state)
        return (yield from write_up(visible, lead)) if lead else past_the_cap(visible, cell, state)

    def _take_flags(self) -> Steps[None]:
        """Reason only as deeply as it takes to settle every flag."""
        known, seen = self.known, self._visible.seen
        if _has_flag_on(known, UNKNOWN):
            yield from known.follow_overlaps()
        if _has_flag_on(known, UNKNOWN):
            yield from self.odds()
        for cell in find_all(known.position.cells, FLAG):
            if self._state(cell) == MINED:
                seen.states[cell] = MINED
            if seen.effort.spend(2):
                yield seen.effort.progress
        yield from seen.survey()

    def _state(self, cell: int) -> int:
        chance = self._odds.chances[cell] if self._odds else None
        return self.known.states[cell] if chance not in (0, 1) else MINED if chance else SAFE

    def _nearest_unlike(self, proven: Mapping[int, int], near: int) -> Steps[list[int]]:
        """List the nearest cells, skipping any that touch the same numbers as an earlier one."""
        plain = self._visible.plain
        unlike: dict[tuple[int, ...], int] = {}
        for cell in (yield from by_distance(plain, proven, near)):
            unlike.setdefault(tuple(plain.clues_around(cell)), cell)
            if len(unlike) == _COMPARED:
                break
            if plain.effort.spend(12):
                yield plain.effort.progress
        return list(unlike.values())

    def _deeply_proven(self, wanted: Wanted, near: int) -> Steps[dict[int, int]]:
        plain, odds = self._visible.plain, (yield from self.odds())
        proven: dict[int, int] = {}
        for cell in find_all(plain.states, UNKNOWN):
            if odds.chances[cell] in (0, 1) and wanted(cell, self._state(cell)):
                proven[cell] = self._state(cell)
            if plain.effort.spend(3):
                yield plain.effort.progress
        if not proven and not odds.exact:
            return (yield from self._search_windows(wanted, near))
        if proven and not _all_found(plain):  # A chain is easier to follow than a count.
            forced = yield from forced_by(plain, plain.live_clues())
            return {cell: proven[cell] for cell in forced if cell in proven} or proven
        return proven

    def _search_windows(self, wanted: Wanted, near: int) -> Steps[dict[int, int]]:
        """Search a few clues at a time, since even a tangled part may hold a short proof."""
        plain = self._visible.plain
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


def lead_to(visible: VisibleState, cell: int, state: int) -> Steps[Lead | None]:
    """Find the easiest clues that prove a cell whose state is known, or None if there are none."""
    plain = visible.plain
    if visible.obvious[cell]:
        return Lead(Evidence(cell, state, (min(visible.shown_by(cell)),)))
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
    both = int.from_bytes(cells.translate(LOSS_AS_HIDDEN)) << 4 | int.from_bytes(known.states)
    return (FLAG << 4 | state) in both.to_bytes(known.grid.size)

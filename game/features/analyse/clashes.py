"""Says which numbers of an impossible position cannot all be right, and why."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from game.rules import Position
from game.rules.grid import selector
from game.rules.position import HIDDEN
from game.solver.counting import split
from game.solver.effort import Effort
from game.solver.knowledge import Knowledge
from game.solver.proofs.evidence import linked_to
from game.steps import Steps
from game.text import _, ngettext

_IS_COVERED = selector(*range(HIDDEN, 256))
_WINDOWS = (6, 24, 96, 384)
_CHECK_CAP = 100_000
_TRIMMING_CAP = 1_500_000


class Cause(StrEnum):
    NUMBER = "number"
    """One number is more than the covered cells that it touches."""
    PAIR = "pair"
    SEVERAL = "several"
    TOTAL_TOO_SMALL = "total-too-small"
    TOTAL_TOO_LARGE = "total-too-large"
    TOTAL = "total"
    """The total does not fit, though smaller and larger ones may."""


class Clash(NamedTuple):
    cause: Cause
    cells: tuple[int, ...] = ()
    """The numbers to mark. There are none if the total is to blame."""
    figures: tuple[int, ...] = ()
    """The numbers themselves, or else the nearest total that fits."""

    @property
    def reason(self) -> str:
        """Whole sentences for the player, who sees `cells` highlighted."""
        if self.cause is Cause.NUMBER:
            return ngettext(
                "The highlighted {number} touches no covered cell, so its mine has nowhere to be. "
                "Check it and the cells around it.",
                "The highlighted {number} touches fewer than {number} covered cells, so its mines "
                "don’t fit. Check it and the cells around it.",
                self.figures[0],
            ).format(number=self.figures[0])
        if self.cause is Cause.PAIR:
            return _(
                "The highlighted {larger} and {smaller} disagree. The {larger} needs more mines "
                "in the cells they share than the {smaller} allows. Check them both."
            ).format(larger=self.figures[0], smaller=self.figures[1])
        if self.cause is Cause.TOTAL_TOO_SMALL:
            return ngettext(
                "These numbers need at least {count} mine. Check the number of mines.",
                "These numbers need at least {count} mines. Check the number of mines.",
                self.figures[0],
            ).format(count=self.figures[0])
        if self.cause is Cause.TOTAL_TOO_LARGE:
            return ngettext(
                "There’s room for only {count} mine. Check the number of mines.",
                "There’s room for only {count} mines. Check the number of mines.",
                self.figures[0],
            ).format(count=self.figures[0])
        if self.cause is Cause.TOTAL:
            return _("There’s no way to place exactly this many mines. Check the number of mines.")
        return _(
            "Wherever the mines go, one of the highlighted numbers is wrong. "
            "Check them and the cells around them."
        )


def total_clash(total: int, fitting: int) -> Clash:
    """`fitting` has a bit set for each total that fits the numbers."""
    fewest, most = (fitting & -fitting).bit_length() - 1, fitting.bit_length() - 1
    if total < fewest:
        return Clash(Cause.TOTAL_TOO_SMALL, figures=(fewest,))
    if total > most:
        return Clash(Cause.TOTAL_TOO_LARGE, figures=(most,))
    return Clash(Cause.TOTAL)


def number_clashes(position: Position, suspect: int, effort: Effort) -> Steps[list[Clash]]:
    """The simplest reasons why no mines fit these numbers. The solver gave up at `suspect`."""
    cells, clashes = position.cells, []
    for cell, room in enumerate(position.grid.count_around(cells.translate(_IS_COVERED))):
        if room < cells[cell] < HIDDEN:
            clashes.append(Clash(Cause.NUMBER, (cell,), (cells[cell],)))
        if effort.spend(1):
            yield effort.progress
    if clashes:
        return clashes
    known = Knowledge(position, effort)
    yield from known.survey()
    return (yield from _pairs(known)) or [
        Clash(Cause.SEVERAL, tuple(sorted((yield from _several(known, suspect)))))
    ]


def _pairs(known: Knowledge) -> Steps[list[Clash]]:
    clashes = []
    for clue in known.live_clues():
        own, need = set(known.unknown_around(clue)), known.need(clue)
        for other in sorted(known.linked_clues(own)):
            if need - len(own.difference(known.unknown_around(other))) > known.need(other):
                clashes.append(Clash(Cause.PAIR, (clue, other), (need, known.need(other))))
                break
        if known.effort.spend(150):
            yield known.effort.progress
    return clashes


def _several(known: Knowledge, suspect: int) -> Steps[list[int]]:
    """Widen a window round the suspect until it is impossible, then drop what is not needed."""
    effort, start = known.effort, known.unknown_around(suspect)[0]
    for size in _WINDOWS:
        clues = linked_to(known, start, size)
        if (yield from _disagree(known, clues)):
            break
    else:
        return clues
    limit = effort.spent + _TRIMMING_CAP
    for clue in clues[::-1]:
        fewer = [kept for kept in clues if kept != clue]
        if effort.spent < limit and (yield from _disagree(known, fewer)):
            clues = fewer
    return clues


def _disagree(known: Knowledge, clues: Sequence[int]) -> Steps[bool]:
    for part in (yield from split(known, clues)):
        if (yield from part.trace(known.effort, _CHECK_CAP)) and part.impossible:
            return True
    return False

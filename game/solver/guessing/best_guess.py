"""Chooses which cell to try when none is provably safe, and says why."""

from collections.abc import Iterable
from contextlib import suppress
from enum import Enum, auto
from math import prod
from typing import NamedTuple

from game.rules import Position
from game.rules.position import FLAG
from game.solver.effort import Effort
from game.solver.guessing.arrangements import (
    Mines,
    TooMuchWorkError,
    arrangements,
    proven_by,
)
from game.solver.guessing.endgame import best_of
from game.solver.guessing.layout_counter import MOST_IN_DOUBT, LayoutCounter
from game.solver.guessing.lookahead import Lookahead
from game.solver.guessing.pockets import Pocket, pockets_in
from game.solver.knowledge import UNKNOWN, Knowledge, find_all
from game.solver.probability import Odds
from game.steps import Steps

_TIE = 1e-9
_ENDGAME_LAYOUTS = 1000
_ENDGAME_CAP = 40_000_000
"""This is far above what endgames take. It only keeps a freak position from taking minutes."""


class Why(Enum):
    POCKET = auto()
    """It is in a pocket, which will have to be guessed sooner or later."""
    ENDGAME = auto()
    """No cell wins more of the layouts that are left."""
    FREE = auto()
    """It is safe unless it is half of a 50/50."""
    AHEAD = auto()
    """It does best over this move and the next."""
    SAFEST = auto()
    """Looking ahead was too much work, or found nothing."""


class Guess(NamedTuple):
    cell: int
    why: Why = Why.SAFEST
    lowest: float = 0.0
    """The chance of a mine in the safest cell, if that is safer than this one; else 0."""
    pocket: Pocket | None = None
    wins: int = 0
    layouts: int = 0
    """In an endgame, this many layouts are left, and the best play wins `wins` of them."""
    progress: float = 0.0
    """After a look ahead, the chance that this cell is safe and proves another cell safe."""


def best_guess(position: Position, odds: Odds, near: int, effort: Effort) -> Steps[Guess]:
    """Choose a guess in a position with no provably safe cell. Ties go to the nearest."""
    known = yield from proven_by(position, odds, effort)
    guess = yield from _choose(known, odds, near)
    chance = lowest = odds.chances[guess.cell] or 0.0
    for cell in find_all(known.states, UNKNOWN):
        lowest = min(lowest, odds.chances[cell] or 0.0)
        if effort.spend(2):
            yield effort.progress
    return guess._replace(lowest=lowest) if lowest < chance * (1 - _TIE) else guess


def _choose(known: Knowledge, odds: Odds, near: int) -> Steps[Guess]:
    """Choose by the best method that does not take too much work."""
    found = yield from pockets_in(known, odds)
    found.sort(key=lambda each: (len(each.cells), known.grid.distance(each.cells[0], near)))
    pocket = found[0] if found else None
    # If the way a pocket is played affects other cells, only the whole endgame can choose it.
    if pocket and _stands_apart(known, pocket):
        with suppress(TooMuchWorkError):
            return (yield from _in_pocket(known, pocket, near))
        pocket = None
    if odds.exact and 0 < known.states.count(UNKNOWN) <= MOST_IN_DOUBT:
        with suppress(TooMuchWorkError):
            if guess := (yield from _by_counting(known, near, look_ahead=pocket is None)):
                return guess
    if pocket:
        return (yield from _in_pocket(known, pocket, near))
    return Guess((yield from _safest(known, odds, near)))


def _stands_apart(known: Knowledge, pocket: Pocket) -> bool:
    """Check whether the pocket reveals the same about other cells, however it is played."""
    around = {near for cell in pocket.cells for near in known.unknown_around(cell)}
    return len(pocket.cells) == 2 or around.issubset(pocket.cells)


def _in_pocket(known: Knowledge, pocket: Pocket, near: int) -> Steps[Guess]:
    guess = yield from _played_out(known, pocket.cells, pocket.arrangements, near)
    if len(pocket.cells) == known.states.count(UNKNOWN) and len(pocket.arrangements) > 2:
        return guess
    return Guess(guess.cell, Why.POCKET, pocket=pocket)


def _by_counting(known: Knowledge, near: int, *, look_ahead: bool) -> Steps[Guess | None]:
    cells = list(find_all(known.states, UNKNOWN))
    counter = yield from LayoutCounter.of(known)
    now = yield from counter.tally()
    if now.layouts <= _ENDGAME_LAYOUTS:
        with suppress(TooMuchWorkError):
            mines, effort = known.mines_left, known.effort
            layouts = yield from arrangements(counter.rules, cells, mines, now.layouts, effort)
            return (yield from _played_out(known, cells, layouts, near))
    if look_ahead and (best := (yield from Lookahead(known, counter, now).best(near))):
        return Guess(best.cell, Why.FREE if best.free else Why.AHEAD, progress=best.progress)
    return None


def _played_out(
    known: Knowledge, cells: Iterable[int], layouts: list[Mines], near: int
) -> Steps[Guess]:
    # In a tie, prefer a cell that the player has not flagged, and so can open.
    looks, distance = known.position.cells, known.grid.distance
    nearest = sorted(cells, key=lambda cell: (looks[cell] == FLAG, distance(cell, near)))
    cell, wins = yield from best_of(known.grid, nearest, layouts, _ENDGAME_CAP, known.effort)
    return Guess(cell, Why.ENDGAME, wins=wins, layouts=len(layouts))


def _safest(known: Knowledge, odds: Odds, near: int) -> Steps[int]:
    """Find the safest cell that is not plainly dead.

    Ties go to the cell that is likeliest to be a zero, and then to the nearest.
    """
    best, best_rank = near, (False, -1.0, 0.0, 0)
    for cell in find_all(known.states, UNKNOWN):
        safety = round(1 - (odds.chances[cell] or 0.0), 9)
        if contends := (True, safety) >= best_rank[:2]:
            around = known.unknown_around(cell)
            clears = round(prod([1 - (odds.chances[each] or 0.0) for each in around]), 9)
            live = not _is_plainly_dead(known, cell, around)
            rank = (live, safety, clears, -known.grid.distance(cell, near))
            if rank > best_rank:
                best, best_rank = cell, rank
        if known.effort.spend(30 if contends else 3):
            yield known.effort.progress
    return best


def _is_plainly_dead(known: Knowledge, cell: int, around: list[int]) -> bool:
    """Check whether the cell is dead: its number is known already, so opening it tells nothing.

    That is so if it has no unknown neighbours, or exactly those of a clue.
    """
    sight = {cell, *around}
    clues = known.clues_around(cell)
    return not around or any(sight == set(known.unknown_around(clue)) for clue in clues)

"""Tracks what is known about each covered cell, and deduces from one or two clues at a time."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.errors import InputError
from game.rules import Position
from game.rules.grid import selector
from game.rules.position import HIDDEN, IS_POSITIVE
from game.solver.effort import Effort
from game.steps import Steps
from game.text import _, located

OPEN, UNKNOWN, SAFE, MINED = range(4)

# A clue's tally is one byte: the mines it still needs, times 16, plus its unknown neighbours.
_TALLIES = [divmod(tally, 16) for tally in range(256)]
_IS_BROKEN = bytes(need > room for need, room in _TALLIES)
_IS_FULL = bytes(0 < need == room for need, room in _TALLIES)
_IS_DECISIVE = bytes(room > 0 and need in (0, room) for need, room in _TALLIES)
_IS_LIVE = bytes(room > 0 for _need, room in _TALLIES)
_NUMBER_AS_NEED = bytes(16 * look if look < HIDDEN else 0 for look in range(256))
_COVERED_AS_UNKNOWN = bytes(OPEN if look < HIDDEN else UNKNOWN for look in range(256))
_OPEN_AS_MASK = bytes(255 if look < HIDDEN else 0 for look in range(256))
_IS_UNKNOWN = selector(UNKNOWN)
_AS_TALLY = bytes({MINED: 16, UNKNOWN: 1}.get(state, 0) for state in range(256))
_LOW_HALF = bytes(room for _need, room in _TALLIES)


class ContradictionError(InputError):
    """No layout fits the position."""


class Overlap(NamedTuple):
    """Two clues that share cells and prove something together.

    The greater one needs a mine on every cell that only it touches. So the cells that only the
    lesser one touches are safe.
    """

    greater: int
    lesser: int
    mines: set[int]
    safe: set[int]


class Knowledge:
    """Holds each cell's state, and each clue's tally.

    Call `start` or `survey` before reading them.
    """

    def __init__(self, position: Position, effort: Effort, states: bytearray | None = None) -> None:
        self.position = position
        self.grid = position.grid
        self.effort = effort
        self.states = states or position.cells.translate(_COVERED_AS_UNKNOWN)
        self.tallies = bytearray()
        self._decisive: list[int] = []

    @property
    def mines_left(self) -> int:
        return self.position.mines - self.states.count(MINED)

    def need(self, clue: int) -> int:
        return self.tallies[clue] >> 4

    def unknown_around(self, cell: int) -> list[int]:
        states = self.states
        return [cell + step for step in self.grid.steps[cell] if states[cell + step] == UNKNOWN]

    def clues_around(self, cell: int) -> list[int]:
        return [near for near in self.grid.neighbours(cell) if self.tallies[near]]

    def live_clues(self) -> Iterator[int]:
        """Yield the live clues: the open cells that touch an unknown one."""
        return find_all(self.tallies.translate(_IS_LIVE))

    def decisive_clues(self) -> Iterator[int]:
        """The clues whose unknown neighbours are all safe, or all mines."""
        return find_all(self.tallies.translate(_IS_DECISIVE))

    def survey(self) -> Steps[None]:
        """Tally every clue from `states`, on the whole board at once."""
        cells, size = self.position.cells, self.grid.size
        around = self.grid.count_around(self.states.translate(_AS_TALLY))
        if self._passed():
            yield self.effort.progress
        is_open = _number(cells.translate(_OPEN_AS_MASK))
        rooms = _number(around.translate(_LOW_HALF)) & is_open
        found = (_number(around) & is_open) - rooms
        # A clue with too many mines round it borrows from the next byte. That leaves it needing
        # more than it has room for, so it is still the first to be broken.
        tallies = _number(cells.translate(_NUMBER_AS_NEED)) + rooms - found
        self.tallies = bytearray(tallies.to_bytes(size + 1, "little", signed=True)[:size])
        if (clue := self.tallies.translate(_IS_BROKEN).find(1)) >= 0:
            raise self.contradiction(clue)
        if self._passed():
            yield self.effort.progress

    def start(self) -> Steps[None]:
        """Learn all that follows from one clue at a time."""
        yield from self.survey()
        yield from self.fill_full_clues()
        yield from self.follow_every_clue()

    def follow_every_clue(self) -> Steps[None]:
        """Learn all that follows from one clue at a time, without recounting the tallies first."""
        for clue in self.decisive_clues():
            self._decisive.append(clue)
            if self.effort.spend(1):
                yield self.effort.progress
        yield from self.follow_clues()

    def fill_full_clues(self) -> Steps[bytes]:
        """Mark the mines round every clue that needs all its cells, in one pass over the board.

        Most mines are found this way. Return a byte per cell, with 1 for each mine found.
        """
        beside_full = self.grid.count_around(self.tallies.translate(_IS_FULL))
        if self._passed():
            yield self.effort.progress
        unknown, size = self.states.translate(_IS_UNKNOWN), self.grid.size
        mines = int.from_bytes(unknown) & int.from_bytes(beside_full.translate(IS_POSITIVE))
        states = int.from_bytes(self.states) + mines * (MINED - UNKNOWN)
        self.states = bytearray(states.to_bytes(size))
        if self._passed():
            yield self.effort.progress
        yield from self.survey()
        return mines.to_bytes(size)

    def learn(self, cells: Iterable[int], state: int) -> None:
        states, tallies, steps = self.states, self.tallies, self.grid.steps
        drop = 17 if state == MINED else 1
        for cell in cells:
            if states[cell] != UNKNOWN:
                continue
            states[cell] = state
            for step in steps[cell]:
                clue = cell + step
                if tally := tallies[clue]:
                    tally -= drop
                    if tally < 0 or _IS_BROKEN[tally]:
                        raise self.contradiction(clue)
                    tallies[clue] = tally
                    if _IS_DECISIVE[tally]:
                        self._decisive.append(clue)

    def follow_clues(self) -> Steps[None]:
        """Follow up what has just been learnt, one clue at a time."""
        while self._decisive:
            clue = self._decisive.pop()
            if tally := self.tallies[clue]:
                self.learn(self.unknown_around(clue), MINED if tally >> 4 else SAFE)
            if self.effort.spend(35 if tally else 1):
                yield self.effort.progress

    def follow_overlaps(self) -> Steps[None]:
        """Learn all that follows from two clues at a time."""
        examined = bytearray(self.grid.size)
        learning = True
        while learning:
            learning = False
            for clue in self.live_clues():
                changed = self.tallies[clue] not in (0, examined[clue])
                examined[clue] = self.tallies[clue]
                for overlap in self.overlaps(clue) if changed else ():
                    self.learn(overlap.mines, MINED)
                    self.learn(overlap.safe, SAFE)
                    learning = True
                    yield from self.follow_clues()
                if self.effort.spend(100 if changed else 2):
                    yield self.effort.progress

    def overlaps(self, clue: int) -> list[Overlap]:
        """Find what this clue proves together with any one other clue."""
        found = []
        own, need = set(self.unknown_around(clue)), self.need(clue)
        for other in self.linked_clues(own) - {clue}:
            theirs = set(self.unknown_around(other))
            if own == theirs:
                continue
            excess = need - self.need(other)
            if excess == len(own - theirs):
                found.append(Overlap(clue, other, own - theirs, theirs - own))
            elif -excess == len(theirs - own):
                found.append(Overlap(other, clue, theirs - own, own - theirs))
        return found

    def linked_clues(self, cells: Iterable[int]) -> set[int]:
        tallies, neighbours = self.tallies, self.grid.neighbours
        return {clue for cell in cells for clue in neighbours(cell) if tallies[clue]}

    def contradiction(self, clue: int) -> ContradictionError:
        message = _(
            "The numbers around row {row}, column {column} cannot all be right. "
            "Check them for a mistake."
        )
        return ContradictionError(located(message, clue, self.grid.xy))

    def _passed(self) -> bool:
        """Count a few operations on the whole board at once, and say if it is time to yield."""
        return self.effort.spend(self.grid.size // 8)


def _number(values: bytes | bytearray) -> int:
    return int.from_bytes(values, "little")


def find_all(values: bytes | bytearray, wanted: int = 1) -> Iterator[int]:
    cell = values.find(wanted)
    while cell >= 0:
        yield cell
        cell = values.find(wanted, cell + 1)

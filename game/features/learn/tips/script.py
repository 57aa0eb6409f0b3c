"""Decides which tip a newcomer gets next, and which number it points at. It cannot see mines."""

from collections.abc import Callable
from enum import IntEnum, auto
from typing import NamedTuple

from game.rules import Action, Position
from game.rules.position import FLAG, HIDDEN

PATIENCE = 5
"""A tip is dropped after the player makes this many moves without following it."""


class Idea(IntEnum):
    GOAL = auto()
    NUMBER = auto()
    FLAG = auto()
    SAFE = auto()
    CHORD = auto()
    FAREWELL = auto()


class Tip(NamedTuple):
    idea: Idea
    clue: int | None = None


_FOLLOWED_BY = {
    Idea.GOAL: (Action.OPEN,),
    Idea.NUMBER: tuple(Action),
    Idea.FLAG: (Action.FLAG,),
    Idea.SAFE: (Action.OPEN, Action.CHORD),
    Idea.CHORD: (Action.CHORD,),
    Idea.FAREWELL: tuple(Action),
}


class Script:
    def __init__(self, first: Idea = Idea.GOAL) -> None:
        self._to_come = [idea for idea in Idea if idea >= first]
        self._tip: Tip | None = None
        self._ignored = 0

    @property
    def over(self) -> bool:
        return not self._to_come

    @property
    def idea(self) -> Idea:
        """The idea that is due. There is none once the script is over."""
        return self._to_come[0]

    def advance(self) -> None:
        del self._to_come[:1]
        self._ignored = 0

    def leave_out(self, idea: Idea) -> None:
        self._to_come = [each for each in self._to_come if each is not idea]

    def saw(self, action: Action) -> None:
        """Note a move that changed the board, and go on to the next tip if it followed this one."""
        if self.over:
            return
        idea, self._ignored = self._to_come[0], self._ignored + 1
        # Only a tip that was shown can be followed. The goal is the exception: once the player
        # digs, it no longer needs saying.
        shown = idea is Idea.GOAL or (self._tip and self._tip.idea is idea)
        if (shown and action in _FOLLOWED_BY[idea]) or self._ignored > PATIENCE:
            self.advance()

    def tip(self, position: Position) -> Tip | None:
        """Return the next tip, or None while the board has no example of it."""
        self._tip = None if self.over else self._choose(self._to_come[0], position)
        return self._tip

    def _choose(self, idea: Idea, position: Position) -> Tip | None:
        if idea in (Idea.GOAL, Idea.FAREWELL):
            return Tip(idea)
        reading = _Reading(position, self._tip.clue if self._tip else None)
        if not reading.clues:
            return None
        if idea is Idea.NUMBER:
            full = reading.to_flag()
            return Tip(idea, reading.clues[0] if full is None else full)
        if idea is not Idea.FLAG and (met := reading.to_open(idea)) is not None:
            return Tip(idea, met)
        full = reading.to_flag()  # Another flag may give the example that is lacking.
        return Tip(Idea.FLAG, full) if full is not None or idea is Idea.FLAG else None


class _Reading:
    """Works out what single numbers prove. A flag counts only if a number proves it."""

    def __init__(self, position: Position, pointed_at: int | None) -> None:
        self._position, self._pointed_at = position, pointed_at
        cells, around = position.cells, position.grid.neighbours
        self._closed = {
            cell: {near for near in around(cell) if not position.is_open(near)}
            for cell, look in enumerate(cells)
            if 0 < look < HIDDEN
        }
        self.clues = [cell for cell in self._closed if position.openable_around(cell)]
        full = (closed for cell, closed in self._closed.items() if len(closed) == cells[cell])
        self._mines = set[int]().union(*full)

    def to_flag(self) -> int | None:
        """Find a number that needs all its covered cells.

        Prefer a 1, and one that frees other cells.
        """
        cells, closed = self._position.cells, self._closed
        full = [clue for clue in self.clues if len(closed[clue]) == cells[clue]]

        def frees(clue: int) -> int:
            mines = closed[clue]
            met = (each for each in self.clues if len(closed[each] & mines) == cells[each])
            return max(len(closed[each] - mines) for each in met)

        return self._best(full, lambda clue: (-cells[clue], min(frees(clue), 2)))

    def to_open(self, idea: Idea) -> int | None:
        """Find a number that has all its flags.

        The one with most to open is saved for the chord tip.
        """
        position, cells = self._position, self._position.cells
        met = [
            clue
            for clue in self.clues
            if position.chord_targets(clue)
            and all(near in self._mines for near in self._closed[clue] if cells[near] == FLAG)
        ]
        sign = 1 if idea is Idea.CHORD else -1
        return self._best(
            met, lambda clue: (sign * len(position.chord_targets(clue)), -cells[clue])
        )

    def _best(self, clues: list[int], merit: Callable[[int], tuple[int, int]]) -> int | None:
        """Keep the number already pointed at if possible.

        In a tie, prefer one away from the edge.
        """
        if self._pointed_at in clues:
            return self._pointed_at
        around = self._position.grid.neighbours
        return max(clues, key=lambda clue: (merit(clue), len(around(clue))), default=None)

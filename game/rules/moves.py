"""The events of a game. They are plain data, so playing, saving and replaying share one path."""

from collections.abc import Iterable
from enum import StrEnum
from itertools import compress
from typing import NamedTuple, TypeAlias

from game.rules.layout import Layout


class Action(StrEnum):
    """The letters are stored in saves, so they never change."""

    OPEN = "o"
    CHORD = "c"
    FLAG = "f"
    QUESTION = "q"
    UNMARK = "u"
    UNDO = "z"
    """Take back the move that lost."""
    GUESS = "g"
    """A dig that Strict found unproven. It opens nothing and loses, although the cell is safe."""
    GUESSED_CHORD = "h"
    """The same for a chord."""


GUESSES = (Action.GUESS, Action.GUESSED_CHORD)
CHORDS = (Action.CHORD, Action.GUESSED_CHORD)


class Move(NamedTuple):
    action: Action
    cell: int
    time_ms: int = 0

    def as_guess(self) -> "Move":
        return self._replace(action=Action.GUESSED_CHORD if self.action in CHORDS else Action.GUESS)


class MinesMoved(NamedTuple):
    """Some mines were moved, in a way that changes no open number. Fair mode does this."""

    moved: tuple[int, ...]
    """The cells that gain or lose a mine. Only these are kept, as a layout can take 130 kB."""

    @classmethod
    def between(cls, old: Layout, new: Layout) -> "MinesMoved":
        size, differences = old.grid.size, int.from_bytes(old.mined) ^ int.from_bytes(new.mined)
        return cls(tuple(compress(range(size), differences.to_bytes(size))))

    def applied_to(self, layout: Layout) -> Layout:
        mined = bytearray(layout.mined)
        for cell in self.moved:
            mined[layout.grid.checked(cell)] ^= 1
        return Layout(layout.grid, mined)


class AutoFlag(NamedTuple):
    """Flags that the game placed for the player. They count neither as moves nor as clicks."""

    cells: tuple[int, ...]


Event: TypeAlias = Move | MinesMoved | AutoFlag


def moves_among(events: Iterable[Event]) -> list[Move]:
    return [event for event in events if isinstance(event, Move)]


def mine_moves_among(events: Iterable[Event]) -> list[MinesMoved]:
    return [event for event in events if isinstance(event, MinesMoved)]

"""Counts the work done, so that a generator knows when to yield and when to give up."""

from collections.abc import Iterable

from game.errors import InputError
from game.steps import Steps
from game.text import _

_SLICE = 1200
_HALF_WAY = 200_000


class TooTangledError(InputError):
    """The question cannot be answered within the work cap."""

    def __init__(self) -> None:
        super().__init__(
            _(
                "There are too many ways to place the mines to check them all. "
                "Open more cells, then try again."
            )
        )


class Effort:
    """One unit of work is one turn of a tight loop, about a quarter of a microsecond on CPython."""

    def __init__(self) -> None:
        self.spent = 0
        self._next_pause = _SLICE

    def spend(self, units: int) -> bool:
        """Count this much work, and say whether it is time to yield."""
        self.spent += units
        if self.spent < self._next_pause:
            return False
        self._next_pause = self.spent + _SLICE
        return True

    @property
    def progress(self) -> float:
        """A figure that rises towards 1 but never gets there, since the work left is unknown."""
        return self.spent / (self.spent + _HALF_WAY)


def set_of(cells: Iterable[int], effort: Effort) -> Steps[set[int]]:
    """Make a set bit by bit, for when it may hold most of a large board."""
    found = set()
    for cell in cells:
        found.add(cell)
        if effort.spend(1):
            yield effort.progress
    return found

"""What the player has corrected in a reading. One correction mends all cells that look alike."""

from collections.abc import Collection
from typing import NamedTuple

from game.features.analyse.picture.reader import Reading
from game.rules.partial import PartialPosition
from game.rules.position import HIDDEN

_MOST_CHOICES = 3


class Correction(NamedTuple):
    cells: tuple[int, ...]
    """The cell that the player pointed at comes first."""
    before: int
    value: int


class Corrections:
    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self.doubts = dict(reading.doubts)
        self.last: Correction | None = None
        """The newest change, if that was a correction."""
        self._cells = bytearray(reading.position.plain().cells)
        self._doubted_last: Collection[int] = ()
        self._apart: set[int] = set()
        """The player has set these cells one by one, so they no longer follow their look-alikes."""

    @property
    def position(self) -> PartialPosition:
        return self.reading.position._replace(cells=bytes(self._cells))

    @property
    def questions(self) -> list[int]:
        """One cell for each group of doubtful cells that look alike."""
        firsts: dict[object, int] = {}
        for cell in sorted(self.doubts):
            firsts.setdefault(self._look(cell), cell)
        return list(firsts.values())

    @property
    def played_on(self) -> bool:
        return bool(self._apart)

    def choices(self, cell: int) -> list[int]:
        """The likeliest values of a doubtful cell, as the board would show them."""
        values = self.reading.position._replace(cells=bytes(self.doubts[cell])).plain().cells
        return list(dict.fromkeys(values))[:_MOST_CHOICES]

    def alike(self, cell: int) -> tuple[int, ...]:
        """This cell, and then the others that a correction to it would mend."""
        look, size = self._look(cell), len(self._cells)
        others = (other for other in range(size) if other != cell and other not in self._apart)
        return cell, *(other for other in others if self._look(other) == look)

    def edit(self, cell: int, value: int) -> bool:
        """Take an edit on the board. Returns whether it is a correction.

        A number never changes in play, so a new value means that it was misread. A covered cell or
        a flag that changes is most likely the player's next move.
        """
        shown = self._cells[cell]
        if cell in self.doubts or (cell not in self._apart and value != shown < HIDDEN):
            self.correct(cell, value)
            return True
        if value != shown:
            self._cells[cell], self.last = value, None
            self._apart.add(cell)
        return False

    def correct(self, cell: int, value: int) -> None:
        self._apart.discard(cell)
        cells = self.alike(cell)
        self.last = Correction(cells, self._cells[cells[-1]], value)
        self._doubted_last = self.doubts.keys() & cells
        for each in cells:
            self._cells[each] = value
            self.doubts.pop(each, None)

    def narrow(self) -> None:
        """Keep the last correction for its first cell only."""
        if last := self.last:
            first, *others = last.cells
            for cell in others:
                self._cells[cell] = last.before
                if cell in self._doubted_last:
                    self.doubts[cell] = self.reading.doubts[cell]
            self._apart.add(first)
            self.last = None

    def follow(self, cells: bytes, doubts: Collection[int]) -> None:
        """Take the board's cells and doubts, after its Undo."""
        self._cells, self.last = bytearray(cells), None
        self.doubts = {cell: self.reading.doubts[cell] for cell in doubts}
        read = self.reading.position.plain().cells
        self._apart = {cell for cell in self._apart if cells[cell] != read[cell]}

    def _look(self, cell: int) -> tuple[int, int, bool]:
        # One odd cell among many clear ones, as under a mouse pointer, must not change them all.
        reading = self.reading
        return reading.clusters[cell], reading.position.cells[cell], cell in reading.doubts

"""What the player has corrected in a reading. One correction mends all cells that look alike."""

from typing import NamedTuple

from game.features.analyse.picture.reader import Reading
from game.rules.partial import PartialPosition
from game.rules.position import HIDDEN


class Correction(NamedTuple):
    cells: tuple[int, ...]
    """The cell that the player pointed at comes first."""
    before: int
    value: int
    undone: bool = False
    """Whether the board's own Undo has taken it back. Redo may yet restore it."""


class Corrections:
    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self._made: list[Correction] = []
        self._edited: set[int] = set()
        """The player has set these cells one by one, so they no longer follow the picture."""

    @property
    def position(self) -> PartialPosition:
        cells = bytearray(self.reading.position.cells)
        for correction in self._in_force():
            for cell in correction.cells:
                cells[cell] = correction.value
        return self.reading.position._replace(cells=bytes(cells))

    @property
    def doubts(self) -> dict[int, tuple[int, ...]]:
        known = {cell for correction in self._in_force() for cell in correction.cells}
        return {cell: values for cell, values in self.reading.doubts.items() if cell not in known}

    @property
    def questions(self) -> list[int]:
        """One cell for each group of doubtful cells that look alike."""
        firsts: dict[object, int] = {}
        for cell in sorted(self.doubts):
            firsts.setdefault(self._look(cell), cell)
        return list(firsts.values())

    @property
    def last(self) -> Correction | None:
        return next(reversed(self._in_force()), None)

    @property
    def played_on(self) -> bool:
        return bool(self._edited)

    def alike(self, cell: int) -> tuple[int, ...]:
        """This cell, and then the others that a correction to it would mend."""
        look, size = self._look(cell), len(self.reading.clusters)
        others = (other for other in range(size) if other != cell and other not in self._edited)
        return cell, *(other for other in others if self._look(other) == look)

    def edit(self, cell: int, value: int) -> bool:
        """Take an edit on the board. Returns whether it is a correction, and has been made here.

        A number never changes in play, so a new value means that it was misread. A covered cell or
        a flag that changes is most likely the player's next move.
        """
        shown = self.position.cells[cell]
        if cell in self.doubts or (cell not in self._edited and value != shown < HIDDEN):
            self.correct(cell, value)
            return True
        if value != shown:
            self._edited.add(cell)
        return False

    def correct(self, cell: int, value: int) -> None:
        self._edited.discard(cell)
        correction = Correction(self.alike(cell), self.position.cells[cell], value)
        self._made = [*self._in_force(), correction]

    def narrow(self) -> None:
        """Keep the last correction for its first cell only."""
        *earlier, last = self._in_force()
        self._made = [*earlier, last._replace(cells=last.cells[:1])]
        self._edited.add(last.cells[0])

    def undo(self) -> None:
        self._made = self._in_force()[:-1]

    def follow(self, cells: bytes) -> bool:
        """Keep up with the board's own Undo and Redo. Returns whether any correction changed."""
        was = self._made
        self._made = [self._as_on_board(correction, cells) for correction in was]
        ours = self.position.cells
        self._edited = {cell for cell in self._edited if cells[cell] != ours[cell]}
        return self._made != was

    def _as_on_board(self, correction: Correction, cells: bytes) -> Correction:
        shown = cells[correction.cells[0]]
        if shown not in (correction.before, correction.value):
            return correction
        return correction._replace(undone=shown != correction.value)

    def _in_force(self) -> list[Correction]:
        return [correction for correction in self._made if not correction.undone]

    def _look(self, cell: int) -> tuple[int, int, bool]:
        # One odd cell among many clear ones, as under a mouse pointer, must not change them all.
        reading = self.reading
        return reading.clusters[cell], reading.position.cells[cell], cell in reading.doubts

"""The rectangle that the player drags round a board, in the picture's pixels."""

from typing import NamedTuple

from game.errors import InputError
from game.features.analyse.picture.finder import Frame
from game.rules.board import check_sides
from game.text import _

_SMALLEST_CELL = 6
"""No digit can be read in a cell with fewer pixels a side."""


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def round_cells(cls, frame: Frame) -> "Box":
        right = frame.left + frame.columns * frame.pitch_x
        return cls(frame.left, frame.top, right, frame.top + frame.rows * frame.pitch_y)

    @classmethod
    def round_cell(cls, frame: Frame, cell: int) -> "Box":
        y, x = divmod(cell, frame.columns)
        left, top = frame.left + x * frame.pitch_x, frame.top + y * frame.pitch_y
        return cls(left, top, left + frame.pitch_x, top + frame.pitch_y)

    @classmethod
    def between(cls, one: tuple[float, float], other: tuple[float, float]) -> "Box":
        (left, right), (top, bottom) = map(sorted, zip(one, other, strict=True))
        return cls(left, top, right, bottom)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def corner(self, number: int) -> tuple[float, float]:
        """Corners are numbered in reading order, so the one opposite is `3 - number`."""
        return self.right if number % 2 else self.left, self.bottom if number // 2 else self.top

    def grown(self, across: float, down: float) -> "Box":
        return Box(self.left - across, self.top - down, self.right + across, self.bottom + down)

    def within(self, outer: "Box") -> "Box":
        return Box.between(outer.nearest(*self.corner(0)), outer.nearest(*self.corner(3)))

    def nearest(self, x: float, y: float) -> tuple[float, float]:
        return min(max(x, self.left), self.right), min(max(y, self.top), self.bottom)

    def style_in(self, outer: "Box") -> str:
        """The CSS that lays this box over an element which shows `outer`."""
        shares = {
            "left": (self.left - outer.left) / outer.width,
            "top": (self.top - outer.top) / outer.height,
            "width": self.width / outer.width,
            "height": self.height / outer.height,
        }
        return "".join(f"{name}:{100 * share:.3f}%;" for name, share in shares.items())

    def divided(self, columns: int, rows: int, cut: str) -> Frame:
        """Raises `InputError` if this cannot be a board of that size."""
        check_sides(columns, rows)
        pitch_x, pitch_y = self.width / columns, self.height / rows
        if min(pitch_x, pitch_y) < _SMALLEST_CELL:
            raise InputError(
                _("Those cells would be too small to read. Check the frame and the board’s size.")
            )
        return Frame(self.left, self.top, pitch_x, pitch_y, columns, rows, cut)

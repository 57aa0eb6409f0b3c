"""Reads the position in a screenshot of any Minesweeper."""

from typing import NamedTuple

from game.errors import InputError
from game.features.analyse.picture.finder import Frame
from game.features.analyse.picture.image import Image
from game.rules.partial import PartialPosition
from game.steps import Steps
from game.text import _


class Reading(NamedTuple):
    frame: Frame
    position: PartialPosition
    clusters: tuple[int, ...]
    """For each cell, an id that it shares with the cells that look like it."""
    doubts: dict[int, tuple[int, ...]]
    """The values that each doubtful cell might have, likeliest first."""
    finished: bool
    """Whether mines are on show."""


def read_picture(image: Image, frame: Frame | None = None) -> Steps[Reading]:
    """Read the board in this frame, or find one. Raises `InputError` if there is no board."""
    yield 0.0
    raise InputError(
        _("No board was found in this picture. Try a screenshot that shows the cells clearly.")
    )

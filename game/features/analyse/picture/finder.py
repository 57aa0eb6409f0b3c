"""Find the board in a screenshot."""

from typing import NamedTuple

from game.features.analyse.picture.image import Image
from game.steps import Steps


class Frame(NamedTuple):
    """Where the cells are, in the image's pixels. A gap between tiles is shared by both cells."""

    left: float
    top: float
    pitch_x: float
    pitch_y: float
    columns: int
    rows: int
    cut: str = ""
    """Those of the letters "trbl" where the board may go on past the picture's edge."""


def find_frames(image: Image) -> Steps[list[Frame]]:  # noqa: ARG001
    """Return the likeliest frames, best first, or none if the picture shows no board."""
    yield 1.0
    return []

"""What the owner of a board can choose. `BoardView.configure` changes any of it later."""

from collections.abc import Callable
from typing import NamedTuple

from game.ui.board.gestures import Gesture


def _ignore(*_arguments: object) -> None:
    pass


class BoardOptions(NamedTuple):
    cell_size: int = 35
    """The size of a cell in pixels, when the board is not fitted to its element."""
    fit_board: bool = True
    """Whether to fit the board to its element, if that leaves cells large enough to tap."""
    fade_finished: bool = True
    """Whether numbers and flags are dimmed once nothing is left to do around them."""
    count_down: bool = False
    """Whether a number shows how many flags it still needs, in place of its own digit."""
    chording: bool = True
    """Whether pressing a number also shows its covered neighbours as pressed."""
    hold: bool = True
    """Whether a long press is reported as `Gesture.HOLD` rather than as a tap."""
    hold_ms: int = 350

    on_gesture: Callable[[Gesture, int], object] = _ignore
    """Called with what the player did, and the cell. The board never plays a move itself."""
    mark_of_hold: Callable[[int], int | None] = _ignore
    """Says which mark a hold would put on a cell, so that it can show before the finger lifts."""
    on_preview: Callable[[int], object] = _ignore
    """Called with the number of flags that such previews add. It is negative if they remove any."""
    on_cursor_key: Callable[[], object] = _ignore
    """Called when the player moves the cursor with the keyboard."""

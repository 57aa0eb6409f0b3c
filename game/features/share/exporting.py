"""Writes the board, the position or the replay for another program."""

from collections.abc import Generator

from game.formats.evf import writing_evf
from game.formats.mbf import write_mbf
from game.formats.mine import write_position
from game.modes import FAIR
from game.rules import Position
from game.schema.saves import SavedGame


def exporting(
    extension: str, position: Position, saved: SavedGame | None, *, secret: bool
) -> Generator[None, None, bytes]:
    """A position leaves `secret` mines out, or analysis would give them away."""
    if saved and extension == "evf":
        setup = saved.setup
        return (
            yield from writing_evf(
                *saved.record,
                no_guess=setup.mode.no_guess,
                forgiving=setup.mode == FAIR,
                assisted=setup.assisted,
                repeat=setup.repeat,
                started_at=setup.started_at,
                ended_at=saved.played_at,
            )
        )
    layout = saved.record.last_layout() if saved else None
    if layout and extension == "mbf":
        return write_mbf(layout)
    return write_position(position, None if secret else layout).encode()

"""Writes the board, the position or the replay for another program."""

from game.browser.blobs import as_file, keep
from game.browser.files import hand_over
from game.formats.evf import write_evf
from game.formats.mbf import write_mbf
from game.formats.mine import write_position
from game.modes import FAIR
from game.runtime.clock import Clock
from game.runtime.tasks import Task
from game.schema.saves import SavedGame
from game.ui.stage.stage import BoardController


def export(show: BoardController, extension: str, clock: Clock) -> None:
    position, saved, played_out = show.question, show.recorded, show.played_out
    assert position
    if saved and extension == "evf":
        content = _replay(saved)
    elif saved and extension == "mbf" and (layout := saved.game().layout):
        content = write_mbf(layout)
    else:
        # The mines of a game in progress stay out of it, or analysis would give them away.
        content = write_position(position, played_out.layout if played_out else None).encode()
    size = f"{position.grid.width}x{position.grid.height}x{position.mines}"
    file = as_file(f"minesweeper-{size}-{clock.today()}.{extension}", [keep(content)])
    Task(hand_over(file, clock))


def _replay(saved: SavedGame) -> bytes:
    setup = saved.setup
    return write_evf(
        *saved.record,
        no_guess=setup.mode.no_guess,
        forgiving=setup.mode == FAIR,
        assisted=setup.assisted,
        repeat=setup.repeat,
        started_at=setup.started_at,
        ended_at=saved.played_at,
    )

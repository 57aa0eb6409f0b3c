"""Plays one dig of a hidden game, so that the player's first dig is quick.

The first dig makes the browser compile parts of the wasm, load its locale data, and style the
digits and the ripple. The snapshot cannot do that ahead, because it holds only Python's memory.
"""

from random import Random

from js import document

from game.browser.interop import plain
from game.rules import Action, Board, Game, Move
from game.runtime.clock import Clock
from game.schema.saves import SavedGame, Setup, save_records
from game.session.session import Phase, Session
from game.ui.board.cell_style import Painter
from game.ui.board.cells import CellGrid
from game.ui.board.framing import Shape
from game.ui.board.ripples import Ripples
from game.ui.board.view import BoardView
from game.ui.kit.wording import number, progress

_BOARD = Board(8, 8, 6)
_DIG = Move(Action.OPEN, 27)


async def rehearse(session: Session, view: BoardView, clock: Clock) -> None:
    """Run this while the player is still looking at the board. It stores and shows nothing."""
    session.setup.mode.warm_up()
    await clock.pause()
    number(0)
    progress(0)
    await clock.pause()
    if session.phase is not Phase.PLAYING:
        _dig(view)
    await clock.pause()
    # A screen's first `NamedTuple` needs Python's compiler, which the start has not yet run.
    compile("lambda cell: (cell,)", "<rehearsal>", "eval")


def _dig(view: BoardView) -> None:
    game = Game(_BOARD, Random(0))
    container, element = document.createElement("div"), document.createElement("div")
    container.style = "position: fixed"
    element.className, element.style = "board", f"--cell: {view.viewport.size}px"
    container.append(element)
    document.body.append(container)
    try:
        cells = CellGrid(element, Painter(game.position), "rehearsal-")
        cells.painter.fade = view.cells.painter.fade
        cells.reshape(Shape(_BOARD.width, _BOARD.height))
        cells.show(range(_BOARD.width), range(_BOARD.height))
        Ripples(cells).spread(cells.repaint(game.apply(_DIG)), _DIG.cell, 1)
        container.getBoundingClientRect()  # This forces the browser to style it and lay it out.
    finally:
        container.remove()
    plain(save_records(SavedGame(Setup("", _BOARD, layout=game.layout), game.events)))

"""Remembers the zoom and scroll position of recent games, separately from their saves."""

from js import document, window

from game.browser.interop import listen
from game.browser.notes import Note
from game.runtime.clock import Clock
from game.runtime.tasks import Latest
from game.ui.board.framing import Place, read_place
from game.ui.stage.live_game import LiveGame
from game.ui.stage.stage import Stage

_GAMES = 30
_SOON_MS = 400


class ViewMemory:
    def __init__(self, live: LiveGame, stage: Stage, clock: Clock) -> None:
        self._session = live.session
        self._view = stage.view
        self._clock = clock
        self._note = Note("places")
        self._game = ""
        """The id of the game that is drawn, if one is."""
        self._launching = True
        self._writing = Latest()
        live.drawn.connect(self._follow_game)
        stage.clearing.connect(self._leave_game)
        self._view.viewport.moved.connect(self._write_soon)
        self._view.viewport.arranged.connect(self._keep_cursor_in_view)
        listen(document, "visibilitychange", lambda _event: self._flush())
        listen(window, "pagehide", lambda _event: self._flush())

    def _follow_game(self) -> None:
        former, self._game = self._game, self._session.setup.id
        if not former and (place := self._recall()):
            self._view.viewport.go_to(place)
        if former != self._game:
            self._write_soon()
        self._launching = False
        self._keep_cursor_in_view()

    def _recall(self) -> Place | None:
        places, game = self._note.read(), self._session.game
        noted = places.get(self._game)
        # An untouched board is not saved, and a launch makes one like it under a new id. So use the
        # place of the latest game.
        if not noted and self._launching and not game.events and self._session.setup.start is None:
            noted = next(reversed(places.values()), None)
        return read_place(noted, game.position.grid)

    def _keep_cursor_in_view(self) -> None:
        """Move the cursor into view.

        Otherwise the board would scroll back to the cursor when it takes the focus, as it does on
        Resume.
        """
        cells, viewport = self._view.cells, self._view.viewport
        if self._game and not viewport.shows(cells.cursor) and not cells.has_focus:
            cells.move_cursor(viewport.middle(), focus=False)

    def _leave_game(self) -> None:
        self._flush()
        self._game = ""

    def _write_soon(self) -> None:
        if self._game and not self._writing.running:
            self._writing.start(self._write_after_a_while())

    async def _write_after_a_while(self) -> None:
        await self._clock.sleep(_SOON_MS)
        self._write()

    def _flush(self) -> None:
        if self._writing.running:
            self._writing.cancel()
            self._write()

    def _write(self) -> None:
        grid = self._view.position.grid
        others = [entry for entry in self._note.read().items() if entry[0] != self._game]
        latest = [grid.width, grid.height, *self._view.viewport.place]
        self._note.write(dict(others[1 - _GAMES :]) | {self._game: latest})

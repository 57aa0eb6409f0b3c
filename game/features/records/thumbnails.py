"""Small pictures of how games ended.

Each needs its game replayed, so only visible ones are drawn.
"""

from js import IntersectionObserver

from game.browser.interop import Js, callback
from game.rules import Position
from game.runtime.tasks import Latest
from game.schema.results import Result
from game.storage.history import History
from game.ui.board.drawing import draw

_KEPT = 200


class Thumbnails:
    def __init__(self, history: History) -> None:
        self._history = history
        self._observer = IntersectionObserver.new(callback(self._on_sight))
        self._blank: dict[str, tuple[Result, Js]] = {}
        self._in_view: set[str] = set()
        self._endings: dict[Result, Position | None] = {}
        self._drawing = Latest()

    def add(self, canvas: Js, result: Result) -> None:
        if ending := self._endings.get(result):
            draw(canvas, ending, tinted=False)
            return
        canvas.dataset.game = result.id
        self._blank[result.id] = result, canvas
        self._observer.observe(canvas)

    def stop(self) -> None:
        self._drawing.cancel()
        self._observer.disconnect()
        self._blank.clear()
        self._in_view.clear()

    def _on_sight(self, entries: Js, _observer: Js) -> None:
        for entry in entries:
            game_id = entry.target.dataset.game
            if entry.isIntersecting and game_id in self._blank:
                self._in_view.add(game_id)
            else:
                self._in_view.discard(game_id)
        if not self._drawing.running:
            self._drawing.start(self._draw())

    async def _draw(self) -> None:
        while self._in_view:
            # A long game must not keep the short ones waiting.
            game_id = min(self._in_view, key=lambda each: self._blank[each][0].moves)
            self._in_view.remove(game_id)
            result, canvas = self._blank.pop(game_id)
            self._observer.unobserve(canvas)
            if len(self._endings) >= _KEPT:
                del self._endings[next(iter(self._endings))]
            ending = self._endings[result] = await self._history.last_position(game_id)
            if ending:
                draw(canvas, ending, tinted=False)

"""The cards on the Learn screen that lead to the puzzles, a run and the patterns."""

from js import document

from game.browser.dom import fill
from game.browser.interop import Js
from game.features.learn.puzzles.store import PuzzleRecord
from game.runtime.tasks import Latest
from game.text import _
from game.ui.kit.language import load_markup
from game.ui.kit.wording import number


class PuzzleCards:
    def __init__(self, parent: Js, record: PuzzleRecord) -> None:
        self._record = record
        self._element = parent.appendChild(document.createElement("div"))
        self._drawing = Latest()
        load_markup(self._element, "game/features/learn/puzzles/card.html")

    def refresh(self) -> None:
        self._drawing.start(self._draw())

    async def _draw(self) -> None:
        ladder = await self._record.ladder()
        rating = _("Your rating: {rating}").format(rating=number(round(ladder.rating.value)))
        fill(self._element, rating=rating if ladder.rated else _("Find a safe cell"))
        best = await self._record.best_run()
        score = _("Your best score: {score}").format(score=number(best))
        fill(self._element, run=score if best else _("How many can you solve?"))

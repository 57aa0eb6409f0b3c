"""The card on the Learn screen that leads to the coach."""

from js import document

from game.browser.dom import fill
from game.browser.interop import Js
from game.features.learn.coach.coach import Coach
from game.features.learn.coach.schedule import due
from game.runtime.clock import Clock
from game.runtime.tasks import Latest
from game.text import _, ngettext
from game.ui.kit.language import load_markup
from game.ui.kit.wording import number


def drills_due(count: int) -> str:
    words = ngettext("{count} drill is ready", "{count} drills are ready", count)
    return words.format(count=number(count))


class CoachCard:
    def __init__(self, parent: Js, coach: Coach, clock: Clock) -> None:
        self._coach, self._clock = coach, clock
        self._element = parent.appendChild(document.createElement("div"))
        self._drawing = Latest()
        load_markup(self._element, "game/features/learn/coach/card.html")
        coach.progressed.connect(self._follow)

    def refresh(self) -> None:
        self._drawing.start(self._draw())
        self._coach.wake()

    def _follow(self) -> None:
        if not self._element.closest("[hidden]"):
            self._drawing.start(self._draw())

    async def _draw(self) -> None:
        count = len(due(await self._coach.drills(), self._clock.timestamp()))
        fill(self._element, drills=drills_due(count) if count else _("Learn from your own games"))

"""The Learn screen: the next lesson, cards for puzzles and the coach, and the list of lessons."""

from collections.abc import Collection

from game.browser.dom import fill, set_attribute, slot, stamp
from game.browser.interop import Js
from game.features.learn.store import Learning
from game.features.learn.syllabus import CHAPTERS, TOPICS, Topic, next_topic
from game.runtime.signals import Signal
from game.runtime.tasks import Latest
from game.text import N_, _
from game.ui.board.picture import sketch
from game.ui.kit.screen import Screen

_EMBLEMS = {
    "numbers": "c2c 121",
    "mines": "1a9 112",
    "safe": "a99 112",
    "chord": "a2a 999",
    "clear": "1a1 111",
    "1-1": "999 111",
    "1-2": "99a 122",
    "1-2-1": "a9a 121",
    "1-2-2-1": "9aa9 1221",
    "reduce": "a99 a32",
    "bigger": "aaa 941",
    "hole": "919 111",
    "triangle": "911 919",
    "corners": "139 99a",
    "between": "921 919",
    "chain": "a999 1221",
    "what-if": "1b9 921",
    "mines-left": "9a2 aa2",
    "counting": "99a 993",
    "50-50": "bba 13a",
    "guess": "1b9 9b1",
    "clicks": "1a0 110",
}
"""A small picture for each lesson, in the notation of `sketch`."""


class LearnScreen(Screen):
    def __init__(self, learning: Learning) -> None:
        super().__init__("learn", N_("Learn"))
        self.cards = slot(self.body, "cards")
        """Puzzles and the coach each append a card here, and redraw it on `outdated`."""
        self.outdated = Signal[()]()
        self._learning = learning
        self._reading = Latest()
        self._drawn: tuple[object, ...] = ()
        learning.changed.connect(self.refresh_if_shown)

    def refresh(self) -> None:
        self._reading.start(self._draw())
        self.outdated.emit()

    async def _draw(self) -> None:
        done = TOPICS.keys() & await self._learning.all("lesson")
        if self._drawn == (state := (done, _("Learn"))):  # Or the focus would be lost for nothing.
            return
        self._drawn, upcoming = state, next_topic(done)
        self._draw_next(upcoming, len(done))
        chapters = []
        for name, topics in CHAPTERS.items():
            chapters.append(chapter := stamp("chapter", name=_(name)))
            chapter.lastElementChild.append(
                *(_lesson_item(topic, done, upcoming) for topic in topics)
            )
        slot(self.body, "course").replaceChildren(*chapters)

    def _draw_next(self, topic: Topic | None, done: int) -> None:
        card = self.body.firstElementChild
        action = _("Next lesson") if done else _("Start the first lesson")
        fill(
            card,
            next=topic.title if topic else _("You’ve finished every lesson!"),
            count=_("Lessons done: {done} of {count}").format(done=done, count=len(TOPICS)),
            go=action if topic else _("Puzzles"),
        )
        slot(card, "go").setAttribute("href", topic.address if topic else "#/puzzle")
        card.querySelector("progress").value = done / len(TOPICS)
        card.firstElementChild.setAttribute("data-mood", "curious" if topic else "proud")


def _lesson_item(topic: Topic, done: Collection[str], upcoming: Topic | None) -> Js:
    state = _("Finished") if topic.id in done else ""
    stop = stamp("stop", number=list(TOPICS).index(topic.id) + 1, name=topic.title, state=state)
    stop.toggleAttribute("data-done", topic.id in done)
    link = stop.firstElementChild
    link.setAttribute("href", topic.address)
    set_attribute(link, "aria-current", "step" if topic is upcoming else None)
    link.lastElementChild.innerHTML = sketch(_EMBLEMS[topic.id])
    return stop

"""The line on the ending's card that names a milestone which the game has just reached."""

from game.browser.dom import by_id, fill
from game.features.milestones.catalogue import Milestone
from game.features.milestones.standing import reached_by
from game.runtime.tasks import Latest
from game.schema.results import Result
from game.text import _, ngettext
from game.ui.kit.wording import number
from game.ui.shell.page import Page


class MilestoneLine:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._line = by_id("milestone")
        self._looking = Latest()
        self._game_id = ""
        self._reached: list[Milestone] = []
        page.live.drawn.connect(self._show)
        page.live.left.connect(lambda: self._say(""))

    def look_at(self, win: Result) -> None:
        self._looking.start(self._look(win))

    async def _look(self, win: Result) -> None:
        page = self._page
        statistics = await page.history.summary()
        self._game_id, self._reached = win.id, reached_by(win.id, statistics, page.clock.zone)
        if page.live.on_stage:
            self._show()

    def _show(self) -> None:
        is_its_card = self._page.session.setup.id == self._game_id
        self._say(_words(self._reached) if self._reached and is_its_card else "")

    def _say(self, words: str) -> None:
        if words or not self._line.hidden:
            self._line.hidden = not words
            self._page.sheet.element.toggleAttribute("data-milestone", bool(words))
            fill(self._line, milestone=words)


def _words(reached: list[Milestone]) -> str:
    name, more = _(reached[0].title), len(reached) - 1
    if not more:
        return _("Milestone: {name}").format(name=name)
    words = ngettext(
        "{name}, and {count} more milestone", "{name}, and {count} more milestones", more
    )
    return words.format(name=name, count=number(more))

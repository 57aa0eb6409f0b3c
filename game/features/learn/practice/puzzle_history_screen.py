"""The history of puzzles: a small picture of each, how it went, and a way back to it."""

from game.browser.dom import fill, on_actions, set_attribute, slot, stamp
from game.browser.interop import Js
from game.features.learn.patterns.diagram import draw_position
from game.features.learn.practice.history import Entry, entries, page_count
from game.features.learn.puzzles.ids import is_long, opening_position
from game.features.learn.puzzles.rating_change import signed
from game.features.learn.puzzles.store import PuzzleRecord
from game.runtime.tasks import Latest
from game.text import N_, _
from game.ui.kit.dates import moment
from game.ui.kit.navigation import Navigation
from game.ui.kit.screen import Screen
from game.ui.kit.wording import number

_OUTCOMES = {"solved": N_("Solved"), "missed": N_("Missed"), "solved-later": N_("Solved later")}


class PuzzleHistoryScreen(Screen):
    def __init__(self, record: PuzzleRecord) -> None:
        super().__init__("puzzle-history", N_("Puzzle history"))
        self._record = record
        self._page = 0
        self._drawing = Latest()
        on_actions(self.body, {"turn": self._turn})

    def refresh(self) -> None:
        self._drawing.start(self._draw())

    def leave(self) -> None:
        """Keep the page only for a player who went to one of its puzzles."""
        super().leave()
        if not Navigation.current()[1]:
            self._page = 0

    def _turn(self, button: Js) -> None:
        if button.getAttribute("aria-disabled") != "true":
            self._page += int(button.value)
            self.body.scrollTop = 0
            self.refresh()

    async def _draw(self) -> None:
        ladder, body = await self._record.ladder(), self.body
        pages = page_count(ladder)
        page = self._page = min(max(self._page, 0), pages - 1)
        slot(body, "puzzles").replaceChildren(*filter(None, map(_item, entries(ladder, page))))
        slot(body, "puzzles").hidden = not ladder.count
        slot(body, "empty").hidden = bool(ladder.count)
        slot(body, "pager").hidden = pages == 1
        words = _("Page {page} of {count}")
        fill(body, page=words.format(page=number(page + 1), count=number(pages)))
        # A button that is really disabled would lose the keyboard's focus.
        set_attribute(slot(body, "newer"), "aria-disabled", page == 0)
        set_attribute(slot(body, "older"), "aria-disabled", page == pages - 1)


def _item(entry: Entry) -> Js:
    first, outcome, gain = entry
    if not (position := opening_position(first.puzzle)):
        return None
    if is_long(first.puzzle):
        about = _("Long puzzle rated about {rating}")
    else:
        about = _("Puzzle rated about {rating}")
    item = stamp(
        "past-puzzle",
        outcome=_(_OUTCOMES[outcome]),
        gain="" if gain is None else signed(gain),
        about=about.format(rating=number(first.rating)),
        when=moment(first.at),
    )
    item.setAttribute("data-result", outcome)
    slot(item, "gain").toggleAttribute("data-down", not first.solved)
    item.querySelector("a").setAttribute("href", f"#/puzzle?id={first.puzzle}")
    draw_position(slot(item, "example"), position)
    return item

"""The pattern sheet: each family with its picture, its idea and a way to practise it."""

from game.browser.dom import fill, slot, stamp
from game.browser.interop import Js, listen
from game.features.learn.patterns.diagram import draw_example
from game.features.learn.patterns.examples import example_of
from game.features.learn.patterns.families import FAMILIES, Family
from game.features.learn.syllabus import TOPIC_OF
from game.rules.position import FLAG
from game.runtime.clock import Clock
from game.runtime.slices import in_slices
from game.runtime.tasks import Latest
from game.solver.proofs.pattern_names import pattern_idea, pattern_name
from game.solver.proofs.patterns import COUNTS, Pattern
from game.text import N_, _, ngettext
from game.ui.kit.language import locale
from game.ui.kit.screen import Screen
from game.ui.kit.wording import number


class PatternsScreen(Screen):
    def __init__(self, clock: Clock) -> None:
        super().__init__("patterns", N_("Patterns"))
        self._clock = clock
        self._drawing = Latest()
        self._drawn_in = ""
        self._families = slot(self.body, "families")
        listen(self._families, "toggle", lambda _event: self._note_unfolded(), capture=True)

    def refresh(self) -> None:
        """Draw once for each language, so that what was unfolded is still so after practice."""
        if self._drawn_in != locale():
            self._drawn_in = locale()
            self._families.replaceChildren()
            self._note_unfolded()
            self._drawing.start(self._draw())

    async def _draw(self) -> None:
        await self._clock.pause()
        await in_slices((self._families.append(_family_card(it)) for it in FAMILIES), self._clock)

    def _note_unfolded(self) -> None:
        unfolded = bool(self._families.querySelector("[open]"))
        self._families.toggleAttribute("data-unfolded", unfolded)


def _family_card(family: Family) -> Js:
    first, count = family.patterns[0], len(family.patterns)
    kinds = ngettext("Show {count} kind", "Show {count} kinds", count).format(count=number(count))
    card = stamp("pattern-family", name=family.title, idea=family.idea, kinds=kinds)
    _illustrate(card, first)
    _link_to_practice(card, family.practice, family.title)
    lesson = slot(card, "lesson")
    lesson.setAttribute("href", TOPIC_OF[first].address)
    lesson.ariaLabel = _("Lesson: {title}").format(title=TOPIC_OF[first].title)
    if count > 1:
        slot(card, "members").append(*map(_member, family.patterns))
    else:
        card.querySelector("details").remove()
        card.setAttribute("data-single", "")
    return card


def _member(pattern: Pattern) -> Js:
    item = stamp("pattern-member", name=pattern_name(pattern), idea=pattern_idea(pattern))
    _illustrate(item, pattern)
    _link_to_practice(item, f"#/puzzle?pattern={pattern}", pattern_name(pattern))
    return item


def _link_to_practice(entry: Js, address: str, name: str) -> None:
    link = slot(entry, "practise")
    link.setAttribute("href", address)
    link.ariaLabel = _("Practise: {pattern}").format(pattern=name)


def _illustrate(entry: Js, pattern: Pattern) -> None:
    board, (position, _numbers, proved) = slot(entry, "example"), example_of(pattern)
    draw_example(board, pattern)
    board.ariaLabel = _("An example of {pattern}. Safe cells: {safe}. Mines: {mines}.").format(
        pattern=pattern_name(pattern),
        safe=number(len(proved) - sum(proved.values())),
        mines=number(sum(proved.values())),
    )
    if pattern in COUNTS:
        left = position.mines - position.cells.count(FLAG)
        words = ngettext("{count} mine left", "{count} mines left", left)
        fill(entry, left=words.format(count=number(left)))

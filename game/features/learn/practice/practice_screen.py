"""The Practice screen: the one thing to do next, every other way to practise, and how it goes."""

from game.browser.dom import each, fill, slot
from game.browser.notes import Note
from game.features.learn.coach.coach import Coach
from game.features.learn.patterns.diagram import draw_example, draw_position
from game.features.learn.practice.coach_card import show_findings
from game.features.learn.practice.lead import Offer, offers
from game.features.learn.practice.rating_card import show_rating
from game.features.learn.puzzles.choosing import due_misses
from game.features.learn.puzzles.run import NOTE, unfinished_run
from game.features.learn.puzzles.store import PuzzleRecord
from game.rules import Position
from game.runtime.clock import Clock
from game.runtime.tasks import Latest
from game.text import N_, _
from game.ui.kit.navigation import Navigation
from game.ui.kit.screen import Screen
from game.ui.kit.wording import number


class PracticeScreen(Screen):
    def __init__(self, record: PuzzleRecord, coach: Coach, clock: Clock) -> None:
        super().__init__("practice", N_("Practice"))
        self._record, self._coach, self._clock = record, coach, clock
        self._drawing = Latest()
        self._seeks_coach = False
        coach.progressed.connect(self._follow)

    def enter(self) -> None:
        self._seeks_coach = Navigation.current()[0] == "coach"
        super().enter()

    def refresh(self) -> None:
        self._coach.wake()
        self._drawing.start(self._draw())

    def _follow(self) -> None:
        if self.shown:
            self._drawing.start(self._draw())

    async def _draw(self) -> None:
        body, report = self.body, await self._coach.report()
        best, ladder = await self._record.best_run(), await self._record.ladder()
        now = self._clock.timestamp()
        rating = number(round(ladder.rating.value))
        lead, *others = offers(report, due_misses(ladder, now), rating, now)
        self._draw_lead(lead)
        self._draw_others(others)
        fill(body, run=_about_the_run(best))
        show_rating(slot(body, "rating-card"), ladder, self._clock)
        card = slot(body, "coach-card")
        show_findings(card, report, now, busy=self._coach.busy)
        self.element.setAttribute("data-filled", "")
        if self._seeks_coach:
            self._seeks_coach = False
            card.querySelector("details").open = True
            if not lead.from_games:
                card.scrollIntoView()

    def _draw_lead(self, lead: Offer) -> None:
        card = fill(slot(self.body, "lead"), heading=lead.title, why=lead.detail, go=lead.label)
        fill(card, brief=lead.brief if lead.kind == "puzzles" else "")
        slot(card, "go").setAttribute("href", lead.address)
        if isinstance(lead.picture, Position):
            draw_position(slot(card, "example"), lead.picture)
        else:
            draw_example(slot(card, "example"), lead.picture)

    def _draw_others(self, others: list[Offer]) -> None:
        by_kind = {offer.kind: offer for offer in others}
        for link in each(self.body, "[data-offer]"):
            offer = by_kind.get(link.getAttribute("data-offer"))
            link.hidden = offer is None
            if offer:
                fill(link, about=offer.brief).setAttribute("href", offer.address)


def _about_the_run(best: int) -> str:
    if run := unfinished_run(Note(NOTE).read()):
        return _("Continue your run. Score: {score}").format(score=number(run.score))
    if best:
        return _("Your best score: {score}").format(score=number(best))
    return _("How many can you solve?")

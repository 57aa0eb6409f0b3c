"""The Coach screen: the drills that are due, and how each family of patterns is going."""

from game.browser.dom import fill, slot, stamp
from game.browser.interop import Js
from game.features.learn.coach.card import drills_due
from game.features.learn.coach.coach import Coach, Report
from game.features.learn.coach.schedule import Drill, due, next_due_at
from game.features.learn.coach.tallies import ENOUGH_GAMES, Tally, weakest, weakest_first
from game.features.learn.patterns.diagram import draw_example
from game.features.learn.patterns.families import Family
from game.features.learn.syllabus import TOPIC_OF
from game.runtime.clock import Clock
from game.runtime.tasks import Latest
from game.text import N_, _, ngettext
from game.ui.kit.dates import moment
from game.ui.kit.screen import Screen
from game.ui.kit.wording import NOTHING, number, percent


class CoachScreen(Screen):
    def __init__(self, coach: Coach, clock: Clock) -> None:
        super().__init__("coach", N_("Coach"))
        self._coach, self._clock = coach, clock
        self._drawing = Latest()
        coach.progressed.connect(self._follow)

    def refresh(self) -> None:
        self._coach.wake()
        self._drawing.start(self._draw())

    def _follow(self) -> None:
        if self.shown:
            self._drawing.start(self._draw())

    async def _draw(self) -> None:
        report, body = await self._coach.report(), self.body
        families = report.families
        order, anything = weakest_first(families), bool(report.games or report.drills)
        slot(body, "empty").hidden = anything or self._coach.busy
        slot(body, "cards").hidden = not anything
        worst = weakest(families, report.games)
        slot(body, "patterns").hidden = not order
        slot(body, "weakest-card").hidden = not worst
        fill(body, heading=_("Your patterns, weakest first") if worst else _("Your patterns"))
        ready = self._draw_drills(report.drills)
        if worst:
            self._draw_weakest(worst, report, primary=not ready)
        self._draw_rows(families, order)
        basis = _("Looking through your games…") if self._coach.busy else _basis(report.games)
        if slot(body, "basis").textContent != basis:
            fill(body, basis=basis)

    def _draw_drills(self, drills: list[Drill]) -> int:
        ready = len(due(drills, self._clock.timestamp()))
        if not ready and (next_at := next_due_at(drills)):
            note = _("Next drill: {when}.").format(when=moment(next_at))
        else:
            note = _("Practise the moves that lost you a game or took you a while.")
        if learnt := sum(drill.learnt for drill in drills):
            note += " " + _("Drills learnt so far: {count}.").format(count=number(learnt))
        fill(self.body, due=drills_due(ready) if ready else _("No drills for now"), schedule=note)
        slot(self.body, "drill").hidden = not ready
        return ready

    def _draw_weakest(self, family: Family, report: Report, *, primary: bool) -> None:
        card = slot(self.body, "weakest-card")
        practise = slot(fill(card, weakest=family.title, idea=family.idea), "practise")
        practise.setAttribute("href", family.practice)
        practise.classList.toggle("primary", primary)
        pattern = next(each for each in weakest_first(report.tallies) if each in family.patterns)
        draw_example(slot(card, "example"), pattern)
        slot(card, "lesson").setAttribute("href", TOPIC_OF[pattern].address)

    def _draw_rows(self, families: dict[Family, Tally], order: list[Family]) -> None:
        """Reuse the rows and change only what they show, so that the keyboard focus is not lost."""
        rows = slot(self.body, "rows")
        while rows.childElementCount > len(order):
            rows.lastElementChild.remove()
        for index, family in enumerate(order):
            row = rows.children.item(index) or rows.appendChild(stamp("pattern-row"))
            _fill_row(row, family, families[family])


def _fill_row(row: Js, family: Family, tally: Tally) -> None:
    mean_ms, missed = tally.mean_ms, number(tally.missed)
    time = NOTHING
    if mean_ms is not None:
        time = _("{seconds}\u00a0s").format(seconds=number(mean_ms / 1000, 1))
    if tally.missed and tally.reliable:
        missed = f"{missed}\u00a0({percent(tally.missed / tally.met)})"
    doubt = "" if tally.reliable else _("Too early to tell")
    fill(row, name=family.title, doubt=doubt, met=number(tally.met))
    slot(fill(row, missed=missed, time=time), "name").setAttribute("href", family.practice)
    draw_example(slot(row, "example"), family.patterns[0])


def _basis(games: int) -> str:
    if not games:
        return ""
    words = ngettext(
        "Based on {count} game played without help.",
        "Based on {count} games played without help.",
        games,
    ).format(count=number(games))
    if games < ENOUGH_GAMES:
        words += " " + _("That’s too few to be sure, so play some more.")
    return words

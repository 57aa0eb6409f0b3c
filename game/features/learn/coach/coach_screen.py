"""The Coach screen: the drills that are due, and how well the player handles each pattern."""

from game.browser.dom import fill, slot, stamp
from game.browser.interop import Js
from game.features.learn.coach.card import drills_due
from game.features.learn.coach.coach import Coach, Report
from game.features.learn.coach.schedule import Drill, due, next_due_at
from game.features.learn.coach.tallies import ENOUGH_GAMES, Tally, weakest, weakest_first
from game.features.learn.syllabus import TOPIC_OF
from game.runtime.clock import Clock
from game.runtime.tasks import Latest
from game.solver.proofs.pattern_names import pattern_idea, pattern_name
from game.solver.proofs.patterns import Pattern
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
        order, anything = weakest_first(report.tallies), bool(report.games or report.drills)
        slot(body, "empty").hidden = anything or self._coach.busy
        slot(body, "cards").hidden = not anything
        worst = weakest(report.tallies, report.games)
        slot(body, "patterns").hidden = not order
        slot(body, "weakest-card").hidden = not worst
        fill(body, heading=_("Your patterns, weakest first") if worst else _("Your patterns"))
        ready = self._draw_drills(report.drills)
        if worst:
            self._draw_weakest(worst, primary=not ready)
        self._draw_rows(report, order)
        basis = _("Looking through your games…") if self._coach.busy else _basis(report.games)
        if slot(body, "basis").textContent != basis:
            fill(body, basis=basis)

    def _draw_drills(self, drills: list[Drill]) -> int:
        ready = len(due(drills, self._clock.timestamp()))
        if not ready and (next_at := next_due_at(drills)):
            note = _("Next drill: {when}.").format(when=moment(next_at))
        else:
            note = _("Your losses and long pauses come back until you solve them every time.")
        if learnt := sum(drill.learnt for drill in drills):
            note += " " + _("Learnt so far: {count}.").format(count=number(learnt))
        fill(self.body, due=drills_due(ready) if ready else _("No drill is due"), schedule=note)
        slot(self.body, "drill").hidden = not ready
        return ready

    def _draw_weakest(self, pattern: Pattern, *, primary: bool) -> None:
        title = _("Your weakest: {pattern}").format(pattern=pattern_name(pattern))
        practise = slot(fill(self.body, weakest=title, idea=pattern_idea(pattern)), "practise")
        practise.setAttribute("href", _practice(pattern))
        practise.classList.toggle("primary", primary)
        slot(self.body, "lesson").setAttribute("href", TOPIC_OF[pattern].address)

    def _draw_rows(self, report: Report, order: list[Pattern]) -> None:
        """Reuse the rows and change only their words, so that the keyboard focus is not lost."""
        rows = slot(self.body, "rows")
        while rows.childElementCount > len(order):
            rows.lastElementChild.remove()
        for index, pattern in enumerate(order):
            row = rows.children.item(index) or rows.appendChild(stamp("pattern-row"))
            _fill_row(row, pattern, report.tallies[pattern])


def _fill_row(row: Js, pattern: Pattern, tally: Tally) -> None:
    mean_ms, missed = tally.mean_ms, number(tally.missed)
    time = NOTHING
    if mean_ms is not None:
        time = _("{seconds} s").format(seconds=number(mean_ms / 1000, 1))
    if tally.missed and tally.reliable:
        missed = f"{missed} ({percent(tally.missed / tally.met)})"
    doubt = "" if tally.reliable else _("Little data so far")
    fill(row, name=pattern_name(pattern), doubt=doubt, met=number(tally.met))
    slot(fill(row, missed=missed, time=time), "name").setAttribute("href", _practice(pattern))


def _practice(pattern: Pattern) -> str:
    return f"#/puzzle?pattern={pattern}"


def _basis(games: int) -> str:
    if not games:
        return ""
    words = ngettext(
        "Based on {count} game played without help.",
        "Based on {count} games played without help.",
        games,
    ).format(count=number(games))
    if games < ENOUGH_GAMES:
        words += " " + _("That is too few to be sure: play some more.")
    return words

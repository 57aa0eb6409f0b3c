"""The card on the Practice screen that shows what the coach found in the player's games."""

from game.browser.dom import fill, slot, stamp
from game.browser.interop import Js
from game.features.learn.coach.coach import Report
from game.features.learn.coach.schedule import Drill, due, next_due_at
from game.features.learn.coach.tallies import ENOUGH_GAMES, Tally, weakest, weakest_first
from game.features.learn.patterns.diagram import draw_example
from game.features.learn.patterns.families import Family
from game.text import _, ngettext
from game.ui.kit.dates import moment
from game.ui.kit.wording import NOTHING, number, percent


def show_findings(card: Js, report: Report, now: int, *, busy: bool) -> None:
    families = report.families
    slot(card, "empty").hidden = bool(report.games or report.drills) or busy
    slot(card, "patterns").hidden = not families
    ranked = weakest(families, report.games)
    fill(card, order=_("Your patterns, weakest first") if ranked else _("Your patterns"))
    fill(card, schedule=_schedule(report.drills, now) if report.games or report.drills else "")
    _draw_rows(slot(card, "rows"), families)
    basis = _("Looking through your games…") if busy else _basis(report.games)
    if slot(card, "basis").textContent != basis:
        fill(card, basis=basis)


def _schedule(drills: list[Drill], now: int) -> str:
    sentences = []
    if not due(drills, now):
        sentences.append(_("No drills for now."))
        if next_at := next_due_at(drills):
            sentences.append(_("Next drill: {when}.").format(when=moment(next_at)))
    if learnt := sum(drill.learnt for drill in drills):
        sentences.append(_("Drills learnt so far: {count}.").format(count=number(learnt)))
    return " ".join(sentences)


def _draw_rows(rows: Js, families: dict[Family, Tally]) -> None:
    """Reuse the rows and change only what they show, so that the keyboard focus is not lost."""
    while rows.childElementCount > len(families):
        rows.lastElementChild.remove()
    for index, family in enumerate(weakest_first(families)):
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

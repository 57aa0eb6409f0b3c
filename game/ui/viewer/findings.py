"""What the review says of a pause and of a wasted click."""

from game.rules import Action
from game.rules.clicks import Click
from game.solver.coach.pattern_names import pattern_name
from game.solver.coach.review import Decision
from game.solver.coach.verdict import Verdict
from game.text import Place, _, located
from game.ui.kit.wording import chance
from game.ui.play.advice.hint_pages import proof_pages
from game.ui.play.advice.proof_pages import Page
from game.ui.play.advice.verdicts import verdict_marks, verdict_title, verdict_words


def pause_words(decision: Decision, place: Place) -> tuple[str, str]:
    """What the move rested on, and the move that was there: for a needless guess, the safe one."""
    cell, pattern, _proof, verdict = decision.reason
    flags = decision.move.action is Action.FLAG
    names = [verdict_title(verdict)] if verdict else []
    if verdict and verdict.proof:
        cell, flags, pattern = verdict.proof.cell, verdict.proof.mined, verdict.proof.pattern
    if pattern:
        names.append(pattern_name(pattern))
    move = _("Flag row {row}, column {column}") if flags else _("Dig row {row}, column {column}")
    return " · ".join(names) or _("Too long to show"), located(move, cell, place)


def guess_pages(verdict: Verdict, place: Place) -> list[Page]:
    marks, words = verdict_marks(verdict), verdict_words(verdict, chance)
    page = Page(verdict_title(verdict), words, marks, {}, list(marks)[-12:])
    return [page, *(proof_pages(verdict.proof, place) if verdict.proof else ())]


def waste_words(click: Click, place: Place, *, changed: bool) -> str:
    action, cell, _time = click.move
    if not changed:
        words = _("The click on row {row}, column {column} changed nothing.")
    elif action is Action.OPEN:
        words = _("The click on row {row}, column {column} hit a mine.")
    elif action is Action.FLAG:
        words = _("The flag in row {row}, column {column} was wrong, or had been there before.")
    else:
        words = _("The click on row {row}, column {column} only changed a mark.")
    return located(words, cell, place)

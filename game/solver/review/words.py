"""Puts verdicts and guesses into words. The page highlights the cells that they mention."""

from collections.abc import Callable

from game.solver.guessing.best_guess import Guess, Why
from game.solver.hints import Hint
from game.solver.proofs.pattern_names import pattern_name
from game.solver.proofs.patterns import Pattern
from game.solver.proofs.proof import Clue, Proof
from game.solver.review.verdict import Verdict, VerdictKind
from game.text import _


def plain_percent(chance: float) -> str:
    """Whole percents, but never 0% or 100% for what is not certain."""
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def guess_text(hint: Hint, *, percent: Callable[[float], str] = plain_percent) -> str:
    """Why the marked cell is the one to try."""
    guess = hint.guess or Guess(hint.cell)
    words = _guess_message(guess, exact=hint.exact)
    # A pocket's odds are exact even where the board's are estimates.
    chance = percent(guess.pocket.chance(guess.cell) if guess.pocket else hint.chance)
    if not (hint.exact or guess.pocket) and guess.lowest:
        chance = _("about {chance}").format(chance=chance)
    if hint.exact and guess.lowest and percent(guess.lowest) != chance:
        words = f"{words} {_why_not_safest(guess)}"
    return words.format(
        chance=chance,
        lowest=percent(guess.lowest),
        progress=percent(guess.progress),
        wins=guess.wins,
        layouts=guess.layouts,
    )


def _guess_message(guess: Guess, *, exact: bool) -> str:  # noqa: PLR0911
    if guess.pocket and guess.pocket.even:
        return _(
            "A sure 50/50: nothing elsewhere can ever settle it, so take the {chance} risk now."
        )
    if guess.pocket:
        return _(
            "Nothing elsewhere can ever settle these cells, so guess now. "
            "The marked one is the best start, with a mine risk of {chance}."
        )
    if guess.why is Why.ENDGAME:
        return _(
            "The marked cell has a mine risk of {chance}. The best play from it wins "
            "{wins} of the {layouts} possible layouts, and no cell wins more."
        )
    if guess.why is Why.FREE:
        return _(
            "The marked cell has a mine risk of {chance}, "
            "but only as half of a 50/50 that you would have to guess anyway."
        )
    if guess.why is Why.AHEAD:
        return _(
            "The marked cell has a mine risk of {chance}, and does best over this move "
            "and the next. The chance that it proves another cell safe is {progress}."
        )
    if guess.lowest:
        return _("The marked cell has a mine risk of {chance}.")
    if not exact:
        return _("The marked cell looks safest, with an estimated {chance} chance of a mine.")
    return _("The marked cell is the safest guess, with a {chance} chance of a mine.")


def _why_not_safest(guess: Guess) -> str:
    if guess.why in (Why.POCKET, Why.FREE):
        return _("The safest cell, at {lowest}, would not spare you this risk.")
    return _("The safest cell, at {lowest}, would help less afterwards.")


def verdict_text(
    verdict: Verdict, *, percent: Callable[[float], str] = plain_percent, marked: bool = True
) -> str:
    """Which kind of move it was, and why. `marked` says whether its alternative is on the board."""
    chance, best = percent(verdict.chance), percent(verdict.best_chance)
    message = _verdict_message(verdict, marked=marked and chance != best)
    if not verdict.exact:
        chance, best = (_("about {chance}").format(chance=each) for each in (chance, best))
    pattern = verdict.proof and verdict.proof.pattern
    name = pattern_name(pattern) if pattern else ""
    return message.format(chance=chance, best=best, pattern=name)


def _why_a_mine(proof: Proof | None) -> str:
    """Explain why the cell was a mine. Most readers are beginners who overlooked one number."""
    if not (proof and proof.pattern):
        return _("That cell had to be a mine, though it takes long reasoning to see it.")
    if proof.counts:
        return _("Given the number of mines left, this cell had to be one. Pattern: {pattern}.")
    if proof.relayed:
        return _("Taken one after another, the lit numbers showed that this had to be a mine.")
    clue = proof.steps[-1].whole
    if proof.pattern is not Pattern.ALL_MINES or not isinstance(clue, Clue):
        return _("The numbers showed that this cell had to be a mine. Pattern: {pattern}.")
    if clue.number == 1:
        return _("The lit 1 touched only one covered cell, so that had to be a mine.")
    many = _("The lit {number} touched only {number} unopened cells, so each had to be a mine.")
    return many.format(number=clue.number)


def _verdict_message(verdict: Verdict, *, marked: bool) -> str:
    if verdict.kind is VerdictKind.SAFE:
        return _("That move was provably safe.")
    if verdict.kind is VerdictKind.MINE:
        return _why_a_mine(verdict.proof)
    if verdict.kind is VerdictKind.NEEDLESS and marked:
        return _("A needless guess, at {chance} risk: the marked cell was certain to be safe.")
    if verdict.kind is VerdictKind.NEEDLESS:
        return _("A needless guess, at {chance} risk: another move was certain to be safe.")
    return _why_forced(verdict, marked=marked)


def _why_forced(verdict: Verdict, *, marked: bool) -> str:  # noqa: PLR0911
    if verdict.pocket and verdict.pocket.even:
        return _("A forced guess, at {chance} risk: a sure 50/50, which nothing could ever settle.")
    if verdict.pocket and (verdict.alternative is None or not marked):
        return _("A forced guess, at {chance} risk: nothing elsewhere could settle these cells.")
    if verdict.pocket:
        return _(
            "A forced guess, at {chance} risk: nothing elsewhere could settle these cells. "
            "The marked one was the safest of them, at {best}."
        )
    if verdict.in_doubt:
        return _(
            "A guess, at {chance} risk; the best was {best}. "
            "The position was too tangled to tell whether a safe cell existed."
        )
    if verdict.alternative is None:
        return _("A forced guess, at {chance} risk: no other cell was safer.")
    if not marked:
        return _("A forced guess, at {chance} risk: no cell was certain to be safe.")
    return _("A forced guess, at {chance} risk. The marked cell was the best on offer, at {best}.")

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
        ways=guess.layouts,
    )


def _guess_message(guess: Guess, *, exact: bool) -> str:  # noqa: PLR0911
    if guess.pocket and guess.pocket.even:
        return _(
            "This is a true 50/50. No other cell will ever help, so take the {chance} risk now."
        )
    if guess.pocket:
        return _(
            "Nothing else on the board will ever help with these cells, so guess now. "
            "The marked one is the best start, with a {chance} chance of a mine."
        )
    if guess.why is Why.ENDGAME:
        return _(
            "The marked cell’s chance of a mine is {chance}. There are {ways} ways to place the "
            "mines. Start here and you can win in {wins} of them. No other cell does better."
        )
    if guess.why is Why.FREE:
        return _(
            "The marked cell’s chance of a mine is {chance}. "
            "It’s half of a 50/50 that you’d have to guess anyway."
        )
    if guess.why is Why.AHEAD:
        return _(
            "The marked cell’s chance of a mine is {chance}. It helps most with your next move. "
            "The chance that it shows you another safe cell is {progress}."
        )
    if guess.lowest:
        return _("The marked cell’s chance of a mine is {chance}.")
    if not exact:
        return _("The marked cell looks safest, with an estimated {chance} chance of a mine.")
    return _("The marked cell is the safest guess, with a {chance} chance of a mine.")


def _why_not_safest(guess: Guess) -> str:
    if guess.why in (Why.POCKET, Why.FREE):
        return _(
            "Another cell’s risk is only {lowest}, but you’d still have to make this guess later."
        )
    return _("Another cell’s risk is only {lowest}, but opening it would tell you less.")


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
        return _("That cell had to be a mine, but it takes many steps to see why.")
    if proof.counts:
        return _("Counting the mines that were left proves it was a mine. Pattern: {pattern}.")
    if proof.relayed:
        return _("The highlighted numbers prove it was a mine.")
    clue = proof.steps[-1].whole
    if proof.pattern is not Pattern.ALL_MINES or not isinstance(clue, Clue):
        return _("The highlighted numbers prove it was a mine. Pattern: {pattern}.")
    if clue.number == 1:
        return _("The highlighted 1 touched only one covered cell, so that had to be a mine.")
    many = _(
        "The highlighted {number} touched only {number} unopened cells, so they were all mines."
    )
    return many.format(number=clue.number)


def _verdict_message(verdict: Verdict, *, marked: bool) -> str:
    if verdict.kind is VerdictKind.SAFE:
        return _("The numbers proved that move was safe.")
    if verdict.kind is VerdictKind.MINE:
        return _why_a_mine(verdict.proof)
    if verdict.kind is VerdictKind.NEEDLESS and marked:
        return _("You guessed. Your risk was {chance}, but the marked cell was sure to be safe.")
    if verdict.kind is VerdictKind.NEEDLESS:
        return _("You guessed. Your risk was {chance}, but another move was sure to be safe.")
    return _why_forced(verdict, marked=marked)


def _why_forced(verdict: Verdict, *, marked: bool) -> str:  # noqa: PLR0911
    if verdict.pocket and verdict.pocket.even:
        return _("It was a true 50/50, so you had to guess. Your risk was {chance}.")
    if verdict.pocket and (verdict.alternative is None or not marked):
        return _(
            "You had to guess, as no other cell could help with these. Your risk was {chance}."
        )
    if verdict.pocket:
        return _(
            "You had to guess, as no other cell could help with these. Your risk was {chance}. "
            "The marked one was the safest, with a risk of {best}."
        )
    if verdict.in_doubt:
        return _(
            "Your guess had a risk of {chance}, and the lowest risk was {best}. "
            "The board was too hard for us to tell if any cell was sure to be safe."
        )
    if verdict.alternative is None:
        return _("You had to guess. Your risk was {chance}, and no other cell was safer.")
    if not marked:
        return _("You had to guess, as no cell was sure to be safe. Your risk was {chance}.")
    return _("You had to guess. Your risk was {chance}, but the marked cell’s was only {best}.")

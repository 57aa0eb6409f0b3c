"""The title, words and marks for a verdict. The card and the review both use them."""

from collections.abc import Callable

from game.rules import Action, Game
from game.rules.position import WRONG_FLAG
from game.solver.review.verdict import Verdict, VerdictKind
from game.solver.review.words import verdict_text
from game.text import N_, Place, _, chip, ngettext, whereabouts

_TITLES = {
    VerdictKind.FORCED: N_("Forced guess"),
    VerdictKind.NEEDLESS: N_("You didn’t need to guess"),
    VerdictKind.MINE: N_("That had to be a mine"),
}


def verdict_title(verdict: Verdict) -> str:
    return _("Sure to hit a mine") if verdict.one_of else _(_TITLES[verdict.kind])


def verdict_words(verdict: Verdict, chance: Callable[[float], str], *, marked: bool = True) -> str:
    if not verdict.one_of:
        return verdict_text(verdict, percent=chance, marked=marked)
    if verdict.proof:
        return _(
            "One flag beside that number was on a safe cell, so opening the rest had to hit a mine."
        )
    return _(
        "The flags beside that number couldn’t all be right, so opening the rest had to hit a mine."
    )


def verdict_marks(verdict: Verdict) -> dict[int, str]:
    """The cells to highlight. The one that was dug comes last, so that it is kept in view."""
    marks = dict.fromkeys(verdict.proof.focus if verdict.proof else (), "evidence")
    marks |= dict.fromkeys(verdict.pocket.cells if verdict.pocket else (), "evidence")
    if verdict.alternative is not None:
        marks[verdict.alternative] = "guess" if verdict.kind is VerdictKind.FORCED else "safe"
    if verdict.one_of:
        return marks | dict.fromkeys(verdict.one_of, "guess")
    return marks | {verdict.cell: "mine" if verdict.kind is VerdictKind.MINE else "guess"}


def loss_marks(game: Game, verdict: Verdict) -> dict[int, str]:
    """The cells to highlight on the lost board. Wrong flags that misled a chord come last."""
    if game.guessed:  # Nothing was opened, so only a mark can show where the move was.
        return verdict_marks(verdict)
    marks = {} if _chord_hides_alternative(game, verdict) else verdict_marks(verdict)
    # The lost board already shows what these cells were.
    for cell in (verdict.cell, *verdict.one_of, *game.exploded):
        marks.pop(cell, None)
    return marks | dict.fromkeys(_wrong_flags_chorded(game), "evidence")


def loss_words(game: Game, verdict: Verdict, place: Place, chance: Callable[[float], str]) -> str:
    if game.guessed:
        return _lucky_guess_words(verdict)
    flags = _wrong_flags_chorded(game)
    blame = ngettext("This flag {mark} was wrong.", "These flags {mark} were wrong.", len(flags))
    words = [blame.format(mark=chip("wrong-flag", "", whereabouts(flags, place)))] if flags else []
    marked = not _chord_hides_alternative(game, verdict)
    return " ".join([*words, verdict_words(verdict, chance, marked=marked)])


def _lucky_guess_words(verdict: Verdict) -> str:
    if verdict.kind is VerdictKind.NEEDLESS:
        return _("That cell was safe, but nothing proved it. The one with the tick was proven.")
    return _("That cell was safe, but nothing proved it. In Strict, any guess loses.")


def _chord_hides_alternative(game: Game, verdict: Verdict) -> bool:
    """The better cell may be the wrong flag itself, or one that the same chord opened."""
    cell = verdict.alternative
    return cell is not None and (
        game.position.is_open(cell) or cell in (*game.exploded, *_wrong_flags_chorded(game))
    )


def _wrong_flags_chorded(game: Game) -> list[int]:
    move = game.last_move
    around = game.grid.neighbours(move.cell) if move and move.action is Action.CHORD else []
    return [cell for cell in around if game.position.cells[cell] == WRONG_FLAG]

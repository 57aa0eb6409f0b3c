"""The pages of a hint: first where to look, then the answer, then each step of the proof."""

from collections.abc import Callable

from game.solver.hints import Hint
from game.solver.proofs.pattern_names import pattern_idea, pattern_name
from game.solver.proofs.patterns import COUNTS
from game.solver.proofs.proof import Proof
from game.solver.review.words import guess_text
from game.text import Place, _, located
from game.ui.explain.proof_pages import Page, answer_marks, step_pages


def hint_pages(
    hint: Hint, place: Place, gesture: str, chance: Callable[[float], str]
) -> list[Page]:
    proof = hint.proof
    focus = list(proof.focus) if proof else []
    lit = dict.fromkeys(focus, "evidence")
    look = Page(_lead(hint), _("Press Hint again for the answer."), lit, {}, focus or [hint.cell])
    if proof is None:
        title = located(_("Best guess: row {row}, column {column}"), hint.cell, place)
        # Say how to open it first. The reason may end by naming another cell, and "it" would be
        # unclear.
        why = f"{gesture} {guess_text(hint, percent=chance)}"
        pocket = hint.guess.pocket.cells if hint.guess and hint.guess.pocket else ()
        marks = dict.fromkeys(pocket, "evidence") | {hint.cell: "guess"}
        return [look, Page(title, why, marks, {}, [*pocket, hint.cell])]
    answer, *steps = proof_pages(proof, place)
    if hint.wrong_flag:
        wrong = _("The flag in row {row}, column {column} is wrong: that cell is safe")
        answer = answer._replace(title=located(wrong, hint.cell, place), detail=named_idea(proof))
    return [look, answer._replace(detail=f"{answer.detail} {gesture}"), *steps]


def proof_pages(proof: Proof, place: Place) -> list[Page]:
    """A page that names the pattern and gives the answer, then a page for each step."""
    if proof.mined:
        claim = located(_("Row {row}, column {column} is a mine."), proof.cell, place)
    else:
        claim = located(_("Row {row}, column {column} is safe."), proof.cell, place)
    marks, about = answer_marks(proof), [*proof.focus, proof.cell]
    if proof.pattern is None:
        return [Page(_("Too long to show"), f"{named_idea(proof)} {claim}", marks, {}, about)]
    answer = Page(
        pattern_name(proof.pattern),
        f"{pattern_idea(proof.pattern, proof)} {claim}",
        marks,
        {},
        about,
    )
    return [answer, *step_pages(proof, place)]


def named_idea(proof: Proof) -> str:
    if proof.pattern is None:
        return _(
            "Every way of placing the mines agrees, but no proof short enough to show was found."
        )
    return _("{pattern}: {idea}").format(
        pattern=pattern_name(proof.pattern), idea=pattern_idea(proof.pattern, proof)
    )


def _lead(hint: Hint) -> str:
    """What to look at, without the answer."""
    if hint.proof is None:
        if hint.exact:
            return _("No cell is certain to be safe: you have to guess.")
        return _("This position is too tangled to work out in full, and no proof was found.")
    if hint.wrong_flag:
        return _("One of your flags is wrong.")
    if hint.proof.pattern in COUNTS or not hint.proof.focus:
        return _("Think about how many mines are left.")
    if len(hint.proof.focus) == 1:
        return _("Look at the lit number and the cells around it.")
    return _("Look at the lit numbers and the covered cells they share.")

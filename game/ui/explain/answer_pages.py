"""The pages that tell the player whether their answer to an exercise was right, and why."""

from game.solver.proofs.proof import Proof
from game.solver.review.answers import Answer
from game.text import Place, _
from game.ui.explain.hint_pages import named_idea, one_number_reason, proof_pages
from game.ui.explain.proof_pages import Page, ghost_flags
from game.ui.kit.wording import chance


def answer_pages(answer: Answer, place: Place) -> list[Page]:
    """The verdict, then the steps of the proof, if there is one."""
    cell, proof = answer.cell, answer.proof
    if proof is None:
        return [_guess_page(answer)]
    first, *steps = proof_pages(proof, place, answer.position)
    if answer.right:
        return [first._replace(title=_("Right! {pattern}").format(pattern=first.title)), *steps]
    # Highlight only the numbers that prove it, so that no other cell is given away.
    marks = dict.fromkeys(proof.focus or proof.evidence, "evidence") | {cell: "mine"}
    needed = ghost_flags(mine for mine in proof.obvious_mines if mine != cell)
    return [Page(_("That is a mine"), short_reason(proof), marks, needed, first.about), *steps]


def _guess_page(answer: Answer) -> Page:
    title, cells = _("That is a guess"), list(answer.doubtful)
    # A chord is riskier than any one of its cells, so no single chance is given.
    if len(cells) > 1:
        title, why = (
            _("Not that one"),
            _("Opening all the cells around that number could hit a mine. Check your flags."),
        )
    elif answer.exact:
        why = _(
            "The numbers don’t say if that cell is safe. Its chance of being a mine is {chance}."
        )
    else:
        why = _("This board is too hard to work out, and we couldn’t prove that cell safe.")
    why = why.format(chance=chance(answer.risk))
    return Page(title, why, dict.fromkeys(cells, "guess"), {}, cells)


def wrong_flag_pages(answer: Answer, place: Place) -> list[Page]:
    """The pages for a flag on a cell that may not be a mine."""
    first, *steps = answer_pages(answer, place)
    if answer.proof:
        first = first._replace(title=_("That cell is safe"), detail=short_reason(answer.proof))
    return [first, *steps]


def short_reason(proof: Proof) -> str:
    """One sentence, with no pattern name, to show while the proof's numbers are highlighted."""
    # There is no short proof, so the highlighted numbers are only the nearest ones.
    if proof.pattern is None:
        return named_idea(proof)
    if proof.counts:
        return _("Counting the mines that are left proves it.")
    return one_number_reason(proof) or _("Together, the highlighted numbers prove it.")

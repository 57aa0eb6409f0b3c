"""The pages of a hint: first where to look, then the answer, then each step of the proof."""

from collections.abc import Callable

from game.rules import Position
from game.solver.hints import Hint
from game.solver.proofs.pattern_names import pattern_idea, pattern_name, unreduced
from game.solver.proofs.patterns import COUNTS, Pattern
from game.solver.proofs.proof import Proof
from game.solver.review.words import guess_text
from game.text import Place, _, chip, whereabouts
from game.ui.explain.proof_pages import (
    Page,
    answer_marks,
    earlier_findings,
    idea_in_digits,
    reduced_numbers,
    step_pages,
)


def hint_pages(
    hint: Hint,
    place: Place,
    gesture: str,
    chance: Callable[[float], str],
    position: Position | None = None,
) -> list[Page]:
    proof = hint.proof
    focus = list(proof.focus) if proof else []
    lit = dict.fromkeys(focus, "evidence")
    look = Page(*_lead(hint), lit, {}, focus or [hint.cell])
    if proof is None:
        # Say how to open it first. The reason may end by naming another cell, and "it" would be
        # unclear.
        why = (
            f"{pointing_at(hint.cell, 'guess', place)} {gesture} {guess_text(hint, percent=chance)}"
        )
        pocket = hint.guess.pocket.cells if hint.guess and hint.guess.pocket else ()
        marks = dict.fromkeys(pocket, "evidence") | {hint.cell: "guess"}
        return [look, Page(_("Best guess"), why, marks, {}, [*pocket, hint.cell])]
    claim = _claim(proof, place)
    if hint.wrong_flag:
        mark = chip("wrong-flag", "", whereabouts([hint.cell], place))
        claim = _("This flag {mark} is on a safe cell.").format(mark=mark)
    answer = _answer_page(proof, f"{claim} {gesture}".strip())
    if hint.wrong_flag:
        answer = answer._replace(title=_("A flag is wrong"))
    return [look, answer, *(step_pages(proof, place, position) if proof.pattern else ())]


def proof_pages(proof: Proof, place: Place, position: Position | None = None) -> list[Page]:
    """A page that gives the answer and names the pattern, then a page for each step."""
    steps = step_pages(proof, place, position) if proof.pattern else ()
    return [_answer_page(proof, _claim(proof, place)), *steps]


def _claim(proof: Proof, place: Place) -> str:
    return pointing_at(proof.cell, "mine" if proof.mined else "safe", place)


def _answer_page(proof: Proof, claim: str) -> Page:
    """The claim comes first, so that a player who can't follow the idea still has the answer."""
    marks, about = answer_marks(proof), [*proof.focus, proof.cell]
    if proof.pattern is None:
        return Page(_("Too long to explain"), f"{claim} {named_idea(proof)}", marks, {}, about)
    others = earlier_findings(cell for cell in proof.direct.settled if cell != proof.cell)
    reduced = reduced_numbers(proof)
    idea = one_number_reason(proof) or idea_in_digits(proof, reduced)
    if reduced:
        key = _("Each crossed-out number now shows how many mines it still needs.")
        idea = f"{key} {idea or pattern_idea(unreduced(proof.pattern))}"
    idea = idea or pattern_idea(proof.pattern, proof)
    return Page(_title(proof.pattern), f"{claim} {idea}", marks, others | reduced, about)


def one_number_reason(proof: Proof) -> str:
    """Why the highlighted number decides the cell, or "" if that takes more than one number."""
    if proof.pattern is Pattern.ALL_MINES and not proof.relayed:
        return _("The highlighted number needs a mine in every covered cell that it touches.")
    if proof.pattern is Pattern.ALL_SAFE and not proof.relayed:
        return _("The highlighted number already has all its mines.")
    return ""


def pointing_at(cell: int, kind: str, place: Place) -> str:
    """A sentence that points at a cell which is marked `safe`, `mine` or `guess`."""
    messages = {
        "safe": _("This cell {mark} is safe."),
        "mine": _("This cell {mark} is a mine."),
        "guess": _("Try this cell {mark}."),
    }
    return messages[kind].format(mark=chip(kind, "", whereabouts([cell], place)))


def named_idea(proof: Proof) -> str:
    if proof.pattern is None:
        return _(
            "We checked every way to place the mines, so we’re sure. But it takes too many steps "
            "to show why."
        )
    return _("{pattern}: {idea}").format(
        pattern=pattern_name(proof.pattern), idea=pattern_idea(proof.pattern, proof)
    )


def _title(pattern: Pattern) -> str:
    """Over a board, "All safe" and "All mines" would seem to speak of every cell."""
    plain = {Pattern.ALL_SAFE: _("A safe cell"), Pattern.ALL_MINES: _("A sure mine")}
    return plain.get(pattern) or pattern_name(pattern)


def safe_move_words(*, safe: bool | None) -> tuple[str, str]:
    """A title and a sentence on whether there is a safe move. None means that it is unknown."""
    if safe:
        return _("There’s a safe move"), _("You don’t have to guess.")
    if safe is None:
        return _("Too hard to tell"), _(
            "This board is too hard to work out completely, and we found no safe cell."
        )
    return _("You have to guess"), _("No cell is sure to be safe.")


def _lead(hint: Hint) -> tuple[str, str]:
    """What to look at, without the answer."""
    if hint.proof is None:
        title, why = safe_move_words(safe=False if hint.exact else None)
        return title, f"{why} {_('Press Hint again for the best guess.')}"
    again = _("Press Hint again for the answer.")
    if hint.wrong_flag:
        return _("One of your flags is wrong"), again
    if hint.proof.pattern in COUNTS or not hint.proof.focus:
        return _("Think about how many mines are left"), again
    if len(hint.proof.focus) == 1:
        return _("Look at the highlighted number"), again
    question = _("Which covered cells do they share?")
    return _("Look at the highlighted numbers"), f"{question} {again}"

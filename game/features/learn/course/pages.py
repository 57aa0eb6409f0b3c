"""Turns a lesson's slides and right answers into words for the card and marks for the board."""

import re
from collections.abc import Iterable, Sequence

from game.features.learn.course.lesson import Slide
from game.features.learn.course.reasons import find_reason
from game.rules import Position
from game.solver.proofs.amounts import amount, short_amount
from game.solver.proofs.narration import group_name, groups_in_view, remarks_of
from game.solver.proofs.proof import Clue, Group, Proof, StepKind
from game.text import Place, _, ngettext
from game.ui.board.cell_style import Note
from game.ui.board.outlines import Region
from game.ui.explain.answer_pages import short_reason
from game.ui.explain.proof_pages import Page, broken_note, ghosts, step_pages

_MARKS = dict.fromkeys("orx", "evidence") | {"s": "safe", "m": "mine", "?": "guess"}


def slide_page(slide: Slide, position: Position) -> Page:
    signs = dict(enumerate(slide.marks.replace(" ", "")))
    marks = {cell: _MARKS[sign] for cell, sign in signs.items() if sign in _MARKS}
    notes = ghosts({cell: sign == "M" for cell, sign in signs.items() if sign in "MS"})
    notes |= {cell: broken_note() for cell, sign in signs.items() if sign == "x"}
    notes |= _reduced(position, [cell for cell, sign in signs.items() if sign == "r"])
    groups = [Group(tuple(at for at in signs if signs[at] == sign), *slide.holds) for sign in "ab"]
    return _with_groups(Page("", _keep_sums_whole(_(slide.text)), marks, notes, []), groups)


def right_page(position: Position, proof: Proof, place: Place) -> Page:
    """Mark the cell that the player solved, and say why it was right."""
    title = _("Right! That’s a mine") if proof.mined else _("Right! That cell is safe")
    solved = {proof.cell: "mine" if proof.mined else "safe"}
    if reason := find_reason(position, proof.cell, mined=proof.mined):
        marks = {clue.cell: "evidence" for clue in reason.clues}
        marks |= dict.fromkeys(reason.mines, "mine") | solved
        notes = _reduced(position, [clue.cell for clue in reason.clues])
        page = Page(title, _keep_sums_whole(reason.text), marks, notes, [proof.cell])
        return _with_groups(page, reason.groups)
    page = _deciding_page(position, proof, place)
    notes = {cell: note for cell, note in page.notes.items() if cell != proof.cell}
    return page._replace(title=title, marks=page.marks | solved, notes=notes)


def _deciding_page(position: Position, proof: Proof, place: Place) -> Page:
    """The step that decides the cell. After a "what if", that is the step that goes wrong."""
    proof = proof.direct
    pages = step_pages(proof, place, position)
    if not pages:
        return Page("", short_reason(proof), {}, {}, [proof.cell])
    if proof.steps[-1].kind is not StepKind.THEREFORE:
        return pages[-1]._replace(detail=_end_of_chain(proof) or pages[-1].detail)
    lead = _("What if it were safe?") if proof.mined else _("What if it were a mine?")
    return pages[-2]._replace(detail=f"{lead} {pages[-2].detail}")


def _end_of_chain(proof: Proof) -> str:
    """Shorter words for a last step that compares a number with a group, or else ""."""
    remarks = remarks_of(proof)
    clue, shared = remarks[-1].step.whole, remarks[-1].step.shared
    if not isinstance(clue, Clue) or shared is None:
        return ""
    premise = ngettext(
        "This {number} still needs {count} mine. The other numbers show that the {group} gives it "
        "{amount}.",
        "This {number} still needs {count} mines. The other numbers show that the {group} gives it "
        "{amount}.",
        clue.need,
    )
    group = group_name(groups_in_view(remarks)[-1][shared])
    premise = premise.format(
        number=clue.number, count=clue.need, group=group, amount=amount(shared)
    )
    result = _("So your cell is a mine.") if proof.mined else _("So your cell is safe.")
    return f"{premise} {result}"


def _keep_sums_whole(text: str) -> str:
    """Stop a line from breaking in the middle of a sum, in any language."""
    return re.sub(r" ([−+=]) ", "\u00a0\\1\u00a0", text)


def _reduced(position: Position, numbers: Iterable[int]) -> dict[int, Note]:
    """Draw each number that has some of its flags as the number of mines that it still needs."""
    needs = {cell: position.cells[cell] - position.flags_around(cell) for cell in numbers}
    return {
        cell: Note("reduced", _("mines still needed: {count}").format(count=need), str(need))
        for cell, need in needs.items()
        if 0 < need < position.cells[cell]
    }


def _with_groups(page: Page, groups: Sequence[Group]) -> Page:
    """Shade and outline the groups, in a proof's colours. A tick or a mine is left unshaded."""
    notes, regions = dict(page.notes), []
    for colour, group in enumerate(groups):
        if group.cells:
            kind = f"group-{colour}"
            words = _("in the {group}, which holds {amount}")
            words = words.format(group=group_name(colour), amount=amount(group))
            notes |= {cell: Note(kind, words) for cell in group.cells if cell not in page.marks}
            regions.append(Region(group.cells, kind, short_amount(group)))
    return page._replace(notes=notes, regions=tuple(regions))

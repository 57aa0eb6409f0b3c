"""Turns a lesson's slides and right answers into words for the card and marks for the board."""

from game.features.learn.course.lesson import Slide
from game.features.learn.course.reasons import find_reason
from game.rules import Position
from game.solver.proofs.proof import Proof, StepKind
from game.text import Place, _
from game.ui.board.cell_style import Note
from game.ui.explain.answer_pages import short_reason
from game.ui.explain.proof_pages import Page, broken_note, ghosts, step_pages

_MARKS = {"o": "evidence", "x": "evidence", "s": "safe", "m": "mine", "?": "guess"}


def slide_page(slide: Slide, _position: Position) -> Page:
    signs = dict(enumerate(slide.marks.replace(" ", "")))
    marks = {cell: _MARKS[sign] for cell, sign in signs.items() if sign in _MARKS}
    notes = ghosts({cell: sign == "M" for cell, sign in signs.items() if sign in "MS"})
    notes |= {cell: broken_note() for cell, sign in signs.items() if sign == "x"}
    notes |= _shading([[cell for cell in signs if signs[cell] == sign] for sign in "ab"])
    return Page("", _(slide.text), marks, notes, [])


def right_page(position: Position, proof: Proof, place: Place) -> Page:
    """Mark the cell that the player solved, and say why it was right."""
    title = _("Right! That’s a mine") if proof.mined else _("Right! That cell is safe")
    solved = {proof.cell: "mine" if proof.mined else "safe"}
    if reason := find_reason(position, proof.cell, mined=proof.mined):
        marks = {clue.cell: "evidence" for clue in reason.clues}
        marks |= dict.fromkeys(reason.mines, "mine") | solved
        notes = _shading([list(group.cells) for group in reason.groups])
        return Page(title, reason.text, marks, notes, [proof.cell])
    page = _deciding_page(proof, place)
    notes = {cell: note for cell, note in page.notes.items() if cell != proof.cell}
    return page._replace(title=title, marks=page.marks | solved, notes=notes)


def _deciding_page(proof: Proof, place: Place) -> Page:
    """The step that decides the cell. After a "what if", that is the step that goes wrong."""
    pages = step_pages(proof, place)
    if not pages:
        return Page("", short_reason(proof), {}, {}, [proof.cell])
    if proof.steps[-1].kind is not StepKind.THEREFORE:
        return pages[-1]
    lead = _("Suppose it were safe.") if proof.mined else _("Suppose it were a mine.")
    return pages[-2]._replace(detail=f"{lead} {pages[-2].detail}")


def _shading(groups: list[list[int]]) -> dict[int, Note]:
    names = _("yellow"), _("blue")
    return {
        cell: Note(f"group-{rank}", names[rank])
        for rank, cells in enumerate(groups)
        for cell in cells
    }

"""Turns a proof into pages. Each has the words for the card and the marks for the board."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeAlias

from game.solver.proofs.proof import Group, Proof, Step
from game.solver.proofs.step_text import StepText, amount, groups_of
from game.text import Place, _, ngettext
from game.ui.board.cell_style import Note

_SHADES = 4


class Page(NamedTuple):
    title: str
    detail: str
    marks: dict[int, str]
    notes: dict[int, Note]
    about: list[int]
    """The cells to bring into view. The last one matters most."""


Wording: TypeAlias = Callable[[Place], Sequence[Page]]
"""Pages name rows and columns, so they are worded again when the board turns."""


def answer_marks(proof: Proof) -> dict[int, str]:
    """The numbers that matter, and every cell that they settle."""
    return dict.fromkeys(proof.focus, "evidence") | _settled(proof.settled)


def ghost_flags(mines: Iterable[int]) -> dict[int, Note]:
    return dict.fromkeys(mines, Note("obvious", _("an obvious mine")))


def step_pages(proof: Proof, place: Place) -> list[Page]:
    """A page for each step. The obvious mines share one, because a player sees them at once."""
    text, pages = StepText(proof, place), []
    if proof.obvious:
        mines = proof.obvious_mines
        clues = [clue for step in proof.steps[: proof.obvious] for clue in step.clues]
        message = ngettext(
            "First the obvious mine: a lit number needs every covered cell that it touches.",
            "First the obvious mines: each lit number needs every covered cell that it touches.",
            len(mines),
        )
        marks = dict.fromkeys(clues, "evidence") | _settled(mines | {proof.cell: proof.mined})
        pages.append(Page("", message, marks, {}, [proof.cell, *clues[-1:]]))
    for done, step in enumerate(proof.steps[proof.obvious :], proof.obvious + 1):
        settled, supposed = proof.known_after(done)
        clues = [*step.clues, *([step.broken.cell] if step.broken else [])]
        marks = dict.fromkeys(clues, "evidence") | _settled(settled | {proof.cell: proof.mined})
        notes = ghosts(supposed) | _shading(step, text)
        if proof.cell not in settled:
            notes.setdefault(proof.cell, Note("goal", _("the cell to prove")))
        if step.broken:
            notes[step.broken.cell] = broken_note()
        claimed = step.claim.cells[:8] if step.claim else ()
        pages.append(Page("", text.of(step), marks, notes, [proof.cell, *claimed, *clues]))
    title = _("Step {step} of {steps}")
    return [
        page._replace(title=title.format(step=number, steps=len(pages)))
        for number, page in enumerate(pages, 1)
    ]


def _settled(cells: dict[int, bool]) -> dict[int, str]:
    return {cell: "mine" if mined else "safe" for cell, mined in cells.items()}


def broken_note() -> Note:
    return Note("broken", _("cannot be met"))


def ghosts(supposed: dict[int, bool]) -> dict[int, Note]:
    mine, safe = Note("ghost-mine", _("supposed a mine")), Note("ghost-safe", _("supposed safe"))
    return {cell: mine if mined else safe for cell, mined in supposed.items()}


def _shading(step: Step, text: StepText) -> dict[int, Note]:
    """Label each cell with its group's letter. A group's first cell also shows its count."""
    groups = sorted(dict.fromkeys(groups_of(step)), key=lambda group: -len(group.cells))
    owners = {cell: group for group in groups for cell in group.cells}
    notes, counted = {}, set()
    for cell, group in sorted(owners.items()):
        letter = text.letter(group)
        holders = (each for each in reversed(groups) if cell in each.cells)
        words = ", ".join(
            _("in group {group}, which holds {amount}").format(
                group=text.letter(each), amount=amount(each)
            )
            for each in holders
        )
        badge = letter if group in counted else f"{letter}{_count(group)}"
        notes[cell] = Note(f"group-{text.rank(group) % _SHADES}", words, badge)
        counted.add(group)
    return notes


def _count(group: Group) -> str:
    if group.least == group.most:
        return f"={group.least}"
    return f"≥{group.least}" if group.least else f"≤{group.most}"

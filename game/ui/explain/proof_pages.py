"""Turns a proof into pages. Each has the words for the card and the marks for the board."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeAlias

from game.geometry.corners import pieces
from game.rules import Grid, Position
from game.rules.position import FLAG
from game.solver.proofs.amounts import amount, short_amount
from game.solver.proofs.narration import (
    Remark,
    group_kind,
    group_name,
    groups_in_view,
    numbered,
    remarks_of,
)
from game.solver.proofs.patterns import Pattern
from game.solver.proofs.proof import Clue, Group, Proof, StepKind
from game.solver.proofs.step_text import RemarkText
from game.text import Place, _, chip, ngettext, whereabouts
from game.ui.board.cell_style import Note, still_needs
from game.ui.board.outlines import Region

_ONE_TWOS = {Pattern.ONE_TWO, Pattern.ONE_TWO_OPEN, Pattern.ONE_TWO_PLUS, Pattern.ONE_TWO_REDUCED}


class Page(NamedTuple):
    title: str
    detail: str
    marks: dict[int, str]
    notes: dict[int, Note]
    about: list[int]
    """The cells to bring into view. The last one matters most."""
    regions: tuple[Region, ...] = ()


Wording: TypeAlias = Callable[[Place], Sequence[Page]]
"""Pages tell a screen reader rows and columns, so they are worded again when the board turns."""


def answer_marks(proof: Proof) -> dict[int, str]:
    """The numbers that matter, and the cells that the steps will decide."""
    return dict.fromkeys(proof.focus, "evidence") | _settled(proof.direct.settled)


def ghost_flags(mines: Iterable[int]) -> dict[int, Note]:
    return dict.fromkeys(mines, Note("obvious", _("an obvious mine")))


def reduced_numbers(proof: Proof) -> dict[int, Note]:
    """Each number of the proof's pattern, less the mines that are known before the pattern."""
    kinds = [step.kind for step in proof.steps]
    if StepKind.SHARE not in kinds or StepKind.SUPPOSE in kinds or proof.counts:
        return {}
    start = kinds.index(StepKind.SHARE)
    before, notes = proof.known_after(start)[0], {}
    for at, step in enumerate(proof.steps[start:], start):
        since = {c for c, mined in proof.known_after(at)[0].items() if mined and c not in before}
        for clue in (step.source, step.whole):
            if isinstance(clue, Clue) and step.kind is StepKind.SHARE:
                need = clue.need + len(since.intersection(proof.grid.neighbours(clue.cell)))
                if 0 < need < clue.number:
                    notes[clue.cell] = Note("reduced", still_needs(need), str(need))
    return notes


def idea_in_digits(proof: Proof, reduced: dict[int, Note]) -> str:
    """The idea of a 1-2 is about mines. This says instead why one makes a cell safe.

    It names the numbers as they are drawn, so one that is `reduced` goes by what it still needs.
    """
    last = proof.direct.steps[-1]
    source, whole = last.source, last.whole
    if proof.mined or (proof.reduced and not reduced) or proof.pattern not in _ONE_TWOS:
        return ""
    if not (isinstance(source, Clue) and isinstance(whole, Clue)):
        return ""
    message = _("The {small} gets all its mines from the cells that it shares with the {big}.")
    small, big = (
        reduced[clue.cell].badge if clue.cell in reduced else clue.number
        for clue in (whole, source)
    )
    return message.format(small=small, big=big)


def earlier_findings(cells: Iterable[int]) -> dict[int, Note]:
    """These are drawn quietly, so that the cells which the words point at stand out."""
    return dict.fromkeys(cells, Note("earlier", ""))


def step_pages(proof: Proof, place: Place, position: Position | None = None) -> list[Page]:
    """A page for each remark. The obvious mines share one, because a player sees them at once."""
    proof = proof.direct
    remarks, skipped = remarks_of(proof), proof.obvious if proof.obvious > 1 else 0
    pages = [_obvious_page(proof, place, position)] if skipped else []
    hidden: set[Group] = set()
    for remark, colours in zip(remarks, groups_in_view(remarks), strict=True):
        if remark.at < skipped:
            continue
        text = RemarkText(proof, position, place, remark, colours)
        before, hidden = hidden, _in_the_way(remark, colours)
        shown = {group: colour for group, colour in colours.items() if group not in hidden}
        page = _remark_page(proof, position, remark, shown, text)
        for group in sorted(hidden - before, key=colours.__getitem__):
            name = chip(group_kind(colours[group]), group_name(colours[group]), "")
            aside = _("We’ll come back to the {group}.").format(group=name)
            page = page._replace(detail=f"{page.detail} {aside}")
        pages.append(page)
    goal = pages[0].notes.get(proof.cell) if pages else None
    if (
        goal
        and "goal" in (goal.also or "")
        and not (position and position.cells[proof.cell] == FLAG)
    ):
        aim = _("The “?” is the cell we’re working out.")
        pages[0] = pages[0]._replace(detail=f"{aim} {pages[0].detail}")
    return [
        page._replace(title=page.title.format(step=number, steps=len(pages)))
        for number, page in enumerate(pages, 1)
    ]


def _in_the_way(remark: Remark, in_view: Iterable[Group]) -> set[Group]:
    """The groups that wait for a later step, and would overlap those of this one."""
    used = {group.cells for group in (*remark.used, remark.stated) if group}
    taken = {cell for cells in used for cell in cells}
    return {g for g in in_view if g.cells not in used and not taken.isdisjoint(g.cells)}


def _pretended(proof: Proof, steps: int) -> list[Region]:
    """A label for the cell that each open what-if began with."""
    starts: list[Region] = []
    for step in proof.steps[:steps]:
        if step.kind is StepKind.SUPPOSE and step.claim:
            starts.append(Region(step.claim.cells, "pretend", _("what if")))
        elif step.kind is StepKind.THEREFORE:
            starts.pop()
    return starts


def _obvious_page(proof: Proof, place: Place, position: Position | None) -> Page:
    mines = proof.obvious_mines
    clues = [clue for step in proof.steps[: proof.obvious] for clue in step.clues]
    words = _(
        "First, the easy mines. Around each highlighted number, the flags and covered cells add "
        "up to exactly that number. So those covered cells are all mines {mark}."
    )
    if position and all(
        position.cells[cell] != FLAG for clue in clues for cell in position.grid.neighbours(clue)
    ):
        words = _(
            "First, the easy mines. Each highlighted number touches exactly that many covered "
            "cells, so those cells are all mines {mark}."
        )
    words = words.format(mark=chip("mine", "", whereabouts(mines, place)))
    marks = dict.fromkeys(clues, "evidence") | _settled(mines | {proof.cell: proof.mined})
    notes = {} if proof.cell in mines else {proof.cell: _goal(None)}
    return Page(_("Step {step} of {steps}"), words, marks, notes, [proof.cell, *mines, *clues])


def _remark_page(
    proof: Proof,
    position: Position | None,
    remark: Remark,
    colours: dict[Group, int],
    text: RemarkText,
) -> Page:
    step, clue = remark.step, remark.clue
    settled, supposed = proof.known_after(remark.at + remark.closes)
    fresh = step.claim.cells if step.claim and step.settles else ()
    marks = _settled(settled | {proof.cell: proof.mined})
    used = {group.cells for group in (*remark.used, remark.stated) if group}
    idle = {g for g in colours if g.cells not in used and step.kind is not StepKind.COUNT}
    notes = _shading(colours, idle) | earlier_findings(settled) | ghosts(supposed)
    for cell in fresh:
        if cell in supposed:
            notes[cell] = notes[cell]._replace(also="fresh")
        else:
            del notes[cell]
    if proof.cell not in settled | supposed:
        notes[proof.cell] = _goal(notes.get(proof.cell))
    for cell in text.cells_outside():
        notes[cell] = _marked_outside(notes.get(cell))

    regions = [
        _region(group, colours, proof.grid)._replace(faded=group in idle) for group in colours
    ]
    regions += _pretended(proof, remark.at + remark.closes)
    about = [cell for group in colours for cell in group.cells]
    if step.kind is StepKind.COUNT:
        about = [*settled, *supposed, *about]
    about += fresh[:24]
    if clue:
        reach = (*(position.grid.neighbours(clue.cell) if position else ()), clue.cell)
        marks[clue.cell], notes[clue.cell] = "evidence", _number_note(clue, broken=not step.claim)
        regions.append(Region(reach, "reach"))
        about += reach
    title = _("Step {step} of {steps}: what if?") if supposed else _("Step {step} of {steps}")
    return Page(title, text.words(), marks, notes, about or [proof.cell], tuple(regions))


def _number_note(clue: Clue, *, broken: bool) -> Note:
    note = broken_note() if broken else Note("number", _("the number in this step"))
    if 0 <= clue.need < clue.number:
        words = f"{note.words}, {still_needs(clue.need)}"
        return note._replace(words=words, badge=f"→{clue.need}")
    return note


def _goal(shading: Note | None) -> Note:
    words = _("the cell to prove")
    if shading is None:
        return Note("goal", words, also="goal")
    return shading._replace(words=f"{shading.words}, {words}", also=f"{shading.also or ''} goal")


def _marked_outside(note: Note | None) -> Note:
    words = _("marked")
    if note is None:
        return Note("outside", words, also="outside")
    return note._replace(words=f"{note.words}, {words}", also=f"{note.also or ''} outside")


def _settled(cells: dict[int, bool]) -> dict[int, str]:
    return {cell: "mine" if mined else "safe" for cell, mined in cells.items()}


def broken_note() -> Note:
    return Note("broken", _("can’t be right"))


def ghosts(supposed: dict[int, bool]) -> dict[int, Note]:
    mine, safe = (
        Note("ghost-mine", _("a what-if mine")),
        Note("ghost-safe", _("safe in the what-if")),
    )
    return {cell: mine if mined else safe for cell, mined in supposed.items()}


def _region(group: Group, colours: dict[Group, int], grid: Grid) -> Region:
    label, colour, count = short_amount(group), colours[group], len(group.cells)
    holds_another = any(set(other.cells) < set(group.cells) for other in colours)
    # In these two cases it is hard to see how far the group reaches.
    if holds_another or len(pieces(grid.tiling, map(grid.xy, group.cells))) > 1:
        message = ngettext("{amount} in {count} cell", "{amount} in {count} cells", count)
        label = message.format(amount=label, count=count)
    return Region(group.cells, group_kind(colour), numbered(label, colour))


def _shading(colours: dict[Group, int], idle: set[Group]) -> dict[int, Note]:
    """A cell takes the colour of its smallest group.

    The `idle` groups are faded, and give way to those that the step uses.
    """
    groups, notes = sorted(colours, key=lambda group: (group in idle, len(group.cells))), {}
    for cell in {cell for group in groups for cell in group.cells}:
        holders = [group for group in groups if cell in group.cells]
        words = ", ".join(
            _("in the {group}, which holds {amount}").format(
                group=group_name(colours[group]), amount=amount(group)
            )
            for group in holders
        )
        own = holders[0]
        also = "faded" if own in idle else None
        notes[cell] = Note(group_kind(colours[own]), words, also=also)
    return notes

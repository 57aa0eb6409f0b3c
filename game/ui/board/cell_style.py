"""How each cell should look and read, from the visible position alone."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.rules import Position
from game.rules.position import FLAG, HIDDEN, MINE, OPENABLE, WRONG_FLAG
from game.text import N_, _

SPANS = '<span class="mine"></span><span class="flag"></span><span class="number">{}</span>'
STATES = (*["open"] * HIDDEN, "hidden", "flag", "question", "mine", "exploded", "wrong-flag")
_CONTENTS = (
    N_("covered"),
    N_("flag"),
    N_("question mark"),
    N_("mine"),
    N_("exploded mine"),
    N_("wrong flag"),
)
_HINTS = {
    "safe": N_("{content}, marked as safe"),
    "mine": N_("{content}, marked as a mine"),
    "guess": N_("{content}, marked as a guess"),
    "evidence": N_("{content}, highlighted"),
}
_IN_POCKET = N_("{content}, part of the same guess")
VEIL = bytes.maketrans(bytes([MINE, WRONG_FLAG]), bytes([HIDDEN, FLAG]))
_ONE_FLAG = 16
_TALLY = bytes(
    _ONE_FLAG if shown in (FLAG, WRONG_FLAG) else shown >= HIDDEN for shown in range(len(STATES))
)
"""Added up around a number, these count both its flags and its other covered cells in one pass.

A wrong flag counts as a flag, or a number would give it away while the mines are still covered.
"""
_RISK_BANDS = (0, 14, 29, 49, 99)
"""The highest percentage for each colour of risk. Anything higher takes the last colour."""


class Note(NamedTuple):
    """What a step of a proof, or the pencil, draws on a cell."""

    kind: str
    """The value of the cell's `data-note` attribute, which the styles use."""
    words: str
    """What a screen reader adds to the cell's label."""
    badge: str | None = None
    also: str | None = None
    """More words for the styles, as the cell's `data-also` attribute."""


class Look(NamedTuple):
    """Everything about how one cell is drawn. A cell is repainted only when its look changes."""

    state: str
    digit: str
    classes: str
    content: str
    """What a screen reader says after the row and column."""
    hint: str | None = None
    chance: float | None = None
    note: Note | None = None
    labelled: bool = False
    """Whether the chance of a mine is written on the cell."""

    def extras(self) -> dict[str, object]:
        """The attributes that hints and probabilities add to the cell."""
        percent = whole_percent(self.chance or 0) if self.labelled else None
        return {
            "data-hint": self.hint,
            "data-probability": self.chance,
            "data-percent": percent,
            "data-note": self.note and self.note.kind,
            "data-badge": self.note and self.note.badge,
            "data-also": self.note and self.note.also,
        }


def plain_looks() -> list[Look]:
    """A look for each value that a position can hold."""
    return [
        Look("open", "", "cell", _("empty")),
        *(Look("open", str(n), f"cell n{n}", str(n)) for n in range(1, HIDDEN)),
        *(
            Look(state, "", "cell", _(text))
            for state, text in zip(STATES[HIDDEN:], _CONTENTS, strict=True)
        ),
    ]


def still_needs(mines: int) -> str:
    return _("mines still needed: {count}").format(count=mines)


class Painter:
    """Works out each cell's `Look`, from a position and whatever is drawn over it."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.start: int | None = None
        self.hints: Mapping[int, str] = {}
        """The highlighted cells, each with the value of its `data-hint` attribute."""
        self.notes: Mapping[int, Note] = {}
        self.pencil: Mapping[int, Note] = {}
        """The pencil's notes. Each takes the place of any highlight or note on its cell."""
        self.veiled = False
        """Whether the mines of a lost game are drawn as covered cells."""
        self.chances: Sequence[float | None] | None = None
        self.fade = False
        """Whether finished numbers and flags are dimmed."""
        self.count_down = False
        """Whether a number shows how many flags it still needs."""
        self.reword()

    @property
    def explaining(self) -> bool:
        """Whether a hint, a proof or a tip is pointing at cells."""
        return bool(self.hints or self.notes)

    def reword(self) -> None:
        self._plain = plain_looks()
        self._faded = [
            look._replace(classes=f"{look.classes} done") for look in self._plain[:HIDDEN]
        ]
        self._overflagged = [
            look._replace(
                classes=f"{look.classes} overflagged",
                content=_("{content}, too many flags around it").format(content=look.content),
            )
            for look in self._plain[:HIDDEN]
        ]
        self._settled = self._plain[FLAG]._replace(classes="cell settled")

    def look(self, cell: int) -> Look:
        shown = self.position.cells[cell]
        if self.veiled:
            shown = VEIL[shown]
        look = self._plain[shown]
        if shown < HIDDEN:
            if shown:
                look = self._number(cell, shown)
        elif cell == self.start and shown == HIDDEN:
            look = look._replace(classes="cell start", content=_("covered, safe start"))
        else:
            if shown == FLAG and self.fade and self._is_settled(cell):
                look = self._settled
            if self.chances and (chance := self.chances[cell]) is not None:
                look = _with_chance(look, chance, labelled=self.position.on_frontier(cell))
        if note := self.pencil.get(cell):
            return _with_note(self._plain[shown], note)
        if hint := self.hints.get(cell):
            words = _IN_POCKET if hint == "evidence" and shown in OPENABLE else _HINTS[hint]
            look = look._replace(hint=hint, content=_(words).format(content=look.content))
        if note := self.notes.get(cell):
            look = _with_note(look, note)
        return look

    def _is_settled(self, flag: int) -> bool:
        """A veiled mine counts as covered, or the flag beside it would fade and give it away."""
        cells, covered = self.position.cells, (*OPENABLE, MINE) if self.veiled else OPENABLE
        return not any(cells[near] in covered for near in self.position.grid.neighbours(flag))

    def _number(self, cell: int, number: int) -> Look:
        cells, tally = self.position.cells, 0
        for step in self.position.grid.steps[cell]:
            tally += _TALLY[cells[cell + step]]
        left = number - tally // _ONE_FLAG
        if left < 0:
            return self._overflagged[number]
        faded = self.fade and tally == number * _ONE_FLAG
        look = self._faded[number] if faded else self._plain[number]
        # The words of a hint name the true numbers, so those come back while it is shown.
        if self.count_down and left < number and not self.explaining:
            look = look if faded else look._replace(classes=f"cell n{left}")
            return _with_note(look, Note("countdown", still_needs(left), str(left)))
        return look


def _with_note(look: Look, note: Note) -> Look:
    return look._replace(note=note, content=", ".join(filter(None, (look.content, note.words))))


def whole_percent(chance: float) -> int:
    """Round to a percentage, but give 0 or 100 only for a certainty."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)


def _with_chance(look: Look, chance: float, *, labelled: bool) -> Look:
    shown = whole_percent(chance)
    band = bisect_left(_RISK_BANDS, shown)
    content = _("{content}, {percent}% chance of a mine").format(
        content=look.content, percent=shown
    )
    # Cells that touch no number all share one chance, which the legend shows. They are coloured
    # only when it is 0 or 1.
    classes = f"{look.classes} risk{band}" if labelled or chance in (0, 1) else look.classes
    return look._replace(classes=classes, content=content, chance=chance, labelled=labelled)

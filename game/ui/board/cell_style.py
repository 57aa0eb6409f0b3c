"""How each cell should look and read, from the visible position alone."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.rules import Position
from game.rules.position import FLAG, HIDDEN, MINE, OPENABLE, WRONG_FLAG
from game.text import N_, _

SPANS = '<span class="mine"></span><span class="flag"></span><span class="number">{}</span>'
STATES = (*["open"] * 9, "hidden", "flag", "question", "mine", "exploded", "wrong-flag")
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
    "guess": N_("{content}, marked as the best guess"),
    "evidence": N_("{content}, highlighted"),
}
_IN_POCKET = N_("{content}, part of the same guess")
VEIL = bytes.maketrans(bytes([MINE, WRONG_FLAG]), bytes([HIDDEN, FLAG]))
_RISK_BANDS = (0, 14, 29, 49, 99)
"""The highest percentage for each colour of risk. Anything higher takes the last colour."""


class Note(NamedTuple):
    """What a step of a proof draws on a cell."""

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


class Painter:
    """Works out each cell's `Look`, from a position and whatever is drawn over it."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.start: int | None = None
        self.hints: Mapping[int, str] = {}
        """The highlighted cells, each with the value of its `data-hint` attribute."""
        self.notes: Mapping[int, Note] = {}
        self.veiled = False
        """Whether the mines of a lost game are drawn as covered cells."""
        self.chances: Sequence[float | None] | None = None
        self.fade = False
        """Whether finished numbers and flags are dimmed."""
        self.reword()

    def reword(self) -> None:
        self._plain = plain_looks()
        self._faded = [
            look._replace(classes=f"{look.classes} done") for look in self._plain[:HIDDEN]
        ]
        self._settled = self._plain[FLAG]._replace(classes="cell settled")

    def look(self, cell: int) -> Look:
        shown = self.position.cells[cell]
        if self.veiled:
            shown = VEIL[shown]
        look = self._plain[shown]
        if shown < HIDDEN:
            if shown and self.fade and self.position.is_finished(cell):
                look = self._faded[shown]
        elif cell == self.start and shown == HIDDEN:
            look = look._replace(classes="cell start", content=_("covered, safe start"))
        else:
            if shown == FLAG and self.fade and not self.position.openable_around(cell):
                look = self._settled
            if self.chances and (chance := self.chances[cell]) is not None:
                look = _with_chance(look, chance, labelled=self.position.on_frontier(cell))
        if hint := self.hints.get(cell):
            words = _IN_POCKET if hint == "evidence" and shown in OPENABLE else _HINTS[hint]
            look = look._replace(hint=hint, content=_(words).format(content=look.content))
        if note := self.notes.get(cell):
            look = look._replace(
                note=note, content=", ".join(filter(None, (look.content, note.words)))
            )
        return look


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

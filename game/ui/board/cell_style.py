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
    "evidence": N_("{content}, lit as a clue"),
}
_IN_POCKET = N_("{content}, part of the same guess")
VEIL = bytes.maketrans(bytes([MINE, WRONG_FLAG]), bytes([HIDDEN, FLAG]))
_RISK_BANDS = (0, 14, 29, 49, 99)
"""The highest percentage that takes each colour, but for the last."""


class Note(NamedTuple):
    """What a step of a proof draws on a cell."""

    kind: str
    """What `data-note` says."""
    words: str
    """What a screen reader adds."""
    badge: str | None = None


class Look(NamedTuple):
    state: str
    digit: str
    classes: str
    content: str
    """What a screen reader says after the row and column."""
    hint: str | None = None
    chance: float | None = None
    note: Note | None = None
    labelled: bool = False
    """Whether its chance is written on it."""

    def extras(self) -> dict[str, object]:
        """The attributes that hints and the overlay add."""
        percent = whole_percent(self.chance or 0) if self.labelled else None
        return {
            "data-hint": self.hint,
            "data-probability": self.chance,
            "data-percent": percent,
            "data-note": self.note and self.note.kind,
            "data-badge": self.note and self.note.badge,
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
    def __init__(self, position: Position) -> None:
        self.position = position
        self.start: int | None = None
        self.hints: Mapping[int, str] = {}
        """What `data-hint` says on each cell that has one."""
        self.notes: Mapping[int, Note] = {}
        self.veiled = False
        """Whether a loss keeps its mines covered."""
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
        elif self.chances and (chance := self.chances[cell]) is not None:
            look = _with_chance(look, chance, labelled=self.position.on_frontier(cell))
        elif shown == FLAG and self.fade and not self.position.openable_around(cell):
            look = self._settled
        if hint := self.hints.get(cell):
            words = _IN_POCKET if hint == "evidence" and shown in OPENABLE else _HINTS[hint]
            look = look._replace(hint=hint, content=_(words).format(content=look.content))
        if note := self.notes.get(cell):
            look = look._replace(note=note, content=f"{look.content}, {note.words}")
        return look


def whole_percent(chance: float) -> int:
    """Only what is certain reads 0 or 100."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)


def _with_chance(look: Look, chance: float, *, labelled: bool) -> Look:
    shown = whole_percent(chance)
    band = bisect_left(_RISK_BANDS, shown)
    content = _("{content}, {percent}% chance of a mine").format(
        content=look.content, percent=shown
    )
    # The interior has one chance, which the legend gives. It takes a colour only if it is certain.
    classes = f"cell risk{band}" if labelled or chance in (0, 1) else "cell"
    return look._replace(classes=classes, content=content, chance=chance, labelled=labelled)

"""How each cell should look and read, from the visible position alone."""

from typing import NamedTuple

from game.rules import Position
from game.rules.position import HIDDEN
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


class Look(NamedTuple):
    state: str
    digit: str
    classes: str
    content: str
    """What a screen reader says after the row and column."""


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
        self._plain = plain_looks()

    def look(self, cell: int) -> Look:
        shown = self.position.cells[cell]
        look = self._plain[shown]
        if cell == self.start and shown == HIDDEN:
            return look._replace(classes="cell start", content=_("covered, safe start"))
        return look

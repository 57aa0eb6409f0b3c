"""Reads and writes the position in an `#/analyse?...` link. Links are kept, so this never changes.

In `cells`, each character is a run of like cells, row by row. `1` to `8` are that number, `A` to
`Z` are 1 to 26 covered cells, `a` to `t` are 1 to 20 blanks, and `u` to `z` are 1 to 6 flags.
"""

import re
from string import ascii_lowercase, ascii_uppercase

from game.errors import broken_link
from game.formats.board_text import read_total, whole_number
from game.formats.checks import grid_of
from game.formats.link import query_values
from game.rules.partial import EDGES, PartialPosition, edges_in
from game.rules.position import FLAG, HIDDEN

_LETTERS = {
    HIDDEN: ascii_uppercase,
    0: ascii_lowercase[:20],
    FLAG: ascii_lowercase[20:],
    **{number: str(number) for number in range(1, 9)},
}
_RUNS = {
    letter: bytes([look]) * length
    for look, letters in _LETTERS.items()
    for length, letter in enumerate(letters, 1)
}
_LETTER_OF = {run: letter for letter, run in _RUNS.items()}
_RUN = re.compile(b"|".join(rb"\x%02x{1,%d}" % (look, len(run)) for look, run in _LETTERS.items()))


def position_query(partial: PartialPosition) -> str:
    """What follows `#/analyse?`. The cells come last, so a link that is cut short is noticed."""
    grid, cells, total, cut = partial.plain()
    code = "".join(map(_LETTER_OF.__getitem__, _RUN.findall(cells)))
    values = {"w": grid.width, "h": grid.height, "mines": total, "cut": cut or None, "cells": code}
    return "&".join(f"{name}={value}" for name, value in values.items() if value is not None)


def read_position_query(query: str) -> PartialPosition | None:
    """Read what follows `#/analyse?`. Return None if it does not try to give a position."""
    values = query_values(query, "w", "h", "mines", "cut", "cells")
    if not values:
        return None
    grid = grid_of(*(whole_number(values.get(side, "")) or 0 for side in "wh"))
    code, cut = values.get("cells", ""), values.get("cut", "")
    if len(code) > grid.size or not _RUNS.keys() >= set(code) or cut.strip(EDGES):
        raise broken_link()
    cells = b"".join(map(_RUNS.__getitem__, code))
    if len(cells) != grid.size:
        raise broken_link()
    return PartialPosition(grid, cells, read_total(values.get("mines", "")), edges_in(cut))

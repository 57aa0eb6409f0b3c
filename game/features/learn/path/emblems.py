"""A small picture for each lesson on squares: one word per row, and one character per cell."""

from game.rules.position import FLAG, HIDDEN, MINE, QUESTION

_SIGNS = {"#": HIDDEN, "F": FLAG, "?": QUESTION, "*": MINE}

EMBLEMS = {
    "numbers": "*2* 121",
    "mines": "1F# 112",
    "safe": "F## 112",
    "chord": "F2F ###",
    "clear": "1F1 111",
    "1-1": "### 111",
    "1-2": "##F 122",
    "1-2-1": "F#F 121",
    "1-2-2-1": "#FF# 1221",
    "reduce": "F## F32",
    "bigger": "FFF #41",
    "hole": "#1# 111",
    "triangle": "#11 #1#",
    "corners": "13# ##F",
    "between": "#21 #1#",
    "chain": "F### 1221",
    "what-if": "1?# #21",
    "mines-left": "#F2 FF2",
    "counting": "##F ##3",
    "50-50": "??F 13F",
    "guess": "1?# #?1",
    "clicks": "1F0 110",
}


def emblem(lesson: str) -> list[list[int]]:
    """Its rows of cells, as a `Position` would hold them."""
    rows = EMBLEMS[lesson].split()
    return [[int(sign) if sign.isdigit() else _SIGNS[sign] for sign in row] for row in rows]

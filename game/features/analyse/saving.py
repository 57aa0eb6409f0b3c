"""The note that keeps the position, and the doubts about it, through a reload."""

from typing import Any

from game.errors import InputError
from game.features.analyse.editor import Editor
from game.features.analyse.link import read_query, write_query
from game.rules.position import WRONG_FLAG


def write_note(editor: Editor) -> dict[str, Any]:
    doubts = [[cell, *values] for cell, values in editor.doubts.items()]
    return {"position": write_query(editor.position), "doubts": doubts}


def read_note(note: dict[str, Any]) -> Editor:
    """A damaged note gives an empty board: without its doubts, a position could mislead."""
    try:
        shared = read_query(str(note["position"]))
        doubts = {int(cell): tuple(map(int, values)) for cell, *values in note["doubts"]}
    except (InputError, KeyError, OverflowError, TypeError, ValueError):
        return Editor()
    if shared is None or not all(
        0 <= cell < shared.position.grid.size and all(0 <= each <= WRONG_FLAG for each in values)
        for cell, values in doubts.items()
    ):
        return Editor()
    return Editor(shared.position, doubts)

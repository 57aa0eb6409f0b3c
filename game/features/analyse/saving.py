"""Keeps the position, and the doubts about it, when the page goes."""

from typing import Any

from game.errors import InputError
from game.features.analyse.editor import Editor
from game.features.analyse.link import read_query, write_query
from game.rules.position import WRONG_FLAG
from game.schema.records import stamped
from game.session.app import Stores
from game.storage.ports import Notebook

_ADDRESS = ("settings", "analysis")
"""This key is in the settings store, but it is not a setting and stays out of backups."""


class PositionSave:
    """A reload brings back this tab's position, and a new tab gets the last that any tab changed.

    That one is in the database, because a killed browser loses its latest notes.
    """

    def __init__(self, stores: Stores, tab_note: Notebook) -> None:
        self._stores, self._tab_note = stores, tab_note
        self.editor = read_note(tab_note.read())
        self._saved = write_note(self.editor)

    async def recover(self) -> bool:
        """Give a new tab the stored position. Return whether there was one to give."""
        if self._tab_note.read() or not self._is_ours:
            return False
        records, _complete = await self._stores.storage.read(*_ADDRESS)
        match records.get(_ADDRESS[1]):
            case {"value": dict(note)}:
                stored = read_note(note)
                self.editor.start_from(stored.position, stored.doubts)
                self._saved = write_note(self.editor)
                self._tab_note.write(self._saved)
                return True
        return False

    def store(self) -> None:
        note = write_note(self.editor)
        if note != self._saved:
            self._saved = note
            self._tab_note.write(note)
            if self._is_ours:
                self._stores.storage.write({_ADDRESS: stamped(value=note)})

    @property
    def _is_ours(self) -> bool:
        return _ADDRESS not in self._stores.quarantine.newer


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

"""Leaves the loader a note of how the page looks, for it to paint before Python arrives.

The note is only a hint. The settings and the game themselves are in IndexedDB.
"""

import json
from contextlib import suppress

from js import window
from pyodide.ffi import JsException

from game.browser.place import STORAGE_NAME
from game.ui.appearance import hand
from game.ui.context import Context


class FirstPaint:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._written = ""
        context.preferences.changed.connect(lambda _before: self.write())
        self.write()

    def write(self) -> None:
        settings = self._context.preferences.values
        note = json.dumps(
            {"theme": settings.theme, "language": settings.language, "hand": hand(settings)}
        )
        if note != self._written:
            self._written = note
            with suppress(JsException, AttributeError):  # Storage may be blocked or full.
                window.localStorage.setItem(STORAGE_NAME, note)

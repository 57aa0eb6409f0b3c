"""Small notes in `localStorage`. The browser may refuse or lose them, so nothing relies on one."""

import json
from contextlib import suppress
from typing import Any

from js import window
from pyodide.ffi import JsException

from game.browser.site import STORAGE_NAME

_REFUSED = (JsException, AttributeError)


class Note:
    def __init__(self, name: str = "", *, this_tab: bool = False) -> None:
        """With `this_tab`, the note survives a reload but is gone when the tab closes."""
        self._key = f"{STORAGE_NAME}:{name}" if name else STORAGE_NAME
        self._area = "sessionStorage" if this_tab else "localStorage"

    def read(self) -> dict[str, Any]:
        """The note, or an empty one. It may hold anything, so check each value before use."""
        with suppress(*_REFUSED, ValueError):
            found = json.loads(getattr(window, self._area).getItem(self._key) or "{}")
            if isinstance(found, dict):
                return found
        return {}

    def write(self, content: dict[str, Any]) -> None:
        with suppress(*_REFUSED):
            area = getattr(window, self._area)
            # If the write fails, no note is better than an outdated one.
            area.removeItem(self._key)
            area.setItem(self._key, json.dumps(content))

"""Small notes that the game can do without: the browser may refuse to keep them, or lose them."""

import json
from contextlib import suppress
from typing import Any

from js import window
from pyodide.ffi import JsException

from game.browser.site import STORAGE_NAME

_REFUSED = (JsException, AttributeError)


class Note:
    def __init__(self, name: str = "", *, this_tab: bool = False) -> None:
        """With `this_tab`, it outlasts a reload but not the tab."""
        self._key = f"{STORAGE_NAME}:{name}" if name else STORAGE_NAME
        self._area = "sessionStorage" if this_tab else "localStorage"

    def read(self) -> dict[str, Any]:
        """Nobody has vouched for what it holds."""
        with suppress(*_REFUSED, ValueError):
            found = json.loads(getattr(window, self._area).getItem(self._key) or "{}")
            if isinstance(found, dict):
                return found
        return {}

    def write(self, content: dict[str, Any]) -> None:
        with suppress(*_REFUSED):
            area = getattr(window, self._area)
            area.removeItem(self._key)  # If there is no room, the old note must not stand in.
            area.setItem(self._key, json.dumps(content))

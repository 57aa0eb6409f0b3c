"""Files that travel with the code, in its archive."""

from typing import Any

import game


def read(name: str) -> bytes:
    # importlib.resources would do this too, and add a dozen modules to every start.
    loader: Any = game.__loader__
    content: bytes = loader.get_data(f"{game.__path__[0]}/{name}")
    return content

"""Reads the styles and markup that are packed with the game's code."""

from functools import cache
from typing import Any

from js import CSSStyleSheet, document

import game


@cache
def load_styles() -> None:
    """Add all the styles that load on demand."""
    add_styles(read("game/on-demand.css"))


def add_styles(css: str) -> None:
    styles = CSSStyleSheet.new()
    styles.replaceSync(css)
    document.adoptedStyleSheets.push(styles)


def read(path: str) -> str:
    # importlib.resources would do this too, and add a dozen modules to every start.
    loader: Any = game.__loader__
    return str(loader.get_data(game.__path__[0] + path.removeprefix("game")).decode())

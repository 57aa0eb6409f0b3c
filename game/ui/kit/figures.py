"""Fills in lists of figures, and the meter that shows how much of a board is cleared."""

from collections.abc import Mapping

from game.browser.dom import fill, stamp
from game.browser.interop import Js
from game.ui.kit.wording import progress


def show_figures(parent: Js, figures: Mapping[str, str]) -> None:
    """Fill a `<dl>` with these names and values."""
    parent.replaceChildren(*(stamp("figure", name=name, value=figures[name]) for name in figures))


def show_progress(parent: Js, cleared: float) -> None:
    """Fill the `.meter` in this element."""
    fill(parent, cleared=progress(cleared)).querySelector("progress").value = cleared

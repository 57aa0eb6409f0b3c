"""Writes a message that has chips in it. Every part of it is written as text."""

import re

from js import document

from game.browser.interop import Js
from game.text import CHIP

_LAST_WORD = re.compile(r"(?<!\S)\S{1,12} $")
_PUNCTUATION = re.compile(r"\u00a0?[.,:;!?)。、，：；！？）]*")


def write_with_chips(element: Js, message: str) -> None:
    """A chip stays on one line with the punctuation after it, and a bare mark with its word."""
    text, *parts = CHIP.split(message)
    element.textContent = ""
    for at in range(0, len(parts), 4):
        kind, label, spoken, following = parts[at : at + 4]
        word = None if label else _LAST_WORD.search(text)
        element.append(text[: word.start()] if word else text)
        element.append(joined := _span("unbroken", word[0] if word else ""))
        if kind:
            joined.append(drawn := _span("pointing", label))
            drawn.setAttribute("data-chip", kind)
        if spoken:
            joined.append(_span("unseen", f" {spoken}"))
        end = found.end() if (found := _PUNCTUATION.match(following)) else 0
        joined.append(following[:end])
        text = following[end:]
    element.append(text)


def _span(class_name: str, text: str) -> Js:
    span = document.createElement("span")
    span.className, span.textContent = class_name, text
    return span

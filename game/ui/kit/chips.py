"""Writes a message that has chips in it. Every part of it is written as text."""

from js import document

from game.browser.interop import Js
from game.text import CHIP


def write_with_chips(element: Js, message: str) -> None:
    parts = CHIP.split(message)
    element.textContent = parts[0]
    for at in range(1, len(parts), 4):
        kind, label, spoken, following = parts[at : at + 4]
        if kind:
            element.append(drawn := _span("pointing", label))
            drawn.setAttribute("data-chip", kind)
        if spoken:
            element.append(_span("unseen", f" {spoken}"))
        element.append(following)


def _span(class_name: str, text: str) -> Js:
    span = document.createElement("span")
    span.className, span.textContent = class_name, text
    return span

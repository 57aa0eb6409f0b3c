"""Small conveniences over the DOM."""

from collections.abc import Callable, Mapping

from js import document

from game.browser.interop import Js, listen

root: Js = document.documentElement


def colouring() -> tuple[str, str]:
    """The current theme and accent. Together they decide every colour."""
    return root.getAttribute("data-theme"), root.getAttribute("data-accent")


def by_id(name: str) -> Js:
    return document.getElementById(name)


def each(parent: Js, selector: str) -> list[Js]:
    return list(parent.querySelectorAll(selector))


def slot(parent: Js, name: str) -> Js:
    return parent.querySelector(f'[data-slot="{name}"]')


def fill(parent: Js, **texts: object) -> Js:
    """Write into the named slots. It is always written as text, so a player's words are safe."""
    for name, text in texts.items():
        slot(parent, name).textContent = str(text)
    return parent


def stamp(template: str, **texts: object) -> Js:
    """A filled-in copy of a `<template>`."""
    # A plain clone belongs to the template's own document. If an `IntersectionObserver` is given
    # such an element, Chromium never frees its record of it.
    copy = document.importNode(by_id(template).content.firstElementChild, True)  # noqa: FBT003
    return fill(copy, **texts)


def set_attribute(element: Js, name: str, value: object) -> None:
    """Set an attribute. None removes it, and a boolean becomes "true" or "false" for ARIA."""
    if value is None:
        element.removeAttribute(name)
    else:
        element.setAttribute(name, str(value).lower() if isinstance(value, bool) else str(value))


def on_actions(parent: Js, actions: Mapping[str, Callable[[Js], object]]) -> None:
    """One listener for every `[data-action]` inside `parent`. A handler gets the element."""

    def click(event: Js) -> None:
        element = event.target.closest("[data-action]")
        if element and (action := actions.get(element.getAttribute("data-action"))):
            event.preventDefault()
            action(element)

    listen(parent, "click", click)

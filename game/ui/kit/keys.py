"""Names keys in the same way on every keyboard layout."""

from game.browser.dom import each
from game.browser.interop import Js


def key_name(event: Js) -> str:
    """The key's name in lower case.

    A key that types no Latin character is named by its place on the keyboard.
    """
    key: str = getattr(event, "key", "")  # Autofill sends a keydown with no key.
    if (not key.isascii() or key == "Process") and event.code.startswith(("Key", "Digit")):
        key = event.code[-1]
    return key.lower()


def show_keys(parent: Js, keys: str) -> None:
    for cap, key in zip(each(parent, "kbd"), keys, strict=True):
        cap.textContent = key.upper()

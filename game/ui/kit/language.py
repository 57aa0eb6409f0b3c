"""Chooses the language, and translates the markup that the build has marked."""

from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from zipimport import zipimporter

from js import document, navigator

from game import text
from game.browser.dom import each, root
from game.browser.interop import Js
from game.runtime.signals import Signal
from game.storage.preferences import Preferences
from game.text import _, regional
from game.ui.kit.assets import load_styles, read


def locale() -> str:
    return _locale(root.lang)


@cache
def _locale(language: str) -> str:
    return regional(language, navigator.languages)


_LABELS = ("aria-label", "title", "placeholder")


class Language:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._in_use = "en"
        self._automatic = text.best_language(navigator.languages)
        self.changed = Signal[()]()
        preferences.changed.connect(lambda _before: self._apply())
        self._apply()

    def _apply(self) -> None:
        tag = self._preferences.values.language or self._automatic
        if tag == self._in_use:
            return
        root.lang = self._in_use = tag
        text.use(NullTranslations() if tag == "en" else _catalogue(tag))
        _translate(document)
        document.title = _("Minesweeper")
        self.changed.emit()


def load_markup(parent: Js, name: str) -> None:
    """Fill an element from one of our HTML files, in the language in use."""
    load_styles()
    parent.innerHTML = read(name)
    if root.lang != "en":
        _translate(parent)


def _catalogue(tag: str) -> GNUTranslations:
    return GNUTranslations(BytesIO(zipimporter("/words.zip").get_data(f"game/locale/{tag}.mo")))


def _translate(parent: Js) -> None:
    for element in each(parent, "[data-text]"):
        element.firstChild.data = _(element.getAttribute("data-text"))
    for element in each(parent, "[data-label]"):
        for name in filter(element.hasAttribute, _LABELS):
            element.setAttribute(name, _(element.getAttribute("data-label")))
    for template in each(parent, "template"):
        _translate(template.content)

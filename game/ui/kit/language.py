"""Chooses the language, and translates the markup that the build has marked."""

from functools import cache
from gettext import NullTranslations

from js import document, navigator, window

from game import text
from game.browser.dom import each, root
from game.browser.interop import Js, settled
from game.runtime.signals import Signal
from game.runtime.tasks import Task
from game.storage.preferences import Preferences
from game.text import Catalogue, _, regional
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
        self._catalogues = {"en": NullTranslations()}
        self._asked = {"en"}
        self.changed = Signal[()]()
        preferences.changed.connect(lambda _before: self._apply())

    @property
    def _wanted(self) -> str:
        return self._preferences.values.language or self._automatic

    async def load(self) -> None:
        """Put the page into the player's language, fetching its words if need be."""
        if (tag := self._wanted) not in self._asked:
            self._asked.add(tag)  # The loader tries until the words arrive.
            self._catalogues[tag] = Catalogue(await settled(window.downloadWords(tag)))
            # All that follows the settings was drawn without these words.
            settings = self._preferences.values
            self._preferences.changed.emit(settings._replace(language=self._in_use))

    def _apply(self) -> None:
        if (tag := self._wanted) not in self._catalogues:
            Task(self.load())
        elif tag != self._in_use:
            root.lang = self._in_use = tag
            text.use(self._catalogues[tag])
            _translate(document)
            document.title = _("Minesweeper")
            self.changed.emit()


def load_markup(parent: Js, name: str) -> None:
    """Fill an element from one of our HTML files, in the language in use."""
    load_styles()
    parent.innerHTML = read(name)
    if root.lang != "en":
        _translate(parent)


def _translate(parent: Js) -> None:
    for element in each(parent, "[data-text]"):
        element.firstChild.data = _(element.getAttribute("data-text"))
    for element in each(parent, "[data-label]"):
        for name in filter(element.hasAttribute, _LABELS):
            element.setAttribute(name, _(element.getAttribute("data-label")))
    for template in each(parent, "template"):
        _translate(template.content)

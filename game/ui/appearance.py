"""Carries the settings that CSS acts on to the root element."""

from js import document, getComputedStyle, matchMedia

from game.app.preferences import Preferences
from game.browser.dom import root
from game.browser.interop import listen


class Appearance:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._dark = matchMedia("(prefers-color-scheme: dark)")
        listen(self._dark, "change", lambda _event: self._apply())
        preferences.changed.connect(lambda _before: self._apply())
        self._apply()

    def _apply(self) -> None:
        theme = self._preferences.values.theme
        if theme == "system":
            theme = "dark" if self._dark.matches else "light"
        if root.getAttribute("data-theme") != theme:
            root.setAttribute("data-theme", theme)
            colour = getComputedStyle(root).getPropertyValue("--page")
            document.querySelector("meta[name=theme-color]").content = colour

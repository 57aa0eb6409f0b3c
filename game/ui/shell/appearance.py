"""Copies the settings that the styles need, such as the theme, onto the root element."""

from js import document, getComputedStyle, matchMedia, window

from game.browser.dom import colouring, root
from game.browser.interop import Js, listen
from game.runtime.signals import Signal
from game.schema.settings import Settings
from game.storage.preferences import Preferences


def hand(settings: Settings) -> str:
    return "left" if settings.left_handed else "right"


def _show_focus_rings(_event: Js) -> None:
    root.removeAttribute("data-keyless")


class Appearance:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self.recoloured = Signal[()]()
        self._dark = matchMedia("(prefers-color-scheme: dark)")
        self._contrast = matchMedia("(prefers-contrast: more)")
        self._reduced_motion = matchMedia("(prefers-reduced-motion: reduce)")
        for preference in (self._dark, self._contrast, self._reduced_motion):
            listen(preference, "change", lambda _event: self._apply())
        preferences.changed.connect(lambda _before: self._apply())
        self._apply()
        # When the game moves the focus, a browser may draw its ring even after a tap.
        if matchMedia("(pointer: coarse)").matches:
            root.setAttribute("data-keyless", "")
            listen(window, "keydown", _show_focus_rings, capture=True, once=True)

    def _apply(self) -> None:
        settings = self._preferences.values
        root.toggleAttribute(
            "data-animated", settings.animations and not self._reduced_motion.matches
        )
        if root.getAttribute("data-hand") != hand(settings):
            root.setAttribute("data-hand", hand(settings))
        theme = self._system_theme() if settings.theme == "system" else settings.theme
        if colouring() != (theme, settings.accent):
            root.setAttribute("data-theme", theme)
            root.setAttribute("data-accent", settings.accent)
            colour = getComputedStyle(root).getPropertyValue("--page")
            document.querySelector("meta[name=theme-color]").content = colour
            self.recoloured.emit()

    def _system_theme(self) -> str:
        if not self._dark.matches:
            return "light"
        return "contrast" if self._contrast.matches else "dark"

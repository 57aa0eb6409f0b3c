"""The Help screen: the rules, the controls, and About."""

from game.browser.dom import each, slot
from game.storage.preferences import Preferences
from game.text import N_
from game.ui.board.picture import sketch
from game.ui.kit.keys import show_keys
from game.ui.kit.screen import Screen


class HelpScreen(Screen):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__("help", N_("Help"))
        for figure in each(self.body, "[data-picture]"):
            figure.innerHTML = sketch(figure.getAttribute("data-picture"))
        self._preferences = preferences

    def refresh(self) -> None:
        show_keys(slot(self.body, "pointer-keys"), self._preferences.values.pointer_keys)

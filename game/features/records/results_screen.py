"""The base of the two parts of Records, which both wait for the stored results."""

from game.browser.dom import each, fill
from game.storage.history import History
from game.text import N_, _
from game.ui.kit.screen import Screen
from game.ui.kit.wording import number


class ResultsScreen(Screen):
    def __init__(self, name: str, history: History) -> None:
        super().__init__(name, N_("Records"))
        self._history = history
        history.changed.connect(self.refresh_if_shown)
        history.progressed.connect(self._show_progress)

    @property
    def _loaded(self) -> bool:
        return self._history.loaded_in_full

    def refresh(self) -> None:
        history = self._history
        if not self._loaded:
            fill(self.body, loading=_("Deleting games…") if history.resetting else _("Loading"))
            self.show_only("loading")

    def show_only(self, *slots: str) -> None:
        """Of the screen's top-level parts, show these."""
        for part in each(self.body, ":scope > [data-slot]"):
            part.hidden = part.getAttribute("data-slot") not in slots

    def _show_progress(self, games: int) -> None:
        deleting = self._history.resetting
        text = _("Games deleted: {count}") if deleting else _("Games loaded: {count}")
        fill(self.body, loading=text.format(count=number(games)))

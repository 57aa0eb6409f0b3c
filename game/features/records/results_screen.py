"""The base of the two parts of Records, which both wait for the stored results."""

from collections.abc import Awaitable, Callable

from game.browser.dom import each, fill
from game.runtime.tasks import Future, begun
from game.stats.statistics import Statistics
from game.storage.history import History
from game.text import N_, _
from game.ui.kit.screen import Screen
from game.ui.kit.wording import number


class ResultsScreen(Screen):
    def __init__(self, name: str, history: History) -> None:
        super().__init__(name, N_("Records"))
        self._history = history
        self._preview = Future[Statistics | None]()
        history.changed.connect(self.refresh_if_shown)
        history.previewed.connect(self._on_preview)
        history.progressed.connect(self._show_progress)

    def refresh(self) -> None:
        history = self._history
        if not history.loaded:
            fill(self.body, loading=_("Deleting games…") if history.resetting else _("Loading"))
            self.show_only("loading")

    def show_only(self, *slots: str) -> None:
        """Of the screen's top-level parts, show these."""
        for part in each(self.body, ":scope > [data-slot]"):
            part.hidden = part.getAttribute("data-slot") not in slots

    async def with_statistics(self, show: Callable[[Statistics], Awaitable[None]]) -> None:
        """Show the statistics as early as possible, and again if they turn out differently."""
        preview = self._preview = Future()
        final = begun(self._history.summary)
        final.when_done(lambda: preview.resolve(None))
        if early := self._history.preview or await preview:
            await show(early)
        if (statistics := await final) is not early:
            await show(statistics)

    def _on_preview(self, statistics: Statistics | None) -> None:
        if statistics:
            self._preview.resolve(statistics)
        else:
            self.refresh_if_shown()

    def _show_progress(self, games: int) -> None:
        deleting = self._history.resetting
        text = _("Games deleted: {count}") if deleting else _("Games loaded: {count}")
        fill(self.body, loading=text.format(count=number(games)))

from collections.abc import Awaitable, Callable, Generator

from game.runtime.tasks import Task
from game.text import _
from game.ui.kit.screen import Screen
from game.ui.shell.page import Page


def install(page: Page) -> None:
    page.router.add_screen("stats", lambda: _with_tabs(_stats, "stats", page))
    page.router.add_screen("history", lambda: _with_tabs(_history, "history", page))


def _with_tabs(make: Callable[[Page], Screen], name: str, page: Page) -> Screen:
    Task(page.history.summary())  # The database works while the screen's code loads.
    from game.ui.kit.tabs import add_tabs

    screen = make(page)
    add_tabs(screen, name, page.navigation)
    return screen


def _stats(page: Page) -> Screen:
    from game.features.records.stats_screen import StatsScreen

    saved_games = page.stores.saved_games
    return StatsScreen(page.history, saved_games, page.dialogs, page.notices, page.clock)


def _history(page: Page) -> Screen:
    from game.features.records.favourites import Favourites
    from game.features.records.history_screen import HistoryScreen
    from game.ui.kit.downloads import Downloads, Progress

    async def revive(game_id: str) -> None:
        if await page.app.scoring.revive(game_id):
            page.navigation.home(then=page.session.resume)

    async def export_csv(reading: Awaitable[Generator[None, None, bytes]]) -> None:
        with Progress(_("Preparing the file…"), page.notices, page.clock):
            csv = await reading
        await downloads.write("history.csv", csv, complete=not storage.trouble)

    storage = page.stores.storage
    downloads = Downloads(page.dialogs, page.notices, page.clock)
    return HistoryScreen(
        page.history,
        Favourites(storage, page.stores.quarantine, page.clock),
        page.clock,
        export_csv=lambda reading: Task(export_csv(reading)),
        revive=lambda game_id: Task(revive(game_id)),
    )

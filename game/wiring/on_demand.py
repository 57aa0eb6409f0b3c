"""The parts that load when they are first wanted. Each is made once."""

from collections.abc import Callable
from functools import cache, cached_property
from random import Random
from typing import TYPE_CHECKING

from game.browser.clock import BrowserClock
from game.browser.interop import Js
from game.browser.site import STORAGE_NAME
from game.rules import Board
from game.runtime.tasks import Task
from game.ui.kit.dialogs import Dialogs
from game.ui.kit.navigation import Navigation
from game.ui.kit.notices import Notices
from game.ui.screens.screen import Screen
from game.ui.shell.router import Guest
from game.wiring.core import App, Stores
from game.wiring.game_screen import GameScreen
from game.wiring.teaching import Teaching

if TYPE_CHECKING:
    from game.ui.exchange.backup_files import BackupFiles
    from game.ui.exchange.importing import Importer
    from game.ui.viewer.exhibit import Exhibit
    from game.ui.viewer.viewer import Viewer


class OnDemand:
    def __init__(  # noqa: PLR0913
        self,
        *,
        app: App,
        stores: Stores,
        game_screen: GameScreen,
        navigation: Navigation,
        dialogs: Dialogs,
        notices: Notices,
        clock: BrowserClock,
        teaching: Teaching,
    ) -> None:
        self._app = app
        self._stores = stores
        self._game_screen = game_screen
        self._navigation = navigation
        self._dialogs = dialogs
        self._notices = notices
        self._clock = clock
        self.screens: dict[str, Callable[[], Screen]] = {
            "boards": cache(self._boards),
            "daily": cache(self._daily),
            "stats": cache(self._stats),
            "history": cache(self._history),
            "settings": cache(self._settings),
            "help": cache(self._help),
            "install": cache(self._install),
            "learn": cache(teaching.learn_screen),
            "puzzles": cache(teaching.puzzles_screen),
            "coach": cache(teaching.coach_screen),
        }
        """By the name in the address."""
        self.guests: dict[str, Callable[[], Guest]] = {
            "replay": lambda: self._viewer,
            "puzzle": cache(teaching.puzzle),
            "drill": cache(teaching.drills),
            "lesson": cache(teaching.lesson),
        }

    def open_file(self, file: Js) -> None:
        Task(self._importer.open_file(file))

    def keep_games_safe(self) -> None:
        from game.ui.shell.safekeeping import Safekeeping

        safekeeping = Safekeeping(
            session=self._app.session,
            scoring=self._app.scoring,
            storage=self._stores.storage,
            navigation=self._navigation,
            notices=self._notices,
            clock=self._clock,
            export_backup=self._export_backup,
        )
        Task(safekeeping.start())

    def share_daily(self, iso_date: str) -> None:
        from game.ui.exchange.daily_share import share_daily

        Task(share_daily(iso_date, self._app.daily_boards, self._dialogs))

    @cached_property
    def _viewer(self) -> "Viewer":
        from game.ui.viewer.replay import Replay
        from game.ui.viewer.viewer import Viewer

        screen = self._game_screen
        return Viewer(
            stage=screen.stage,
            replay=Replay(
                screen.stage,
                screen.sheet,
                screen.gauges,
                self._stores.history,
                self._count_help,
                self._clock,
            ),
            history=self._stores.history,
            branch=self._app.new_games.branch,
            navigation=self._navigation,
            notices=self._notices,
            clock=self._clock,
        )

    @cached_property
    def _backup_files(self) -> "BackupFiles":
        from game.browser.blobs import keep
        from game.browser.bulk import BulkDb
        from game.ui.exchange.backup_files import BackupFiles

        stores, clock = self._stores, self._clock
        made = self._app.backups(BulkDb(STORAGE_NAME), keep)
        return BackupFiles(made, stores.storage, self._dialogs, self._notices, clock)

    @cached_property
    def _importer(self) -> "Importer":
        from game.ui.exchange.importing import Importer

        return Importer(
            follow=self._app.new_games.follow,
            watch=lambda exhibit: self._viewer.watch(exhibit),  # noqa: PLW0108 - or it loads now
            backup_files=self._backup_files,
            navigation=self._navigation,
            notices=self._notices,
            clock=self._clock,
        )

    def _count_help(self, exhibit: "Exhibit") -> None:
        """Help in the viewer is help in the game that it shows."""
        session, position = self._app.session, exhibit.position
        if exhibit.unfinished and exhibit.recorded:
            Task(self._app.scoring.assist(exhibit.recorded.setup.id))
        elif position and session.game.digs and position.cells == session.game.position.cells:
            session.assist()

    def _export_backup(self) -> None:
        Task(self._backup_files.export_backup())

    def _boards(self) -> Screen:
        from game.storage.templates import Templates
        from game.ui.screens.boards import View
        from game.ui.screens.choosing.files import LinksAndFiles
        from game.ui.screens.choosing.unfinished import Unfinished

        app, stores, home = self._app, self._stores, self._navigation.home

        def play(board: Board, name: str) -> None:
            app.new_games.choose(board, name)
            home()

        async def resume(game_id: str) -> bool:
            if found := await app.autosave.restore(game_id):
                home(then=app.session.resume)
            return found

        templates = Templates(stores.storage, stores.quarantine, self._clock, Random())
        viewport = self._game_screen.stage.view.viewport
        screen = View(
            preferences=stores.preferences,
            viewport=viewport,
            templates=templates,
            history=stores.history,
            notices=self._notices,
            play=play,
        )
        unfinished = Unfinished(
            screen.body,
            saved_games=stores.saved_games,
            resume=resume,
            scoring=app.scoring,
            dialogs=self._dialogs,
            clock=self._clock,
        )
        LinksAndFiles(screen.body, lambda: self._importer, self._export_backup)
        screen.follow(stores.storage, stores.tabs)
        screen.entered.connect(unfinished.fold)
        screen.outdated.connect(unfinished.refresh)
        return screen

    def _daily(self) -> Screen:
        from game.ui.screens.daily import View

        return View(self._app.daily_boards, self._navigation, self._clock, self.share_daily)

    def _stats(self) -> Screen:
        from game.ui.screens.stats import View

        stores = self._stores
        return View(stores.history, stores.saved_games, self._dialogs, self._notices, self._clock)

    def _history(self) -> Screen:
        from game.storage.favourites import Favourites
        from game.ui.screens.history import View

        async def revive(game_id: str) -> None:
            if await self._app.scoring.revive(game_id):
                self._navigation.home(then=self._app.session.resume)

        stores = self._stores
        return View(
            stores.history,
            Favourites(stores.storage, stores.quarantine, self._clock),
            self._clock,
            export_csv=lambda csv: Task(self._backup_files.export_csv(csv)),
            revive=lambda game_id: Task(revive(game_id)),
        )

    def _settings(self) -> Screen:
        from game.ui.screens.settings import View

        return View(
            self._stores.preferences, self._notices, self._export_backup, self._game_screen.uses_key
        )

    def _install(self) -> Screen:
        from game.ui.screens.install import View

        return View(self._backup_files, self.open_file, self._navigation, self._notices)

    def _help(self) -> Screen:
        from game.ui.screens.help import View

        return View(self._stores.preferences)

"""The core of the page. Every feature is handed this, and features meet only through it."""

from collections.abc import Awaitable, Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from js import window

from game.browser.clock import BrowserClock
from game.browser.dom import by_id
from game.browser.interop import Js, listen
from game.runtime.signals import Signal
from game.runtime.tasks import Task
from game.session.app import App
from game.ui.kit.dialogs import Dialogs
from game.ui.kit.navigation import Navigation
from game.ui.kit.notices import Notices
from game.ui.kit.sounds import Sounds
from game.ui.kit.tap_guard import TapGuard
from game.ui.shell.router import Router
from game.ui.stage.gauges import Gauges
from game.ui.stage.live_game import LiveGame
from game.ui.stage.sheet import Sheet
from game.ui.stage.shortcuts import Shortcuts
from game.ui.stage.stage import Stage

if TYPE_CHECKING:
    from game.rules import Board
    from game.session.suggestion import Suggestion
    from game.solver.review.verdict import Verdict
    from game.ui.shell.importing import Importer


class Page:
    def __init__(
        self,
        app: App,
        navigation: Navigation,
        notices: Notices,
        clock: BrowserClock,
        *,
        first_visit: bool,
    ) -> None:
        self.app, self.session, self.stores = app, app.session, app.stores
        self.preferences, self.history = app.stores.preferences, app.stores.history
        self.navigation, self.notices, self.clock = navigation, notices, clock
        self.first_visit = first_visit

        self.sounds = Sounds(self.preferences, clock)
        self.gauges = Gauges(self.preferences)
        self.stage = Stage(by_id("stage"), self.preferences, self.gauges, clock)
        self.sheet = Sheet(self.stage, clock)
        self.live = LiveGame(
            self.stage, app.session, self.preferences, app.scoring.restart, app.new_games.choose
        )
        self.guard = TapGuard(clock)
        self.shortcuts = Shortcuts(self.stage, self.preferences, navigation, notices)
        self.dialogs = Dialogs(navigation, notices)
        self.router = Router(navigation, notices, self.live, app.new_games.follow, clock)

        self.openers: dict[str, Callable[[Any, str], Awaitable[object]]] = {}
        """The function that opens each kind of file, given its content and name. See `Importer`."""
        self.loss_judged: Signal[Verdict] = Signal()
        """Sent by the hints feature, once it knows whether a loss could have been avoided."""
        self.find_goal: Callable[[Board, Verdict | None], Awaitable[Suggestion | None]] | None = (
            None
        )
        """Gives the goal after a game on this board, given the verdict if it was lost.

        The learn feature sets it.
        """
        self.started = Signal[()]()
        """Sent when every feature is installed and the first board is drawn."""

        self.stage.ended.connect(lambda: self.guard.admit_slowly(self.sheet.element))
        notices.block_briefly = self.guard.admit_slowly
        app.new_games.warn = notices.alert
        listen(window, "dragover drop", self._take_dropped_file)

    @cached_property
    def importer(self) -> "Importer":
        from game.ui.shell.importing import Importer  # noqa: PLC0415 - most visits open no file

        follow = self.app.new_games.follow
        return Importer(follow, self.openers, self.navigation, self.notices, self.clock)

    def open_file(self, file: Js) -> None:
        Task(self.importer.open_file(file))

    def uses_key(self, key: str) -> bool:
        return self.shortcuts.uses(key) or key in self.live.keys()  # noqa: SIM118 - not a dict

    def reword(self) -> None:
        """Write everything again, because the language has changed."""
        # These were put into words when they were opened, and cannot be translated now.
        if self.sheet.kind in ("hint", "study"):
            self.sheet.close()
        self.live.refresh()
        self.router.reword()
        Task(self._reword_board())

    async def _reword_board(self) -> None:
        await self.clock.after_paint()  # The board is behind Settings, so its labels can wait.
        self.stage.view.reword()

    def _take_dropped_file(self, event: Js) -> None:
        transfer = event.dataTransfer
        if not transfer or "Files" not in transfer.types:
            return
        event.preventDefault()  # Otherwise the browser would leave the game to show the file.
        if event.type == "drop" and transfer.files.length:
            self.open_file(transfer.files.item(0))

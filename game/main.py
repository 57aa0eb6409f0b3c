"""Starts the game: loads what is stored, builds the page, and opens the screen in the address."""

import gc
from importlib import import_module
from random import Random

from game.browser.clock import BrowserClock
from game.browser.dom import root
from game.browser.indexeddb import IndexedDb
from game.browser.site import STORAGE_NAME
from game.browser.tabs import BrowserTabs
from game.runtime.tasks import Task
from game.schema.settings import DEFAULTS
from game.session.app import App, Stores
from game.ui.kit.language import Language
from game.ui.kit.navigation import Navigation
from game.ui.kit.notices import Notices
from game.ui.shell.appearance import Appearance
from game.ui.shell.error_notices import ErrorNotices
from game.ui.shell.first_paint import FirstPaint, is_first_visit
from game.ui.shell.menu import Menu
from game.ui.shell.page import Page
from game.ui.shell.rehearsal import rehearse
from game.ui.shell.router import brings_a_game
from game.ui.shell.updates import Updates
from game.ui.stage.last_loss import LastLoss

# These are the folders in game/features. `play` comes first, because others add to its ending card.
# `analyse` follows `replay`, because it takes some of the positions that a replay would show.
FEATURES = (
    "play",
    "figures",
    "hints",
    "pencil",
    "daily",
    "share",
    "new_game",
    "replay",
    "records",
    "milestones",
    "learn",
    "analyse",
    "backup",
    "settings",
    "help",
)
_WIRINGS = [import_module(f"game.features.{name}.wiring") for name in FEATURES]
_WARM_UP_MS = 200


def load_ahead() -> None:
    """Import what a first game will need. The snapshot calls this, so a launch pays nothing."""
    DEFAULTS.mode.warm_up()
    for wiring in _WIRINGS:
        for module in getattr(wiring, "LOAD_AHEAD", ()):
            import_module(module)


def run() -> None:
    Task(_start())


async def _start() -> None:
    clock = BrowserClock()
    stores = Stores(IndexedDb(STORAGE_NAME), clock, BrowserTabs(STORAGE_NAME))
    preferences, notices = stores.preferences, Notices(clock)
    ErrorNotices(stores.storage, stores.quarantine, notices)

    await preferences.load()
    language, appearance = Language(preferences), Appearance(preferences)
    await language.load()
    navigation = Navigation(clock)
    first_visit = is_first_visit(preferences, stores.storage) and not navigation.current()[0]
    app = App(stores, clock, Random())
    # A link brings its own game, and the one in progress may be in play in another tab.
    current = "" if brings_a_game(*navigation.current()) else preferences.values.current
    in_progress = current and await app.autosave.restore(current)

    page = Page(app, navigation, notices, clock, first_visit=first_visit)
    for wiring in _WIRINGS:
        wiring.install(page)
    Menu(navigation)
    Updates(app.session, stores.storage, navigation, notices)
    FirstPaint(app.session, preferences, page.gauges, clock)
    language.changed.connect(page.reword)
    appearance.recoloured.connect(page.stage.view.changed.emit)
    last_loss = LastLoss(app.session, app.scoring, stores.history)
    if current and not in_progress:
        await last_loss.restore(current)

    page.stage.put_on(page.live)
    navigation.announce()
    page.started.emit()
    root.setAttribute("data-ready", "")
    gc.freeze()  # These objects are never freed, so the garbage collector can skip them.
    await clock.sleep(_WARM_UP_MS)
    await rehearse(app.session, page.stage.view, clock)

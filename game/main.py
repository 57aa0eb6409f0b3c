"""The start: load what is stored, put the page together, and show what the address asks for."""

import gc
from importlib import import_module
from random import Random

from game.browser.clock import BrowserClock
from game.browser.dom import by_id, root
from game.browser.indexeddb import IndexedDb
from game.browser.persistence import is_webkit
from game.browser.site import STORAGE_NAME
from game.browser.tabs import BrowserTabs
from game.profile.settings import DEFAULTS
from game.runtime.tasks import Task
from game.ui.exchange.dropping import Dropping
from game.ui.exchange.sharing import Sharing
from game.ui.kit.dialogs import Dialogs
from game.ui.kit.language import Language
from game.ui.kit.navigation import Navigation
from game.ui.kit.notices import Notices
from game.ui.play.ending.last_loss import LastLoss
from game.ui.play.rehearsal import rehearse
from game.ui.shell.appearance import Appearance
from game.ui.shell.error_notices import ErrorNotices
from game.ui.shell.first_paint import FirstPaint, is_first_visit
from game.ui.shell.menu import Menu
from game.ui.shell.persistence import Persistence
from game.ui.shell.router import Router, brings_a_game
from game.ui.shell.updates import Updates
from game.wiring.core import App, Stores
from game.wiring.game_screen import GameScreen
from game.wiring.on_demand import OnDemand
from game.wiring.teaching import Teaching

_WARM_UP_MS = 200


def load_ahead() -> None:
    """For the snapshot, where it costs a launch nothing: what a newcomer's first game asks for."""
    import_module("game.ui.learn.tips")
    DEFAULTS.mode.warm_up()


def run() -> None:
    Task(_start())


async def _start() -> None:
    clock = BrowserClock()
    stores = Stores(IndexedDb(STORAGE_NAME), clock, BrowserTabs(STORAGE_NAME))
    preferences, notices = stores.preferences, Notices(clock)
    ErrorNotices(stores.storage, stores.quarantine, notices)

    await preferences.load()
    language, appearance = Language(preferences), Appearance(preferences)
    navigation = Navigation(clock)
    first_visit = is_first_visit(preferences, stores.storage) and not navigation.current()[0]
    app = App(stores, clock, Random())
    # A link brings its own game, and the one in progress may be in play in another tab.
    current = "" if brings_a_game(*navigation.current()) else preferences.values.current
    in_progress = current and await app.autosave.restore(current)

    screen = GameScreen(app, stores, navigation, notices, clock)
    last_loss = LastLoss(app.session, app.scoring, stores.history)
    if current and not in_progress:
        await last_loss.restore(current)
    dialogs = Dialogs(navigation, notices)
    teaching = Teaching(
        app=app,
        stores=stores,
        game_screen=screen,
        navigation=navigation,
        dialogs=dialogs,
        notices=notices,
        clock=clock,
    )
    later = OnDemand(
        app=app,
        stores=stores,
        game_screen=screen,
        navigation=navigation,
        dialogs=dialogs,
        notices=notices,
        clock=clock,
        teaching=teaching,
    )
    router = Router(
        navigation=navigation,
        notices=notices,
        live=screen.live,
        follow=app.new_games.follow,
        screens=later.screens,
        guests=later.guests,
    )
    app.new_games.misgraded.connect(notices.alert)
    Menu(app.session, navigation)
    Sharing(screen.stage, navigation, dialogs, clock, later.share_daily)
    Dropping(later.open_file)
    Persistence(app.scoring, stores.storage, clock)
    Updates(app.session, stores.storage, navigation, notices)
    FirstPaint(app.session, preferences, screen.gauges, clock)
    language.changed.connect(screen.reword)
    language.changed.connect(router.reword)
    appearance.recoloured.connect(screen.stage.view.changed.emit)

    screen.stage.put_on(screen.live)
    navigation.announce()
    if first_visit:
        teaching.welcome()
    else:
        by_id("tips").remove()
    if is_webkit():
        later.keep_games_safe()
    root.setAttribute("data-ready", "")
    gc.freeze()  # What is here now stays for good, and would only lengthen each collection.
    await clock.sleep(_WARM_UP_MS)
    await rehearse(app.session, screen.stage.view, clock)

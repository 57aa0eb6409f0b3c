"""The only place that wires the parts together."""

import gc
from random import Random

from game.app.history import History
from game.app.preferences import Preferences
from game.app.quarantine import Quarantine
from game.app.session import Session
from game.app.shelf import Shelf
from game.app.storage import Storage
from game.app.tasks import Task
from game.browser.clock import BrowserClock
from game.browser.dom import root
from game.browser.indexeddb import IndexedDb
from game.browser.place import STORAGE_NAME
from game.browser.tabs import BrowserTabs
from game.ui.appearance import Appearance
from game.ui.bars import Bars
from game.ui.board.keyboard import KeyboardInput
from game.ui.board.pointer import Pointers
from game.ui.board.view import BoardView
from game.ui.context import Context
from game.ui.dealing import Dealing
from game.ui.dialogs import Dialogs
from game.ui.dropping import Dropping
from game.ui.ending import Ending
from game.ui.feedback import Feedback
from game.ui.first_paint import FirstPaint
from game.ui.gauges import Gauges
from game.ui.health import Health
from game.ui.hints import Hints
from game.ui.language import Language
from game.ui.menu import Menu
from game.ui.narrator import Narrator
from game.ui.navigation import Navigation
from game.ui.notices import Notices
from game.ui.overlay import Overlay
from game.ui.router import Router, brings_a_game
from game.ui.safekeeping import Safekeeping
from game.ui.sharing import Sharing
from game.ui.sheet import Sheet
from game.ui.shortcuts import Shortcuts
from game.ui.table import Table
from game.ui.updates import Updates
from game.ui.watch import Watch
from game.ui.wayfinding import Wayfinding

_PARTS = (
    Appearance,
    Table,
    Bars,
    Wayfinding,
    Dealing,
    Hints,
    Overlay,
    Ending,
    Feedback,
    Narrator,
    Shortcuts,
    Menu,
    Sharing,
    Dropping,
    Safekeeping,
    Updates,
    Router,
    FirstPaint,
)


def run() -> None:
    Task(_start())


async def _start() -> None:
    clock, tabs = BrowserClock(), BrowserTabs(STORAGE_NAME)
    storage = Storage(IndexedDb(STORAGE_NAME), clock)
    quarantine = Quarantine(storage)
    notices = Notices(clock)
    Health(storage, quarantine, notices)

    preferences = Preferences(storage, quarantine, tabs)
    await preferences.load()
    language = Language(preferences)
    shelf = Shelf(storage, quarantine, tabs)
    history = History(storage, quarantine, clock, tabs)
    session = Session(
        preferences=preferences, shelf=shelf, history=history, clock=clock, tabs=tabs, rng=Random()
    )
    navigation = Navigation()
    # A link brings its own game, and the one in progress may be in play in another tab.
    if preferences.values.current and not brings_a_game(*navigation.current()):
        await session.restore(preferences.values.current)

    view = BoardView(session.game.position, preferences, clock)
    context = Context(
        session=session,
        preferences=preferences,
        shelf=shelf,
        history=history,
        storage=storage,
        clock=clock,
        navigation=navigation,
        notices=notices,
        view=view,
        sheet=Sheet(view),
        language=language,
        quarantine=quarantine,
        tabs=tabs,
        dialogs=Dialogs(navigation, notices),
        watch=Watch(),
        gauges=Gauges(preferences),
    )
    Pointers(view, preferences, clock)
    KeyboardInput(view)
    for part in _PARTS:
        part(context)

    session.replaced.emit()
    navigation.announce()
    root.setAttribute("data-ready", "")
    gc.freeze()  # What is here now stays for good, and would only lengthen each collection.
    await session.dealer.warm_up()

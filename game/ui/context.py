from typing import NamedTuple

from game.app.history import History
from game.app.ports import Tabs
from game.app.preferences import Preferences
from game.app.quarantine import Quarantine
from game.app.session import Session
from game.app.shelf import Shelf
from game.app.storage import Storage
from game.browser.clock import BrowserClock
from game.ui.board.view import BoardView
from game.ui.dialogs import Dialogs
from game.ui.gauges import Gauges
from game.ui.language import Language
from game.ui.navigation import Navigation
from game.ui.notices import Notices
from game.ui.sheet import Sheet
from game.ui.watch import Watch


class Context(NamedTuple):
    """What the parts of the page work with. `game.main` makes the one instance."""

    session: Session
    preferences: Preferences
    shelf: Shelf
    history: History
    storage: Storage
    clock: BrowserClock
    navigation: Navigation
    notices: Notices
    view: BoardView
    sheet: Sheet
    language: Language
    quarantine: Quarantine
    tabs: Tabs
    dialogs: Dialogs
    watch: Watch
    gauges: Gauges

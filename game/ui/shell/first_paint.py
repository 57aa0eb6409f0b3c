"""Leaves the loader a note of how the page looks, for it to paint before Python arrives.

The note is only a hint. The settings and the game themselves are in IndexedDB.
"""

from game.browser.notes import Note
from game.rules import Status
from game.runtime.clock import Clock
from game.runtime.tasks import Latest
from game.schema.saves import Setup
from game.schema.settings import DEFAULTS
from game.session.session import Phase, Session
from game.storage.database import Storage
from game.storage.preferences import Preferences
from game.ui.kit.wording import name_and_rules, progress
from game.ui.shell.appearance import hand
from game.ui.stage.gauges import Gauges

_AFTER_A_DIG_MS = 120
_SETTINGS = (
    "theme",
    "accent",
    "animations",
    "language",
    "cell_size",
    "fit_board",
    "flag_mode",
    "hold",
    "hold_ms",
    "mouse_switch",
    "hide_timer",
)


def is_first_visit(preferences: Preferences, storage: Storage) -> bool:
    """Call this before the note is written. An earlier visit left a note or changed a setting."""
    return not Note().read() and preferences.values == DEFAULTS and not storage.trouble


class FirstPaint:
    def __init__(
        self, session: Session, preferences: Preferences, gauges: Gauges, clock: Clock
    ) -> None:
        self._session = session
        self._preferences = preferences
        self._gauges = gauges
        self._clock = clock
        self._writing = Latest()
        self._written: dict[str, object] = {}
        preferences.changed.connect(lambda _before: self._schedule_write())
        session.replaced.connect(self._schedule_write)
        session.changed.connect(self._schedule_write)
        self._schedule_write()

    def _schedule_write(self) -> None:
        self._writing.start(self._write())

    async def _write(self) -> None:
        # Waiting lets the dig be painted first. It is safe, since leaving the page pauses the game.
        if self._session.phase is Phase.PLAYING:
            await self._clock.sleep(_AFTER_A_DIG_MS)
        settings = self._preferences.values
        appearance = {name: getattr(settings, name) for name in _SETTINGS}
        note = appearance | {"hand": hand(settings)} | self._next_game()
        if note != self._written:
            self._written = note
            Note().write(note)

    def _next_game(self) -> dict[str, object]:
        """The game that the next launch will open on."""
        session, gauges = self._session, self._gauges
        setup, game = session.setup, session.game
        if game.over:
            settings = self._preferences.values
            setup = Setup("", settings.board, settings.mode)
        note: dict[str, object] = {"board": setup.board, "names": name_and_rules(setup)}
        if game.status is Status.PLAYING:
            counter, timer = (
                gauges.padded(game.mines_left),
                gauges.time(session.stopwatch.elapsed_ms),
            )
            note |= {"paused": True, "counter": counter, "timer": timer}
            note["cleared"] = game.cleared, progress(game.cleared)
        return note

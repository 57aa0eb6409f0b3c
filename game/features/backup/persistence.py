"""Asks for persistent storage once there is something worth keeping, and again once installed."""

from js import window

from game.browser.interop import listen
from game.browser.persistence import ask_to_persist, can_persist, is_installed, is_persistent
from game.runtime.clock import Clock
from game.runtime.tasks import Task
from game.schema.records import is_newer, stamped
from game.session.scoring import Scoring
from game.storage.database import Storage
from game.storage.ports import Changes

_UNHURRIED_MS = 2000
_ASKED = "asked_to_persist"
"""This key is in the settings store, but it is not a setting and stays out of backups."""
_EARNED = ("lesson/", "level/")
"""A player can go a long way along the path without finishing an ordinary game."""


class Persistence:
    """Asks seldom, because Firefox shows a prompt. WebKit says yes only to an installed app."""

    def __init__(self, scoring: Scoring, storage: Storage, clock: Clock) -> None:
        self._storage = storage
        self._clock = clock
        self._done = False
        if not can_persist():
            return
        scoring.finished.connect(lambda _result: self._ask_once())
        storage.stored.connect(self._on_stored)
        listen(window, "appinstalled", lambda _event: Task(self._ask(installed=True)))
        if is_installed():
            Task(self._ask(installed=True))

    def _on_stored(self, changes: Changes) -> None:
        if any(store == "learning" and key.startswith(_EARNED) for store, key in changes):
            self._ask_once()

    def _ask_once(self) -> None:
        if not self._done:
            Task(self._ask(installed=False))

    async def _ask(self, *, installed: bool) -> None:
        self._done = True
        await self._clock.sleep(_UNHURRIED_MS)
        records, complete = await self._storage.read("settings", _ASKED)
        before, now = records.get(_ASKED), stamped(value="installed" if installed else True)
        due = before is None or (installed and before != now and not is_newer(before))
        if complete and due and not await is_persistent():
            self._storage.write({("settings", _ASKED): now})
            await ask_to_persist()

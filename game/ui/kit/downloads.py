"""Gives the player a file, with a notice that shows progress while it is being made."""

from collections.abc import Callable, Generator
from typing import NamedTuple

from game.browser.blobs import as_file, keep
from game.browser.files import hand_over
from game.runtime.clock import Clock
from game.runtime.slices import in_slices
from game.runtime.tasks import Latest, Task
from game.schema.spool import Source
from game.text import _
from game.ui.kit.dialogs import Dialogs
from game.ui.kit.notices import Notices, Offer
from game.ui.kit.wording import percent

_KINDS = {"csv": "text/csv", "json": "application/json"}
_EVERY_MS = 1000
_STEPS = 20
"""Progress is shown in only this many steps, because a screen reader reads out each one."""


class Progress:
    def __init__(self, message: str, notices: Notices, clock: Clock) -> None:
        self._message = message
        self._notices = notices
        self._clock = clock
        self._share = 0.0
        self._showing = Latest()

    def __enter__(self) -> Callable[[float], None]:
        self._showing.start(self._show())
        return self._report

    def __exit__(self, *_error: object) -> None:
        self._showing.cancel()
        self._notices.hide_toast()

    def _report(self, share: float) -> None:
        self._share = share

    async def _show(self) -> None:
        while True:
            done = int(self._share * _STEPS) / _STEPS
            self._notices.toast(f"{self._message} {percent(done)}" if done else self._message)
            await self._clock.sleep(_EVERY_MS)


class Downloads(NamedTuple):
    dialogs: Dialogs
    notices: Notices
    clock: Clock

    async def write(self, name: str, work: Generator[None, None, bytes], *, complete: bool) -> None:
        with Progress(_("Preparing the file…"), self.notices, self.clock):
            data = await in_slices(work, self.clock)
        self.give(name, data, complete=complete)

    def give(self, name: str, data: bytes, *, complete: bool = True) -> None:
        self.offer(name, [keep(data)], complete=complete)

    def offer(
        self,
        name: str,
        parts: list[Source],
        *,
        complete: bool,
        then: Callable[[str], object] = lambda _name: None,
    ) -> None:
        """Save a file, with today's date added to its name. `then` is called with that name."""
        stem, ending = name.split(".")
        kind = _KINDS.get(ending, "application/octet-stream")
        file = as_file(f"minesweeper-{stem}-{self.clock.today()}.{ending}", parts, kind)

        def ask_for_a_tap() -> None:
            again = Offer(_("Export"), lambda: Task(hand_over(file, self.clock)))
            self.dialogs.confirm(_("The file is ready"), file.name, again)

        def save() -> None:
            Task(hand_over(file, self.clock, ask_for_a_tap))
            then(file.name)

        if complete:
            save()
        else:
            self.dialogs.confirm(
                _("Export anyway?"),
                _(
                    "The game can’t read everything it has saved, so some games may be missing from"
                    " the file."
                ),
                Offer(_("Export"), save),
            )

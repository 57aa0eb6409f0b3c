"""The address and the Back button. A screen or an open dialog is one step in the history."""

from collections.abc import Callable

from js import history, location, window

from game.browser.dom import root
from game.browser.interop import Js, listen
from game.runtime.clock import Clock
from game.runtime.signals import Signal
from game.runtime.tasks import Future, Task

_TICK_MS, _MOST_TICKS = 100, 10


class Navigation:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.arrived = Signal[str, str]()
        """Sent with the name after `#/`, which is empty for the game, and the query."""
        self.prepare: Callable[[str], Future[None] | None] = lambda _name: None
        """Gives what has to finish before `arrived` is sent with this name. The router sets it."""
        self._depth = _stored_depth()
        self._address: str | None = None
        self._dialog: Js = None
        self._on_dialog_step = False
        """Whether the current history entry was added for a dialog. The next entry replaces it."""
        self._stepping: Future[None] | None = None
        history.replaceState(self._depth, "")
        listen(window, "popstate", self._on_popstate)
        listen(window, "click", self._on_click)
        listen(window, "cancel", self._on_escape, capture=True)

    @staticmethod
    def current() -> tuple[str, str]:
        name, _mark, query = location.hash.lstrip("#/").partition("?")
        return name.rstrip("/").lower(), query

    @property
    def depth(self) -> int:
        """How many steps Back can take within the game."""
        return self._depth

    def announce(self) -> None:
        name, query = self.current()
        preparing = self.prepare(name)
        busy = preparing is not None and not preparing.done
        root.toggleAttribute("data-preparing", busy)
        if preparing and busy:
            preparing.when_done(self.announce)  # By then the player may have gone elsewhere.
        elif self._address != location.hash:
            self._address = location.hash
            self.arrived.emit(name, query)

    def when_shown(self, then: Callable[[], object]) -> None:
        """Do this once the address is on show. A screen may have to load first."""
        if preparing := self.prepare(self.current()[0]):
            preparing.when_done(then)
        else:
            then()

    def go(self, address: str, *, again: bool = False) -> None:
        """Go to an address. With `again`, send `arrived` even if the page is there already."""
        Task(self._go(address, again=again))

    def back(self) -> None:
        """Go one step back, or to the game if there is no earlier step."""
        Task(self._back())

    def home(self, then: Callable[[], object] = lambda: None) -> None:
        Task(self._home(then))

    def replace(self, address: str, *, arrive: bool = True) -> None:
        """Go to an address without adding to the history. Without `arrive`, nothing is shown."""
        if not arrive and root.hasAttribute("data-preparing"):
            return  # The player has left for a screen that is still loading.
        history.replaceState(self._depth, "", address)
        self._address = None if arrive else location.hash
        self.announce()

    def replace_with_game(self) -> None:
        self._on_dialog_step &= self._dialog is not None
        history.replaceState(self._depth, "", location.pathname + location.search)
        self.announce()

    def open_dialog(self, dialog: Js) -> None:
        if self._dialog is None:
            self._dialog = dialog
            dialog.showModal()
            Task(self._add_dialog_step())

    async def close_dialog(self) -> None:
        was_open = self._dialog is not None
        self._shut_dialog()
        await self._wait_for_step()
        if was_open and self._on_dialog_step and self._dialog is None:
            await self._step_back(1)
            self.announce()

    async def _go(self, address: str, *, again: bool) -> None:
        await self._wait_for_step()
        if address != location.hash:
            self._shut_dialog()
            self._push(address)
        elif again:
            self._address = None
        else:
            # A second step to the same screen would make Back seem to do nothing.
            await self.close_dialog()
        self.announce()

    async def _back(self) -> None:
        leaving = location.hash
        await self._wait_for_step()
        # Back was pressed twice, and the first press has already gone back.
        if location.hash != leaving:
            return
        steps = 1 + self._on_dialog_step
        if self._depth >= steps:
            await self._step_back(steps)
            self.announce()
        else:
            self.replace_with_game()

    async def _home(self, then: Callable[[], object]) -> None:
        self._shut_dialog()
        await self._wait_for_step()
        if self._depth:
            await self._step_back(self._depth)
        self.replace_with_game()
        then()

    async def _add_dialog_step(self) -> None:
        await self._wait_for_step()
        if self._dialog:
            self._push(location.href)
            self._on_dialog_step = True

    async def _wait_for_step(self) -> None:
        """Wait for any step back to finish. Two at once could leave the game."""
        while self._stepping:
            await self._stepping

    async def _step_back(self, steps: int) -> None:
        """Go back, but give up in time, because WebKit ignores the request during a download."""
        stepping = self._stepping = Future[None]()
        history.go(-steps)
        Task(self._give_up_on(stepping))
        await stepping

    async def _give_up_on(self, stepping: Future[None]) -> None:
        # Wait in short ticks, so that time in which the page was busy does not count.
        for _tick in range(_MOST_TICKS):
            await self._clock.sleep(_TICK_MS)
            if stepping.done:
                return
        self._stepping = None
        stepping.resolve(None)

    def _push(self, address: str) -> None:
        if self._on_dialog_step:
            self._on_dialog_step = False
            history.replaceState(self._depth, "", address)
        else:
            self._depth += 1
            history.pushState(self._depth, "", address)

    def _shut_dialog(self) -> None:
        if self._dialog:
            self._dialog.close()
            self._dialog = None

    def _on_popstate(self, _event: Js) -> None:
        # An entry with no depth was typed or linked to, so Back must not go past it.
        self._depth, self._on_dialog_step = _stored_depth(), False
        history.replaceState(self._depth, "")
        stepping, self._stepping = self._stepping, None
        if stepping:
            stepping.resolve(None)
        else:
            self._shut_dialog()
            self.announce()

    def _on_click(self, event: Js) -> None:
        target = event.target
        link = target.closest('a[href^="#/"]')
        if link and not (event.ctrlKey or event.metaKey or event.shiftKey):
            event.preventDefault()
            self.go(link.getAttribute("href"))
        elif target.tagName == "DIALOG" or target.closest('dialog [data-action="close"]'):
            Task(self.close_dialog())

    def _on_escape(self, event: Js) -> None:
        if event.target.tagName == "DIALOG":
            Task(self.close_dialog())


def _stored_depth() -> int:
    state = history.state
    return state if isinstance(state, int) else 0

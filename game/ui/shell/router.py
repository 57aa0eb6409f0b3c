"""Shows what the address asks for."""

from collections.abc import Callable
from functools import cache, partial
from typing import Protocol

from js import document

from game.browser.dom import by_id, each, on_actions, root, set_attribute
from game.browser.interop import Js, listen
from game.errors import InputError
from game.formats.link import Link, read_query
from game.runtime.clock import Clock
from game.runtime.modules import load
from game.runtime.tasks import Future, begun
from game.text import _
from game.ui.kit.assets import load_styles
from game.ui.kit.keys import key_name
from game.ui.kit.navigation import Navigation
from game.ui.kit.notices import Notices
from game.ui.kit.screen import Screen
from game.ui.stage.live_game import LiveGame


class BoardRoute(Protocol):
    """Uses the page's board while its address is open, as a replay, a lesson or a puzzle does."""

    def open(self, query: str, then: Callable[[], object]) -> None:
        """Take the board, and then call `then`, which shows the game screen."""

    def close(self) -> None:
        """Give the board back to the controller that had it."""


def brings_a_game(name: str, query: str) -> bool:
    try:
        _link(name, query)
    except InputError:
        return False
    return True


def _link(name: str, query: str) -> Link:
    if name != "play":
        raise InputError(_("There is no such page in this game. Check the link."))
    return read_query(query)


def _show_place(route: str) -> None:
    """Mark the tab that this address belongs to, and give the page that tab's colour."""
    place = "" if route and route != "play" else "play"
    for tab in each(by_id("places"), "[data-routes]"):
        if route in tab.getAttribute("data-routes").split():
            place = tab.getAttribute("data-place")
        set_attribute(tab, "aria-current", None)
    current = by_id("places").querySelector(f'a[data-place="{place}"]')
    if current:
        current.setAttribute("aria-current", "page")
    # On the root or on #game, the colour would restyle every cell.
    for part in ("places", "screens", "top-bar", "side"):
        by_id(part).setAttribute("data-place", place)


class Router:
    def __init__(
        self,
        navigation: Navigation,
        notices: Notices,
        live: LiveGame,
        follow: Callable[[Link], object],
        clock: Clock,
    ) -> None:
        self._clock = clock
        self._navigation = navigation
        self._notices = notices
        self._live = live
        self._follow = follow
        self._screens: dict[str, Callable[[], Screen]] = {}
        self._routes: dict[str, Callable[[], BoardRoute]] = {}
        self._modules: dict[str, tuple[str, ...]] = {}
        self._prepared: dict[str, Future[None]] = {}
        self._game, self._host = by_id("game"), by_id("screens")
        self._shown: Screen | None = None
        self._route: BoardRoute | None = None
        navigation.prepare = self._prepare
        navigation.arrived.connect(self._arrive)
        listen(document, "keydown", self._back_on_escape)
        on_actions(self._host, {"back": lambda _button: navigation.back()})
        on_actions(self._game, {"leave-stage": lambda _button: navigation.back()})
        on_actions(by_id("places"), {"go-play": self._go_play})

    def _go_play(self, _link: Js) -> None:
        """Go back to the game or, from the game itself, to the choice of a new one."""
        if self._shown or self._route:
            self._navigation.home()
        else:
            self._navigation.go("#/boards")

    def add_screen(self, name: str, make: Callable[[], Screen], *modules: str) -> None:
        """Show a screen at `#/name`. It is made when it is first opened.

        If `make` imports much, name its `modules`, and they are loaded in slices before that.
        """
        self._screens[name], self._modules[name] = cache(make), modules

    def add_board_route(self, name: str, make: Callable[[], BoardRoute], *modules: str) -> None:
        """Lend the board to a route at `#/name`. It is made as a screen is."""
        self._routes[name], self._modules[name] = cache(make), modules

    async def ready(self, name: str) -> None:
        """Wait until this screen or route has been made."""
        if preparing := self._prepare(name):
            await preparing

    def reword(self) -> None:
        if self._shown:
            self._shown.reword()

    def _prepare(self, name: str) -> Future[None] | None:
        if name in self._modules and name not in self._prepared:
            self._prepared[name] = begun(partial(self._make, name))
        return self._prepared.get(name)

    async def _make(self, name: str) -> None:
        """Give each stage a task of its own, so that the page answers in between."""
        if not root.hasAttribute("data-ready"):  # At the start, there is nothing to answer yet.
            return
        await load(self._clock, *self._modules[name])
        if not load_styles.cache_info().currsize:
            load_styles()
            self._game.getBoundingClientRect()  # This makes the browser apply them now.
            await self._clock.pause()
        (self._screens.get(name) or self._routes[name])()
        await self._clock.pause()

    def _arrive(self, name: str, query: str) -> None:
        returning = bool(self._shown or self._route)
        if self._route:
            self._route.close()
        self._route = self._routes[name]() if name in self._routes else None
        self._notices.clear()
        _show_place(name)
        if name in self._screens:
            self._show(self._screens[name]())
        elif self._route:
            # A toast is about the live game, so it must not lie over another board.
            self._notices.hide_toast()
            self._live.session.pause()
            self._route.open(query, then=lambda: self._show(None))
        elif name:
            # Remove the link from the address, so that a reload resumes this game and deals no
            # other.
            self._navigation.replace_with_game()
            try:
                self._follow(_link(name, query))
            except InputError as error:
                self._notices.alert(str(error))
        else:
            self._show(None)
            if returning:
                self._live.focus()

    def _show(self, screen: Screen | None) -> None:
        former, self._shown = self._shown, screen
        if former:
            former.leave()
        self._host.hidden, self._game.inert = screen is None, screen is not None
        by_id("places").toggleAttribute("data-over-game", screen is None)
        self._notices.follow_screen(in_game=screen is None)
        document.title = _("Minesweeper")
        if screen:
            self._live.session.pause()
            screen.enter()

    def _back_on_escape(self, event: Js) -> None:
        away = self._shown or self._route or root.hasAttribute("data-preparing")
        if not away or key_name(event) != "escape" or event.defaultPrevented or event.isComposing:
            return
        if document.querySelector("dialog[open]"):
            return
        if event.target.matches("input[type=text], textarea"):
            event.target.blur()
        elif not event.repeat:
            self._navigation.back()

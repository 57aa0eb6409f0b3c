"""The buttons that ask for a hint, and the question that comes before a player's first help."""

from collections.abc import Callable

from game.browser.clock import BrowserClock
from game.browser.dom import by_id, on_actions
from game.browser.interop import Js, listen
from game.runtime.tasks import Latest, Task
from game.storage.preferences import Preferences
from game.text import _
from game.ui.kit.navigation import Navigation
from game.ui.stage.live_game import LiveGame
from game.ui.stage.sheet import Sheet
from game.ui.stage.stage import Stage


class HintButton:
    def __init__(self, stage: Stage, press: Callable[[], object]) -> None:
        self._stage = stage
        self._button = by_id("hint")
        stage.changed.connect(self._offer)
        on_actions(by_id("game"), {"hint": lambda _button: press()})

    def _offer(self) -> None:
        self._button.disabled = not self._stage.show.wants_hint


_HOLD_MS = 600
"""This is longer than a hold on a cell, so that a slow press on Hint still gives a hint."""


class SafeMoveButtons:
    """The ways to ask "Is there a safe move?": its button, the menu, and a hold on Hint."""

    def __init__(
        self,
        stage: Stage,
        live: LiveGame,
        navigation: Navigation,
        clock: BrowserClock,
        ask: Callable[[], object],
    ) -> None:
        self._live = live
        self._navigation = navigation
        self._clock = clock
        self._ask = ask
        self._button = by_id("safe-move")
        self._holding = Latest()
        self._held = False
        stage.changed.connect(self._offer)
        on_actions(by_id("game"), {"safe-move": lambda _button: self.press()})
        on_actions(by_id("menu"), {"safe-move": lambda _button: Task(self._press_in_menu())})
        hint = by_id("hint")
        listen(hint, "pointerdown", lambda _event: self._holding.start(self._wait_for_hold()))
        listen(hint, "pointerup pointerleave pointercancel", lambda _event: self._holding.cancel())
        listen(hint, "contextmenu", lambda event: event.preventDefault())
        listen(hint, "click", self._drop_click_after_hold)

    def press(self) -> None:
        if not self._button.disabled:
            self._ask()

    def _offer(self) -> None:
        # A lesson or a puzzle keeps its own score of hints, so only a game takes this question.
        self._button.disabled = not (self._live.on_stage and self._live.wants_hint)

    async def _press_in_menu(self) -> None:
        await self._navigation.close_dialog()
        await self._clock.frame()  # By then the game, which the menu paused, has resumed.
        self.press()

    async def _wait_for_hold(self) -> None:
        self._held = False
        await self._clock.sleep(_HOLD_MS)
        await self._clock.frame()  # If the finger has already lifted, that event comes first.
        self._held = not self._button.disabled
        self.press()

    def _drop_click_after_hold(self, event: Js) -> None:
        held, self._held = self._held, False
        if held and event.detail:
            event.stopPropagation()


_KIND = "consent"


class HelpConsent:
    def __init__(self, stage: Stage, sheet: Sheet, preferences: Preferences) -> None:
        self._stage = stage
        self._sheet = sheet
        self._preferences = preferences
        self._give_help: Callable[[], object] = lambda: None
        stage.moved.connect(self._withdraw)
        on_actions(sheet.element, {"use-help": lambda _button: self._agree()})

    def ask(self, give_help: Callable[[], object]) -> None:
        if self._preferences.values.help_explained or not self._stage.show.help_costs:
            give_help()
            return
        self._give_help = give_help
        self._sheet.show(
            _KIND,
            _("Use help?"),
            _("If you use help, this game won’t count for your best times."),
        )
        self._sheet.lead_with("use-help")
        self._sheet.element.querySelector('[data-action="use-help"]').focus()

    def _agree(self) -> None:
        self._preferences.change(help_explained=True)
        self._withdraw()
        self._give_help()

    def _withdraw(self) -> None:
        if self._sheet.kind == _KIND:
            self._sheet.hide()

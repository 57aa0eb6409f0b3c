"""The Hint button, and the question that comes before a player's first help."""

from collections.abc import Callable

from game.browser.dom import by_id, on_actions
from game.storage.preferences import Preferences
from game.text import _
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

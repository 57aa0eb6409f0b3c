"""All that the game screen needs. Nothing draws until a show is put on, so order is free."""

from functools import cached_property
from typing import TYPE_CHECKING

from game.browser.clock import BrowserClock
from game.browser.dom import by_id, on_actions
from game.rules import Game
from game.ui.board.stage import Stage
from game.ui.kit.gate import Gate
from game.ui.kit.navigation import Navigation
from game.ui.kit.notices import Notices
from game.ui.play.advice.consent import HelpConsent
from game.ui.play.advice.hint_button import HintButton
from game.ui.play.advice.probabilities import Probabilities
from game.ui.play.controls.dialog_pause import DialogPause
from game.ui.play.controls.minimap import Minimap
from game.ui.play.controls.places import Places
from game.ui.play.controls.shortcuts import Shortcuts
from game.ui.play.ending.card import Ending
from game.ui.play.figures.details import Details
from game.ui.play.live_game import LiveGame
from game.ui.play.messages.dealing import Dealing
from game.ui.play.messages.feedback import Feedback
from game.ui.play.messages.forgiveness import Forgiveness
from game.ui.play.messages.marked_start import MarkedStart
from game.ui.play.messages.narrator import Narrator
from game.ui.play.messages.remarks import Remarks
from game.ui.play.panels.bars import Bars
from game.ui.play.panels.caption import Caption
from game.ui.play.panels.gauges import Gauges
from game.ui.play.panels.scoreboard import Scoreboard
from game.ui.play.panels.surround import Surround
from game.ui.play.panels.today import Today
from game.ui.play.sheet import Sheet
from game.wiring.core import App, Stores

if TYPE_CHECKING:
    from game.ui.play.advice.hints import Hints
    from game.ui.play.advice.loss import Loss
    from game.ui.play.ending.daily_card import DailyCard
    from game.ui.play.panels.race import Race


class GameScreen:
    def __init__(
        self,
        app: App,
        stores: Stores,
        navigation: Navigation,
        notices: Notices,
        clock: BrowserClock,
    ) -> None:
        session, preferences = app.session, stores.preferences
        self.stage = stage = Stage(by_id("stage"), preferences, clock)
        self.sheet = sheet = Sheet(stage)
        self.gauges = gauges = Gauges(preferences)
        self.live = live = LiveGame(
            stage, session, preferences, app.scoring.restart, app.new_games.choose
        )
        view = stage.view
        view.zoom.take_gestures()
        self._preferences, self._clock = preferences, clock
        self._history = stores.history
        self.gate = gate = Gate(clock)
        stage.ended.connect(lambda: gate.admit_slowly(sheet.element))
        notices.sprang_up.connect(gate.admit_slowly)
        view.foresaw.connect(gauges.foresee)

        Surround(view.viewport)
        Places(live, stage, clock)
        Minimap(view, notices, clock)
        self._consent = HelpConsent(stage, sheet, preferences)
        HintButton(stage, self._press_hint)
        Probabilities(stage, notices, self._consent.ask, clock)
        self._shortcuts = Shortcuts(stage, preferences, navigation, notices)

        Bars(live, view, gauges, preferences, clock)
        Caption(live)
        Scoreboard(live, view.viewport, preferences, stores.history, clock)
        self._today = Today(live, stores.history, lambda: app.daily_boards, navigation, clock)
        app.scoring.revived.connect(self._today.refresh)
        app.scoring.finished.connect(lambda result: result.mode.date and self._daily_card)
        Forgiveness(live, view, notices, clock)
        live.drawn.connect(lambda: session.setup.pace and self._race)
        Dealing(session, view, sheet)
        Feedback(session, view, preferences, clock)
        Narrator(session, view.cells, notices)
        MarkedStart(session, view, sheet)
        DialogPause(live)
        Remarks(session, app.autosave, app.scoring, notices)
        ending = Ending(live, view, sheet, stores.history, clock, self._judge_loss)
        app.scoring.finished.connect(Details(live, preferences, stores.history, clock).show)
        app.scoring.finished.connect(ending.show_result)
        on_actions(sheet.element, {"retry": lambda _button: app.new_games.retry()})

    def uses_key(self, key: str) -> bool:
        return self._shortcuts.uses(key) or key in self.live.keys()  # noqa: SIM118 - not a dict

    def reword(self) -> None:
        if self.sheet.kind in ("hint", "study"):  # Their pages were worded when they were opened.
            self.sheet.close()
        self.stage.view.reword()
        self.live.refresh()

    def _press_hint(self) -> None:
        if not self.stage.show.give_hint():
            self._consent.ask(self._hints.press)

    async def _judge_loss(self, game: Game) -> None:
        await self._loss.judge(game)

    @cached_property
    def _daily_card(self) -> "DailyCard":
        from game.ui.play.ending.daily_card import DailyCard

        return DailyCard(self.live, self._today, self._clock)

    @cached_property
    def _race(self) -> "Race":
        from game.ui.play.panels.race import Race

        return Race(self.live, self._clock)

    @cached_property
    def _hints(self) -> "Hints":
        from game.ui.play.advice.hints import Hints

        return Hints(
            self.stage, self.sheet, self._preferences, lambda: self.gate.device, self._clock
        )

    @cached_property
    def _loss(self) -> "Loss":
        from game.ui.play.advice.loss import Loss
        from game.ui.play.advice.study import Study

        study = Study(self.stage, self.sheet, self.live, self._clock)
        return Loss(self.stage.view, self.sheet, study, self._history, self._clock)

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from game.features.hints.buttons import HelpConsent, HintButton, SafeMoveButtons
from game.features.hints.probabilities import Probabilities
from game.rules import Game
from game.runtime.modules import load
from game.runtime.tasks import Latest, Task
from game.ui.shell.page import Page

if TYPE_CHECKING:
    from game.features.hints.hints import Hints
    from game.features.hints.loss import Loss
    from game.features.hints.safe_move import SafeMove


def install(page: Page) -> None:
    stage, judging = page.stage, Latest()
    consent = HelpConsent(stage, page.sheet, page.preferences)

    async def once_loaded(give_help: Callable[[], object]) -> None:
        asked_about = stage.view.position
        await load(page.clock, "game.features.hints.safe_move")
        if stage.view.position is asked_about and stage.show.wants_hint:
            give_help()

    def ask(give_help: Callable[[], object]) -> None:
        consent.ask(lambda: Task(once_loaded(give_help)))

    def press_hint() -> None:
        if not stage.show.give_hint():
            ask(lambda: _hints(page).press())

    async def judge(game: Game) -> None:
        await page.clock.after_paint()
        await load(page.clock, "game.features.hints.loss")
        await _loss(page).judge(game)

    def judge_if_lost() -> None:
        judging.cancel()
        if page.session.game.before_loss:
            page.sheet.lead_with("what-went-wrong")
            judging.start(judge(page.session.game))

    HintButton(stage, press_hint)
    safe_move = SafeMoveButtons(
        stage, page.live, page.navigation, page.clock, lambda: ask(lambda: _safe_move(page).tell())
    )
    page.shortcuts.added["i"] = safe_move.press
    Probabilities(stage, page.notices, consent.ask, page.clock)
    page.live.drawn.connect(judge_if_lost)
    page.live.left.connect(judging.cancel)


@cache
def _hints(page: Page) -> "Hints":
    from game.features.hints.hints import Hints

    return Hints(page.stage, page.sheet, page.preferences, lambda: page.guard.device, page.clock)


@cache
def _safe_move(page: Page) -> "SafeMove":
    from game.features.hints.safe_move import SafeMove

    return SafeMove(page.stage, page.sheet, _hints(page), page.clock)


@cache
def _loss(page: Page) -> "Loss":
    from game.features.hints.loss import Loss
    from game.features.hints.loss_study import Study

    study = Study(page.stage, page.sheet, page.live, page.sounds, page.clock)
    return Loss(page.stage.view, page.sheet, study, page.loss_judged.emit, page.clock)

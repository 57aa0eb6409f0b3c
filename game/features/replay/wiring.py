from functools import cache, partial
from typing import TYPE_CHECKING

from game.runtime.tasks import Task
from game.ui.shell.page import Page

if TYPE_CHECKING:
    from game.features.replay.route import ReplayRoute
    from game.features.replay.source import ReplaySource
    from game.formats.mine import MineFile
    from game.formats.recording import Recording


def install(page: Page) -> None:
    async def open_position(opened: "MineFile", name: str) -> None:
        await page.router.ready("replay")
        await _route(page).open_position(opened, name)

    async def open_recording(opened: "Recording", name: str) -> None:
        await page.router.ready("replay")
        await _route(page).open_recording(opened, name)

    page.router.add_board_route("replay", lambda: _route(page), "game.features.replay.route")
    page.openers["position"], page.openers["replay"] = open_position, open_recording


@cache
def _route(page: Page) -> "ReplayRoute":
    from game.features.replay.replay import Replay
    from game.features.replay.route import ReplayRoute

    count_help = partial(_count_help, page)
    return ReplayRoute(
        stage=page.stage,
        replay=Replay(page.stage, page.sheet, page.gauges, page.history, count_help, page.clock),
        history=page.history,
        branch=page.app.new_games.branch,
        navigation=page.navigation,
        notices=page.notices,
        clock=page.clock,
    )


def _count_help(page: Page, source: "ReplaySource") -> None:
    """Help in a replay is help in the game that it shows, if that game can still be won."""
    game, position = page.session.game, source.position
    if source.unfinished and source.recorded:
        Task(page.app.scoring.assist(source.recorded.setup.id))
    elif position and game.digs and position.cells == game.position.cells:
        page.session.assist()

from functools import partial
from random import Random

from game.rules import Board
from game.ui.kit.screen import Screen
from game.ui.shell.page import Page


def install(page: Page) -> None:
    page.router.add_screen("boards", lambda: _screen(page))


def _screen(page: Page) -> Screen:
    from game.features.new_game.boards_screen import BoardsScreen
    from game.features.new_game.file_picker import FilePicker
    from game.features.new_game.template_store import Templates
    from game.features.new_game.unfinished import Unfinished

    app, stores = page.app, page.stores

    def play(board: Board, name: str) -> None:
        app.new_games.choose(board, name)
        page.navigation.home()

    async def resume(game_id: str) -> bool:
        if found := await app.autosave.restore(game_id):
            await page.clock.pause()  # Building a large board and showing it each take a while.
            page.navigation.home(then=app.session.resume)
        return found

    screen = BoardsScreen(
        preferences=page.preferences,
        viewport=page.stage.view.viewport,
        templates=Templates(stores.storage, stores.quarantine, page.clock, Random()),
        history=page.history,
        notices=page.notices,
        current=lambda: app.session.setup.board,
        play=play,
        make_unfinished=partial(
            Unfinished,
            saved_games=stores.saved_games,
            resume=resume,
            scoring=app.scoring,
            dialogs=page.dialogs,
            clock=page.clock,
        ),
    )
    FilePicker(screen.body, lambda: page.importer)
    screen.follow(stores.storage, stores.tabs)
    return screen

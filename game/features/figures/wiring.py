from game.features.figures.details import Details
from game.features.figures.scoreboard import Scoreboard
from game.ui.shell.page import Page


def install(page: Page) -> None:
    Scoreboard(page.live, page.preferences, page.history, page.clock)
    details = Details(page.live, page.sheet, page.preferences, page.history, page.clock)
    page.app.scoring.finished.connect(details.show)

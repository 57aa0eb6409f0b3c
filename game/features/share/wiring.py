from functools import cache
from typing import TYPE_CHECKING

from game.features.share.sharing import Sharing
from game.ui.shell.page import Page

if TYPE_CHECKING:
    from game.features.share.race import Race


def install(page: Page) -> None:
    Sharing(page)
    page.live.drawn.connect(lambda: page.session.setup.pace and _race(page))


@cache
def _race(page: Page) -> "Race":
    from game.features.share.race import Race

    return Race(page.live, page.clock)

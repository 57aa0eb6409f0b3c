"""Statistics for each kind of board."""

from game.app.tasks import Latest
from game.browser.dom import slot, stamp
from game.browser.interop import Js
from game.profile.statistics import Tally
from game.rules import Board
from game.text import N_, _
from game.ui.context import Context
from game.ui.screens import Screen
from game.ui.sheet import show_figures
from game.ui.wording import CATEGORIES, board_name, duration, number, percent


class View(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "stats", N_("Statistics"))
        self._drawing = Latest()
        context.history.changed.connect(self.refresh_if_shown)

    def refresh(self) -> None:
        self._drawing.start(self._draw())

    async def _draw(self) -> None:
        tallies = (await self.context.history.statistics()).tallies
        cards = [
            _card(kind.board, kind.category, tally) for kind, tally in tallies.items() if kind.board
        ]
        slot(self.body, "empty").hidden = bool(cards)
        slot(self.body, "kinds").replaceChildren(*cards)


def _card(board: Board, category: str, tally: Tally) -> Js:
    card = stamp("kind", name=f"{board_name(board)} · {_(CATEGORIES[category])}")
    figures = {
        _("Played"): number(tally.played),
        _("Won"): number(tally.won),
        _("Win rate"): percent(tally.win_rate),
        _("Best time"): duration(tally.best_ms),
        _("Average time"): duration(tally.average_ms),
        _("Worst time"): duration(tally.worst_ms),
        _("Streak"): number(tally.streak),
        _("Best streak"): number(tally.best_streak),
    }
    show_figures(card.querySelector("dl"), figures)
    return card

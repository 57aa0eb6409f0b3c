"""The figures of the game in play, and the totals since the page was opened.

Until the game is over, they use only the position and the moves. The board's 3BV, its openings, its
ZiNi and the count of wasted flags would each give away something about the covered cells.
"""

from game.browser.dom import each
from game.browser.interop import Js
from game.features.figures.figure_list import (
    Figure,
    FigureList,
    click_figures,
    explain_on_request,
    pace_figures,
)
from game.features.figures.session_totals import SessionTotals
from game.rules.clicks import count_clicks
from game.rules.metrics import work
from game.rules.visible_work import VisibleWork
from game.runtime.clock import Clock
from game.runtime.slices import in_slices
from game.session.session import Phase, Session
from game.text import _
from game.ui.kit.wording import clock_face, number

_EVERY_MS = 500


class RunningFigures:
    def __init__(self, host: Js, session: Session, clock: Clock) -> None:
        self._session = session
        self._clock = clock
        self._game, self._totals = map(FigureList, each(host, "dl"))
        self._visible = VisibleWork()
        explain_on_request(host)

    async def follow(self) -> None:
        """Refresh the figures on a timer rather than on each move, so that moves stay fast."""
        session, seen = self._session, None
        while True:
            game = session.game
            if seen != len(game.events):
                seen, clicks = len(game.events), count_clicks(game.moves)
                if game.over and game.layout:
                    done = work(game.layout, game.position).solved
                else:
                    done = await in_slices(self._visible.of(game.position), self._clock)
            meaning = _(
                "3BV is the fewest clicks that clear a board without flags. This shows about how "
                "many you’ve done. It’s an estimate, so it can go down."
            )
            self._game.show(
                [
                    Figure(_("3BV done"), number(done), meaning),
                    *pace_figures(done, session.stopwatch.elapsed_ms, clicks.total),
                    *click_figures(clicks),
                ]
            )
            if session.phase is not Phase.PLAYING:
                return
            await self._clock.sleep(_EVERY_MS)

    def show_totals(self, totals: SessionTotals) -> None:
        played, won, time_ms, done, clicks = totals
        self._totals.show(
            [
                Figure(
                    _("Played"),
                    number(played),
                    _("Games you’ve finished since you opened this page."),
                ),
                Figure(_("Won"), number(won), _("How many of those games you won.")),
                Figure(
                    _("Total time"),
                    clock_face(time_ms // 1000),
                    _("How long those games took altogether."),
                ),
                Figure(
                    _("3BV done"),
                    number(done),
                    _("The 3BV you cleared in those games, won or lost."),
                ),
                *pace_figures(done, time_ms, clicks),
            ]
        )

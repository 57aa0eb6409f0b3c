"""The figures of a finished game. Those that are slow to work out are filled in later."""

from game.browser.clock import BrowserClock
from game.browser.dom import set_attribute
from game.browser.interop import Js
from game.features.figures.figure_list import (
    Figure,
    FigureList,
    click_figures,
    explain_on_request,
    pace_figures,
)
from game.rules.breakdown import Breakdown, break_down
from game.rules.clicks import count_clicks
from game.runtime.slices import in_slices
from game.schema.results import Result
from game.session.session import Session
from game.stats.bests import Measure
from game.storage.history import History
from game.text import _
from game.ui.kit.wording import NOTHING, duration, number, percent


class FinalFigures:
    def __init__(self, host: Js, session: Session, history: History, clock: BrowserClock) -> None:
        self._host = host
        self._session = session
        self._history = history
        self._clock = clock
        self._list = FigureList(host.querySelector("dl"))
        self._result: Result | None = None
        self._breakdown: Breakdown | None = None
        self._places: dict[Measure, int] = {}
        self._wins = 0
        explain_on_request(host)

    async def show(self, result: Result | None) -> None:
        """Show the figures of the session's game. `result` is None until it has been worked out."""
        if result is not self._result:
            self._result, self._breakdown, self._places = result, None, {}
        session, layout = self._session, self._session.game.layout
        if result is None or layout is None:
            self._list.show([])
            return
        self._draw(result)
        await self._clock.after_paint()
        if self._breakdown is None:
            self._breakdown = await in_slices(break_down(session.saved.record, layout), self._clock)
            self._draw(result)
        if result.won:
            statistics = await self._history.reaching_back_to(result.ended_at)
            self._places = await in_slices(statistics.places(result), self._clock)
            self._wins = sum(statistics.tally_for(result).timed.ranked)
            self._draw(result)

    def _draw(self, result: Result) -> None:
        found, bbbv = self._breakdown, number(result.bbbv)
        set_attribute(self._host, "aria-busy", found is None)
        self._list.show(
            [
                Figure(
                    _("3BV"),
                    bbbv if result.won else f"{number(result.solved_bbbv)}/{bbbv}",
                    _("The fewest clicks that clear this board without flags.")
                    if result.won
                    else _(
                        "How much of the board you cleared. "
                        "3BV is the fewest clicks that clear it without flags."
                    ),
                ),
                *pace_figures(result.solved_bbbv, result.time_ms, result.clicks),
                self._rank() if result.won else _estimate(result),
                *click_figures(found.clicks if found else count_clicks(self._session.game.moves)),
                Figure(
                    _("Wasted"),
                    number(found.clicks.wasted if found else None),
                    _("Clicks that didn’t open a safe cell or flag a new mine."),
                ),
                Figure(
                    _("Clicks"), number(result.clicks), _("All your clicks, even the wasted ones.")
                ),
                Figure(
                    _("Efficiency"),
                    percent(result.efficiency),
                    _(
                        "The 3BV you cleared, divided by your clicks. "
                        "100% means one click for each 3BV."
                    ),
                ),
                Figure(
                    _("Openings"),
                    number(found.openings if found else None),
                    _("Empty areas that open with a single click."),
                ),
                Figure(
                    _("ZiNi"),
                    number(found.zini if found else None),
                    _(
                        "Roughly the fewest clicks that clear this board if you use flags and "
                        "chords."
                    ),
                ),
            ]
        )

    def _rank(self) -> Figure:
        if not self._places:
            return Figure(
                _("Rank"), NOTHING, _("This win doesn’t count for records, so it has no rank.")
            )
        time, rate, efficiency = (number(self._places[measure]) for measure in Measure)
        meaning = _(
            "How this time ranks among your wins with the same level and rules. Your rank for "
            "3BV/s is {rate}, and for efficiency it’s {share}."
        )
        return Figure(
            _("Rank"), f"{time}/{number(self._wins)}", meaning.format(rate=rate, share=efficiency)
        )


def _estimate(result: Result) -> Figure:
    meaning = _("How long the whole board would have taken at this speed.")
    return Figure(_("Est. time"), duration(result.estimated_ms), meaning)

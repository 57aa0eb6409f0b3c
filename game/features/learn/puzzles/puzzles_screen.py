"""The Puzzles screen: the player's rating, and the ways into puzzles, a run and the patterns."""

from game.browser.dom import fill, slot
from game.browser.interop import Js
from game.features.learn.puzzles.rating import Ladder
from game.features.learn.puzzles.store import PuzzleRecord
from game.runtime.clock import Clock
from game.runtime.tasks import Latest
from game.schema.results import day_at
from game.stats.series import stretches, trend
from game.text import N_, _
from game.ui.kit.charts import SIDE, describe, draw, draw_scale, label
from game.ui.kit.dates import day
from game.ui.kit.figures import show_figures
from game.ui.kit.screen import Screen
from game.ui.kit.wording import number, percent

_LEAST_STEP = 10


def show_rating(chart: Js, ladder: Ladder, clock: Clock) -> None:
    """Draw the rating over time. The ladder must hold at least one rated attempt."""
    ratings, tried = ladder.history, len(ladder.rated)

    def day_of(place: int) -> str:
        at = ladder.rated[place].at
        return day(day_at(at, clock.zone(at)))

    def after(count: int) -> str:
        return number(round(ratings[count]))

    y = draw_scale(chart, max(ratings), _LEAST_STEP, number, lowest=min(ratings))
    line = (f"{SIDE * point.place / tried:.2f} {y(point.value):.2f}" for point in trend(ratings))
    draw(chart, "line", ["M", "L".join(line)])
    label(chart, "x-axis", dict.fromkeys((day_of(0), day_of(-1))))
    rows = [(number(run.stop), day_of(run[-1]), after(run.stop)) for run in stretches(tried)]
    summary = _("Your rating went from {first} to {last}.").format(first=after(0), last=after(-1))
    describe(chart, summary, (_("Puzzles"), _("Date"), _("Your rating")), rows)


class PuzzlesScreen(Screen):
    def __init__(self, record: PuzzleRecord, clock: Clock) -> None:
        super().__init__("puzzles", N_("Puzzles"))
        self._record, self._clock = record, clock
        self._drawing = Latest()

    def refresh(self) -> None:
        self._drawing.start(self._draw())

    async def _draw(self) -> None:
        best = await self._record.best_run()
        words = _("Your best score: {score}").format(score=number(best))
        fill(self.body, **{"best-run": words if best else ""})
        ladder = await self._record.ladder()
        fill(self.body, rating=number(round(ladder.rating.value)))
        slot(self.body, "provisional").hidden = not ladder.provisional
        slot(self.body, "progress").hidden = not ladder.rated
        self.element.toggleAttribute("data-rated", bool(ladder.rated))
        if ladder.rated:
            show_figures(slot(self.body, "figures"), _figures(ladder))
            show_rating(slot(self.body, "chart"), ladder, self._clock)


def _figures(ladder: Ladder) -> dict[str, str]:
    tried = len(ladder.rated)
    return {
        _("Puzzles"): number(tried),
        _("Solved"): percent(sum(attempt.solved for attempt in ladder.rated) / tried),
        _("Highest"): number(round(max(ladder.history[1:]))),
    }

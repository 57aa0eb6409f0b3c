"""The card on the Practice screen that shows the player's rating, and how it has changed."""

from game.browser.dom import fill, slot
from game.browser.interop import Js
from game.features.learn.puzzles.rating import Ladder
from game.runtime.clock import Clock
from game.schema.results import day_at
from game.stats.series import stretches, trend
from game.text import _
from game.ui.kit.charts import SIDE, describe, draw, draw_scale, label
from game.ui.kit.dates import day
from game.ui.kit.figures import show_figures
from game.ui.kit.wording import number, percent

_LEAST_STEP = 10


def show_rating(card: Js, ladder: Ladder, clock: Clock) -> None:
    fill(card, rating=number(round(ladder.rating.value)))
    slot(card, "provisional").hidden = not ladder.provisional
    slot(card, "progress").hidden = not ladder.rated
    if ladder.rated:
        show_figures(slot(card, "figures"), _figures(ladder))
        _draw_chart(slot(card, "chart"), ladder, clock)


def _draw_chart(chart: Js, ladder: Ladder, clock: Clock) -> None:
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


def _figures(ladder: Ladder) -> dict[str, str]:
    tried = len(ladder.rated)
    return {
        _("Puzzles"): number(tried),
        _("Success rate"): percent(sum(attempt.solved for attempt in ladder.rated) / tried),
        _("Highest"): number(round(max(ladder.history[1:]))),
    }

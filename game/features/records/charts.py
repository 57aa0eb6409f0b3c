"""The charts of the statistics screen. They fill in the paths of the SVG in its HTML file."""

from collections.abc import Callable, Iterable, Sequence
from math import ceil
from typing import NamedTuple

from game.browser.dom import fill, slot
from game.browser.interop import Js
from game.schema.results import Outcome
from game.stats.series import Bin, calendar, level, spread, stretches, trend, usual_limit
from game.stats.statistics import Tally
from game.text import _
from game.ui.kit import dates
from game.ui.kit.charts import SIDE, describe, draw, draw_scale, element, label, seconds
from game.ui.kit.wording import chance, duration, number, percent

_CELL = 10
_SIDES = (8.6, 4, 5.6, 7.2, 8.6)
"""The side of the square behind every day, and then the side of the mark for each level."""
_CORNER = 1.6
_WEEKS_TO_A_LABEL = 3


def show_calendar(chart: Js, played: Iterable[str], today: str) -> None:
    games = calendar(played, today)
    days, most = list(games), max(games.values())
    levels = [level(count, most, len(_SIDES) - 1) for count in games.values()]
    draw(chart, "days", (_square(place, _SIDES[0]) for place in range(len(days))))
    draw(chart, "marks", (_square(at, _SIDES[size]) for at, size in enumerate(levels) if size))
    label(chart, "y-axis", (dates.weekday(day) for day in days[:7:2]))
    slot(chart, "x-axis").replaceChildren(*_months(days[::7]))
    rows = [(dates.day(day), number(games[day])) for day in reversed(days) if games[day]]
    summary = _("Days played: {count} ({first} – {last})").format(
        first=dates.day(days[0]), last=dates.day(days[-1]), count=number(len(rows))
    )
    fill(chart, summary=summary)
    describe(chart, summary, (_("Day"), _("Played")), rows)


def _square(place: int, side: float) -> str:
    """The path of a day's square.

    It is smaller than `side`, because a round stroke adds the rest.
    """
    week, weekday = divmod(place, 7)
    inner = side - 2 * _CORNER
    margin = (_CELL - inner) / 2
    corner = f"{week * _CELL + margin:.1f} {weekday * _CELL + margin:.1f}"
    return f"M{corner}h{inner:.1f}v{inner:.1f}h{-inner:.1f}z"


def _months(mondays: list[str]) -> Iterable[Js]:
    for week, monday in enumerate(mondays[: 1 - _WEEKS_TO_A_LABEL]):
        if int(monday[-2:]) <= 7:
            name = element("span", dates.month(monday))
            name.style.gridColumn = f"{week + 1} / span {_WEEKS_TO_A_LABEL}"
            yield name


_ROUND = 100
"""The ring's `pathLength`."""
_RING_GAP = 1.2
_SLIVER = 0.4


def show_outcomes(card: Js, tally: Tally, in_progress: int) -> None:
    gap = _RING_GAP if len(tally.outcomes) > 1 else 0
    start = 0.0
    for outcome in Outcome:
        games = tally.outcomes[outcome]
        share = _ROUND * games / tally.played if games else 0
        length = max(share - gap, _SLIVER) if games else 0
        arc = slot(card, f"{outcome}-arc")
        arc.setAttribute("stroke-dasharray", f"{length:.2f} {_ROUND - length:.2f}")
        arc.setAttribute("stroke-dashoffset", f"{-start - gap / 2:.2f}")
        start += share
        fill(card, **{outcome.value: number(games)})
    rate = percent(None) if tally.win_rate is None else chance(tally.win_rate)
    fill(card, rate=rate, unfinished=number(in_progress))


_GAP = 0.08
"""The gap on each side of a bar, as a share of the bar's room."""
_LEAST_HEIGHT = 1
_MOST_LABELLED_STEPS = 4


def show_spread(chart: Js, times: Iterable[int]) -> None:
    bins = spread(times)
    fullest = max(bins, key=lambda each: each.games)
    y = draw_scale(chart, fullest.games, 1, number)
    room = SIDE / len(bins)
    bars = (
        f"M{(place + _GAP) * room:.2f} {SIDE}V{min(y(each.games), SIDE - _LEAST_HEIGHT):.2f}"
        f"h{(1 - 2 * _GAP) * room:.2f}V{SIDE}z"
        for place, each in enumerate(bins)
        if each.games
    )
    draw(chart, "bars", bars)
    label(chart, "x-axis", _edge_labels(bins))
    summary = _("The most common time is {range}.").format(range=_times(fullest))
    rows = ((_times(each), number(each.games)) for each in bins)
    describe(chart, summary, (_("Time"), _("Wins")), rows)


def _edge_labels(bins: list[Bin]) -> Iterable[str]:
    """A label for every edge, so that they space evenly.

    Most are blank, to give the others room.
    """
    every = ceil(len(bins) / _MOST_LABELLED_STEPS)
    for place, edge in enumerate([bins[0].start, *(each.end for each in bins)]):
        yield "" if edge is None or place % every else seconds(edge)


def _times(span: Bin) -> str:
    if span.end is None:
        return _("{time} or more").format(time=seconds(span.start))
    return f"{number(span.start / 1000)}–{seconds(span.end)}"


class Measure(NamedTuple):
    best: Callable[[Sequence[float]], float]
    words: Callable[[float], str]
    least_step: float
    scale_words: Callable[[float], str]


TIME = Measure(min, duration, 1000, seconds)
RATE = Measure(max, lambda rate: number(rate, 2), 0.1, lambda rate: number(rate, 1))


def show_trend(chart: Js, values: Sequence[float], measure: Measure, record: float | None) -> None:
    """Draw the trend and mark the `record`.

    That may not be the best value, because some wins cannot set a record.
    """
    points = trend(values)
    mark_best = record is not None
    best = measure.best(values) if record is None else record
    highest = max(usual_limit(sorted(point.value for point in points)), best)
    y = draw_scale(chart, highest, measure.least_step, measure.scale_words)

    def at(place: int, value: float) -> str:
        x = SIDE * place / (len(values) - 1) if len(values) > 1 else SIDE / 2
        return f"{x:.2f} {y(value):.2f}"

    # A dot is a stroke of next to no length, with round ends.
    draw(chart, "dots", (f"M{at(point.place, point.value)}h.001" for point in points))
    draw(chart, "line", ["M", "L".join(at(point.place, point.average) for point in points)])
    draw(chart, "best-level", [f"M0 {y(best):.2f}H{SIDE}"] if mark_best else [])
    for name in ("best-ring", "best-dot"):
        draw(chart, name, [f"M{at(values.index(best), best)}h.001"] if mark_best else [])
    ends = (_("Win {number}").format(number=number(end)) for end in sorted({1, len(values)}))
    label(chart, "x-axis", ends)
    slot(chart, "best-key").hidden = not mark_best
    fill(chart, best=_("Best: {figure}").format(figure=measure.words(best)))
    _describe(chart, values, measure)


def _describe(chart: Js, values: Sequence[float], measure: Measure) -> None:
    words = measure.words
    rows = []
    for run in stretches(len(values)):
        part = values[run.start : run.stop]
        places = "–".join(number(end) for end in sorted({run.start + 1, run.stop}))
        rows.append((places, words(sum(part) / len(part)), words(measure.best(part))))
    summary = _("The average went from {first} to {last}.")
    head = _("Wins"), _("Average"), _("Best")
    describe(chart, summary.format(first=rows[0][1], last=rows[-1][1]), head, rows)

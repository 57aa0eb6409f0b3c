"""What the charts have in common: a scale, labels, and the same figures as a table."""

from collections.abc import Callable, Iterable, Sequence
from math import ceil

from js import document

from game.browser.dom import slot
from game.browser.interop import Js
from game.stats.series import round_step
from game.text import _
from game.ui.kit.wording import number

SIDE = 100
_MOST_GRID_STEPS = 4


def seconds(ms: float) -> str:
    return _("{seconds}\u00a0s").format(seconds=number(ms / 1000))


def element(tag: str, text: str) -> Js:
    made = document.createElement(tag)
    made.textContent = text
    return made


def draw(chart: Js, name: str, pieces: Iterable[str]) -> None:
    slot(chart, name).setAttribute("d", "".join(pieces))


def label(chart: Js, axis: str, texts: Iterable[str]) -> None:
    slot(chart, axis).replaceChildren(*(element("span", text) for text in texts))


def draw_scale(
    chart: Js, highest: float, least_step: float, words: Callable[[float], str], lowest: float = 0
) -> Callable[[float], float]:
    """Draw and label grid lines at round values. Return a function from a value to its y."""
    step = round_step(highest - lowest, _MOST_GRID_STEPS, least_step)
    floor = lowest // step * step
    steps = max(1, ceil((highest - floor) / step))
    draw(chart, "grid", (f"M0 {SIDE * line / steps:.2f}H{SIDE}" for line in range(steps + 1)))
    label(chart, "y-axis", (words(floor + step * line) for line in range(steps, -1, -1)))
    return lambda value: SIDE * max(0, 1 - (value - floor) / (step * steps))


def describe(chart: Js, summary: str, head: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Give the chart a summary and a table, for those who cannot see it."""
    chart.querySelector("[role=img]").setAttribute("aria-label", summary)
    chart.querySelector("thead").replaceChildren(_row("th", head))
    chart.querySelector("tbody").replaceChildren(*(_row("td", row) for row in rows))


def _row(tag: str, texts: Iterable[str]) -> Js:
    row = document.createElement("tr")
    row.append(*(element(tag, text) for text in texts))
    return row

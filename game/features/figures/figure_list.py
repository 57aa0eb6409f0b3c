"""A list of figures, with a button that spells out what each one means."""

from collections.abc import Sequence
from typing import NamedTuple

from game.browser.dom import on_actions, set_attribute, slot, stamp
from game.browser.interop import Js
from game.rules.clicks import Clicks
from game.text import _
from game.ui.kit.wording import number


class Figure(NamedTuple):
    name: str
    value: str
    meaning: str


class FigureList:
    def __init__(self, element: Js) -> None:
        self._element = element
        self._shown: Sequence[Figure] = ()
        self._values: list[Js] = []

    def show(self, figures: Sequence[Figure]) -> None:
        """Write only what has changed, because live figures are shown again and again."""
        if _wording(figures) != _wording(self._shown):
            rows = [stamp("explained-figure", **figure._asdict()) for figure in figures]
            self._values = [slot(row, "value") for row in rows]
            self._element.replaceChildren(*rows)
        else:
            for value, figure, before in zip(self._values, figures, self._shown, strict=True):
                if figure != before:
                    value.textContent = figure.value
        self._shown = figures


def explain_on_request(host: Js) -> None:
    def toggle(button: Js) -> None:
        set_attribute(button, "aria-pressed", host.toggleAttribute("data-explained"))
        host.scrollTop = 0

    on_actions(host, {"explain": toggle})


def pace_figures(bbbv: int, time_ms: int, clicks: int) -> list[Figure]:
    rate = 1000 * bbbv / time_ms if time_ms else None
    return [
        Figure(_("3BV/s"), number(rate, 2), _("Your speed: how much 3BV you cleared each second.")),
        Figure(
            _("IOE"),
            number(bbbv / clicks if clicks else None, 2),
            _("How much 3BV you cleared with each click. Higher is better."),
        ),
    ]


def click_figures(clicks: Clicks) -> list[Figure]:
    return [
        Figure(_("Left clicks"), number(clicks.left), _("Clicks or taps to open a cell.")),
        Figure(
            _("Right clicks"), number(clicks.right), _("Clicks or taps to place or remove a flag.")
        ),
        Figure(
            _("Chords"), number(clicks.chord), _("Clicks on a number to open the cells around it.")
        ),
    ]


def _wording(figures: Sequence[Figure]) -> list[tuple[str, str]]:
    return [(figure.name, figure.meaning) for figure in figures]

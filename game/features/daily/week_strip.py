"""Draws a week as seven marks in a row."""

from collections.abc import Mapping

from game.browser.dom import set_attribute, stamp
from game.browser.interop import Js
from game.text import N_, _
from game.ui.kit.dates import weekday

_STATES = {
    "clean": N_("Clean"),
    "kept": N_("Streak kept"),
    "open": N_("Not won yet"),
    "missed": N_("Not won"),
    "ahead": N_("Still to come"),
}


def show_week(strip: Js, week: Mapping[str, str], today: str) -> None:
    items = []
    for iso_date, state in week.items():
        item = stamp("week-day", weekday=weekday(iso_date), state=_(_STATES[state]))
        item.title = _(_STATES[state])
        item.setAttribute("data-state", state)
        set_attribute(item, "aria-current", "date" if iso_date == today else None)
        items.append(item)
    strip.replaceChildren(*items)

"""Times the first dig after a launch, when the least is loaded and warmed up."""

from collections.abc import Iterator
from itertools import count
from statistics import median

from benchmarks.report import Row
from benchmarks.rig import THROTTLES, Rig, Tab, labelled
from benchmarks.table import Table

_ROUNDS = 5
_LOOKING_MS = 500
"""How long the player looks at the ready board before tapping it."""
_MIDDLE = 8 * 30 + 15


def measure(rig: Rig) -> Iterator[Row]:
    with rig.tab() as tab:
        tab.open(rig.host.url, "html[data-offline-ready]").page.goto("about:blank")
        seeds = count()  # Each launch plays a board of its own.
        for throttle in THROTTLES:
            took = median(_dig(tab, rig.host.url, seeds, throttle) for _round in range(_ROUNDS))
            yield Row(labelled("First dig after a launch, Expert", throttle), took)


def _dig(beside: Tab, url: str, seeds: Iterator[int], throttle: int) -> float:
    with beside.page.context.new_page() as page:
        tab = Tab(page, throttle).open(
            f"{url}#/play?w=30&h=16&mines=99&noguess=0&seed={next(seeds)}"
        )
        page.wait_for_timeout(_LOOKING_MS)
        return Table(tab).dig(_MIDDLE)

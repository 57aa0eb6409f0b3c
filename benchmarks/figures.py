"""Times the speed players' figures on a desktop, both during play and on the end card."""

from collections.abc import Iterator
from functools import partial

from benchmarks.memory import longest_task
from benchmarks.play import LARGEST
from benchmarks.report import Row, interleaved
from benchmarks.rig import Rig
from benchmarks.table import Table, dealt
from game.rules import EXPERT

_TAPS = 21
_IN_VIEW = "[...document.querySelectorAll('#board .cell')].map(({ id }) => Number(id.slice(1)))"


def measure(rig: Rig) -> Iterator[Row]:
    with rig.tab() as tab:
        tab.page.set_viewport_size({"width": 1440, "height": 900})
        table = Table(tab.open(rig.host.url, "html[data-offline-ready]"))
        yield _taps(table)
        table.lay(layout := dealt(LARGEST))
        mine = next(cell for cell in tab.page.evaluate(_IN_VIEW) if layout.mined[cell])
        tab.page.locator(f"#c{mine}").dispatch_event("click")
        tab.wait_for("#review:not([hidden])")
        longest = longest_task(table, "#details", "#figures[aria-busy=false]")
        yield Row("Longest task in working out Details, 255x255", longest)


def _taps(table: Table) -> Row:
    table.lay(layout := dealt(EXPERT))
    table.dig(0)
    numbers = [cell for cell in range(layout.grid.size) if 0 < layout.numbers[cell] <= 8]

    def tap(*, live: bool) -> float:
        if table.page.is_visible("#live-figures") != live:
            table.page.evaluate("document.getElementById('live-switch').click()")
        return table.dig(numbers.pop())

    times = interleaved({live: partial(tap, live=live) for live in (True, False)}, _TAPS)
    return Row(
        "Tap to frame, Expert, with live figures against without", times[True], times[False], 1.1
    )

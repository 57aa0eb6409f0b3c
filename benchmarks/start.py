"""Times a launch until the board is painted, and until Python handles input."""

from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial

from benchmarks.baselines import REGISTER, static_page, stock_page
from benchmarks.report import Row, interleaved
from benchmarks.rig import THROTTLES, Rig, Tab, labelled
from benchmarks.table import Table, dealt
from game.rules import Board
from tools.host import Host

EXPERT = "#/play?w=30&h=16&mines=99"
ROUNDS = {1: 9, 4: 3}
_DIGS = 40

_WATCH = """
window.ready = new Promise((resolve) => {
  const watcher = new MutationObserver(() => resolve(performance.now()));
  watcher.observe(document, { subtree: true, attributeFilter: ["data-ready"] });
});
window.painted = new Promise((resolve) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => resolve(performance.now());
  const look = () => {
    const whole = document.querySelectorAll("#board .cell").length === 480;
    whole ? port2.postMessage(0) : requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
});
"""


def measure(rig: Rig) -> Iterator[Row]:
    with ExitStack() as stack:
        stock = stack.enter_context(Host(stock_page())).url
        static = stack.enter_context(Host(static_page(rig, EXPERT))).url
        ours, unplayed = rig.host.url, stack.enter_context(Host(rig.site)).url
        for throttle in THROTTLES:
            first = partial(_first_visit, rig, throttle)
            pages = {"ours": partial(first, ours + EXPERT), "static": partial(first, static)}
            times = interleaved(pages, ROUNDS[throttle])
            what = labelled("First visit until the board is painted", throttle)
            yield Row(what, times["ours"], times["static"], 1.5)

        tab = stack.enter_context(rig.tab())
        for url in (ours, unplayed):
            tab.open(url + EXPERT, "html[data-offline-ready]")
        for url in (stock, static):
            tab.open(url).page.evaluate(REGISTER)
        tab.page.goto("about:blank")
        for url in (ours, stock):
            _stay_a_while(tab, url)
        for throttle in THROTTLES:
            tab.throttle(throttle)
            relaunches = {
                "ours ready": partial(launch, tab, ours, "ready"),
                "unplayed": partial(launch, tab, unplayed, "ready"),
                "stock": partial(launch, tab, stock, "ready"),
                "ours painted": partial(launch, tab, ours, "painted"),
                "static": partial(launch, tab, static, "painted"),
            }
            times = interleaved(relaunches, ROUNDS[throttle])
            what = labelled("Relaunch until the board is painted", throttle)
            yield Row(what, times["ours painted"], times["static"], 1.5)
            what = labelled("Relaunch until Python handles input", throttle)
            yield Row(what, times["ours ready"], times["stock"], 0.17)
            what = labelled("The same, if no earlier relaunch was played", throttle)
            yield Row(what, times["unplayed"], times["stock"], 0.17)


def launch(tab: Tab, url: str, until: str) -> float:
    """Launch in a new tab, because its process has compiled nothing yet."""
    with tab.page.context.new_page() as page:
        page.add_init_script(_WATCH)
        Tab(page, tab.rate).page.goto(url, wait_until="commit")
        return float(page.evaluate(f"window.{until}"))


def _stay_a_while(tab: Tab, url: str) -> None:
    """Chromium keeps the compiled wasm once a page has run enough of it.

    The stock page gets there by starting. Ours starts with so little work that it takes a few digs.
    """
    with tab.page.context.new_page() as page:
        table = Table(Tab(page).open(url))
        if page.locator("#game").count():
            table.lay(layout := dealt(Board(30, 16, 99)))
            for cell in [cell for cell, mined in enumerate(layout.mined) if not mined][:_DIGS]:
                page.dispatch_event(f"#c{cell}", "click")
            table.go(EXPERT)
        page.wait_for_timeout(3000)  # It is written in the background, and nothing says when.


def _first_visit(rig: Rig, throttle: int, url: str) -> float:
    with rig.tab(throttle) as tab:
        return launch(tab, url, "painted")

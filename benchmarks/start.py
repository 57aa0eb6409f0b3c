"""Times a launch until the board is painted, and until Python handles input."""

from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial

from benchmarks.baselines import REGISTER, static_page, stock_page
from benchmarks.report import Row, interleaved
from benchmarks.rig import THROTTLES, Rig, Tab, labelled
from tools.host import Host

EXPERT = "#/play?w=30&h=16&mines=99"
ROUNDS = {1: 9, 4: 3}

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
        ours = rig.host.url
        for throttle in THROTTLES:
            first = partial(_first_visit, rig, throttle)
            pages = {"ours": partial(first, ours + EXPERT), "static": partial(first, static)}
            times = interleaved(pages, ROUNDS[throttle])
            what = labelled("First visit until the board is painted", throttle)
            yield Row(what, times["ours"], times["static"], 1.5)

        tab = stack.enter_context(rig.tab())
        tab.open(ours + EXPERT, "html[data-offline-ready]")
        for url in (stock, static):
            tab.open(url).page.evaluate(REGISTER)
        tab.page.goto("about:blank")
        for throttle in THROTTLES:
            tab.throttle(throttle)
            relaunches = {
                "ours ready": partial(launch, tab, ours, "ready"),
                "stock": partial(launch, tab, stock, "ready"),
                "ours painted": partial(launch, tab, ours, "painted"),
                "static": partial(launch, tab, static, "painted"),
            }
            times = interleaved(relaunches, ROUNDS[throttle])
            what = labelled("Relaunch until the board is painted", throttle)
            yield Row(what, times["ours painted"], times["static"], 1.5)
            what = labelled("Relaunch until Python handles input", throttle)
            yield Row(what, times["ours ready"], times["stock"], 0.17)


def launch(tab: Tab, url: str, until: str) -> float:
    """Launch in a new tab, because its process has compiled nothing yet."""
    with tab.page.context.new_page() as page:
        page.add_init_script(_WATCH)
        Tab(page, tab.rate).page.goto(url, wait_until="commit")
        return float(page.evaluate(f"window.{until}"))


def _first_visit(rig: Rig, throttle: int, url: str) -> float:
    with rig.tab(throttle) as tab:
        return launch(tab, url, "painted")

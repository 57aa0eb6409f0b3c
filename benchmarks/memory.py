"""Measures the memory left over after many games, and the longest time that the page is busy."""

from collections.abc import Iterator
from functools import partial

from benchmarks.play import LARGEST
from benchmarks.report import Row, interleaved
from benchmarks.rig import Rig, Tab
from benchmarks.table import Table

_PLAY = """async (games) => {
  const board = document.getElementById("board");
  const turn = () => new Promise((resolve) => setTimeout(resolve));
  for (let game = 0; game < games; game++) {
    while (!["won", "lost"].includes(board.dataset.status)) {
      const covered = board.querySelectorAll("[data-state=hidden]");
      covered[(game * 31) % covered.length].click();
      await turn();
    }
    await new Promise(requestAnimationFrame);
    document.getElementById("face").click();
  }
}"""
_SCREENS = ("boards", "stats", "history", "milestones", "daily", "learn", "analyse", "settings")
_GAMES_A_TOUR = 50
_LOOKING_MS = 300
_COUNT = """async () => {
  const { href } = document.querySelector("link[href$='/core.js']");
  const { _module: module } = (await (await import(href)).whenDefined("py")).interpreter;
  module.enable_pyproxy_allocation_tracing();
  return [module.HEAP8.length / 1e6, module._hiwire_num_refs(), module.pyproxy_alloc_map.size];
}"""
_HEAP = """async () => {
  const { href } = document.querySelector("link[href$='/core.js']");
  return (await (await import(href)).whenDefined("py")).interpreter._module.HEAP8.length / 1e6;
}"""
_LONGEST_TASK = """async ([button, until]) => {
  const { port1, port2 } = new MessageChannel();
  const turn = () => new Promise((resolve) => { port1.onmessage = resolve; port2.postMessage(0); });
  let longest = 0, last = performance.now(), painted = false;
  document.querySelector(button).click();
  for (let ending = false; !painted; ) {
    await turn();
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    if (!ending && (ending = document.querySelector(until))) {
      requestAnimationFrame(() => setTimeout(() => (painted = true)));
    }
  }
  return longest;
}"""
_COUNTED = (
    ("Wasm heap", 1, "MB"),
    ("Proxies of JavaScript values", 1, ""),
    ("New proxies of Python values", 1, ""),
    ("DOM nodes", 1.01, ""),  # A chart's table has a few rows more or fewer as games come in.
)


def measure(rig: Rig) -> Iterator[Row]:
    with rig.tab() as tab:
        table = Table(tab.open(rig.host.url, "html[data-offline-ready]"))
        tab.page.evaluate(_COUNT)
        early, late = _after(table, 100), _after(table, 300)
        for (name, target, unit), ours, before in zip(_COUNTED, late, early, strict=True):
            yield Row(f"{name}, 400 games against 100", ours, before, target if before else 0, unit)
    with rig.tab() as tab:
        yield from _longest_tasks(Table(tab.open(rig.host.url, "html[data-offline-ready]")))


def heap_mb(tab: Tab) -> float:
    """This memory never shrinks, so its size now is also its peak."""
    return float(tab.page.evaluate(_HEAP))


def _after(table: Table, games: int) -> list[float]:
    tab = table.tab
    for _tour in range(games // _GAMES_A_TOUR):
        tab.page.evaluate(_PLAY, _GAMES_A_TOUR)
        for screen in (*_SCREENS, ""):
            table.go(f"#/{screen}")
            tab.page.wait_for_timeout(_LOOKING_MS)
    tab.wait_for("html:not([data-unsaved])").python("import gc; gc.collect()")
    tab.devtools.send("HeapProfiler.collectGarbage")
    return [*tab.page.evaluate(_COUNT), tab.devtools.send("Memory.getDOMCounters")["nodes"]]


def longest_task(table: Table, button: str, until: str) -> float:
    """The longest that the page goes without answering, from a click until `until` is painted."""
    table.tab.wait_for("html:not([data-unsaved])").page.evaluate("new Promise(requestIdleCallback)")
    return float(table.page.evaluate(_LONGEST_TASK, [button, until]))


def _longest_tasks(table: Table) -> Iterator[Row]:
    def new_game() -> float:
        table.go("#/play?w=30&h=16&mines=99&noguess=1")
        deal_here()
        return longest_task(table, "#face", "#board[data-status=ready]")

    def deal_here() -> float:
        return longest_task(table, f"#c{table.covered()[20]}", "#board[data-status=playing]")

    def deal() -> float:
        table.go(f"#/play?w={LARGEST.width}&h={LARGEST.height}&mines={LARGEST.mines}&noguess=1")
        return deal_here()

    def odds() -> float:
        longest = longest_task(table, "#odds", "[data-probability]")
        table.page.click("#odds")
        return longest

    table.agree_to_help()
    hint = partial(longest_task, table, "#hint", "[data-hint]")
    times = interleaved(
        {"new": new_game, "dealing": deal, "a hint": hint, "probabilities": odds}, 5
    )
    expert = times.pop("new")
    for what, time in times.items():
        yield Row(f"Longest task on 255x255, {what}, against a new Expert", time, expert, 4)

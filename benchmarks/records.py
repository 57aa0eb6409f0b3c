"""Compares the game's speed for players with 50,000 results, with 5,000 and with none."""

import json
from collections.abc import Iterator
from datetime import date
from functools import partial
from statistics import median

from benchmarks.memory import longest_task
from benchmarks.report import Row, interleaved
from benchmarks.rig import Rig, Tab
from benchmarks.start import launch
from benchmarks.table import Table
from game.modes import CLASSIC
from game.rules import EXPERT
from game.schema.results import Outcome, Result, result_record
from tools.host import Host

MANY, FEW = 50_000, 5000

_STORE = """(records) => new Promise((resolve) => {
  indexedDB.open("minesweeper:/").onsuccess = ({ target: { result: database } }) => {
    const transaction = database.transaction("results", "readwrite");
    const store = transaction.objectStore("results");
    for (const record of JSON.parse(records)) store.put(record, record.id);
    transaction.oncomplete = () => resolve(database.close());
  };
})"""
_SUMMARY = """(action) => new Promise((resolve) => {
  indexedDB.open("minesweeper:/").onsuccess = ({ target: { result: database } }) => {
    const transaction = database.transaction("summary", "readwrite");
    transaction.objectStore("summary")[action]();
    transaction.oncomplete = () => resolve(database.close());
  };
})"""
_OPEN = """([button, drawn]) => new Promise((resolve) => {
  const began = performance.now();
  const painted = () => setTimeout(() => resolve(performance.now() - began));
  const look = () => (document.querySelector(drawn) ? painted() : requestAnimationFrame(look));
  document.querySelector(button).click();
  requestAnimationFrame(look);
})"""
_ADD_LINK = """() => {
  document.body.insertAdjacentHTML("beforeend", '<a id="to-history" href="#/history"></a>');
  return new Promise(requestIdleCallback);
}"""
"""The menu leads to History only by way of Statistics, which would load the summary for it."""
_STATISTICS = '#menu a[href="#/stats"]', "[data-slot=calendar] tbody tr"
"""What to click, and the last part to appear."""
_HISTORY = "#to-history", "[data-slot=days] a"
_SORTED = "[name=outcome][value=lost]", "[data-slot=ranked-pager]:not([hidden])"
_ROUNDS = 7


def measure(rig: Rig) -> Iterator[Row]:
    with Host(rig.site) as long, Host(rig.site) as short, rig.tab() as tab:
        tab.open(rig.host.url, "html[data-offline-ready]")
        for host, games in (long, MANY), (short, FEW):
            tab.open(host.url, "html[data-offline-ready]").wait_for("html[data-ready]")
            records = [result_record(expert_result(number)) for number in range(games)]
            tab.page.evaluate(_STORE, json.dumps(records))

        def openings(what: str, step: tuple[str, str], rounds: int, target: float | None) -> Row:
            measures = {at: partial(_opening, tab, at.url, step) for at in (long, short)}
            times = interleaved(measures, rounds)
            return Row(f"{what}, {MANY:,} games ({FEW:,})", times[long], times[short], target)

        yield openings("Opening Statistics with no summary yet", _STATISTICS, 1, None)
        yield openings("Opening Statistics after a launch", _STATISTICS, _ROUNDS, 1.5)
        yield openings("First page of History after a launch", _HISTORY, _ROUNDS, 1.5)
        _before_sorting(tab, long.url)
        yield Row(f"Filtering and sorting {MANY:,} games", tab.page.evaluate(_OPEN, _SORTED))
        launches = {host: partial(launch, tab, host.url, "ready") for host in (long, rig.host)}
        tab.page.goto("about:blank")
        times = interleaved(launches, 3)
        yield Row(f"Relaunch with {MANY:,} results (none)", times[long], times[rig.host])
        yield from _longest_tasks(tab, long.url)


def expert_result(number: int) -> Result:
    ended_at, time_ms = 1_760_000_000_000 + number * 600_000, 90_000 + number * 7919 % 60_000
    return Result(
        id=f"{number:022x}",
        board=EXPERT,
        mode=CLASSIC,
        outcome=Outcome.LOST if number % 3 else Outcome.WON,
        assisted=False,
        repeat=False,
        one_tap=False,
        time_ms=time_ms,
        moves=250,
        clicks=250,
        bbbv=170,
        solved_bbbv=170,
        started_at=ended_at - time_ms,
        ended_at=ended_at,
        day=date.fromtimestamp(ended_at / 1000).isoformat(),
        fingerprint=f"{number:016x}",
        name="",
    )


def _launch(tab: Tab, url: str) -> None:
    tab.open(url).page.evaluate(_ADD_LINK)


def _opening(tab: Tab, url: str, step: tuple[str, str]) -> float:
    """Time the first visit after a launch, from the click until everything is painted."""
    _launch(tab, url)
    ms = float(tab.page.evaluate(_OPEN, step))
    tab.page.evaluate(_SUMMARY, "count")  # This waits for a new summary to be stored.
    return ms


def _before_sorting(tab: Tab, url: str) -> None:
    _opening(tab, url, _HISTORY)
    tab.page.evaluate("document.querySelector('[name=order]').value = 'furthest'")


def _longest_tasks(tab: Tab, url: str) -> Iterator[Row]:
    table = Table(tab)

    def new_game() -> float:
        table.go("#/play?w=30&h=16&mines=99&noguess=1")
        table.dig(table.covered()[20])
        return longest_task(table, "#face", "#board[data-status=ready]")

    def opening(step: tuple[str, str]) -> float:
        _launch(tab, url)
        return longest_task(table, *step)

    longest = {"opening Statistics": opening(_STATISTICS), "opening History": opening(_HISTORY)}
    _before_sorting(tab, url)
    longest["sorting History"] = longest_task(table, *_SORTED)
    tab.page.evaluate(_SUMMARY, "clear")
    longest["making the summary"] = opening(_STATISTICS)
    tab.open(url)
    baseline = median(new_game() for _ in range(5))
    for what, ms in longest.items():
        yield Row(f"Longest task in {what} (a new game)", ms, baseline, 4)

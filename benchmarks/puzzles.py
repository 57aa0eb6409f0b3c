"""Times how soon a puzzle is on the board, compared with a new Expert game."""

from collections.abc import Iterator
from itertools import count
from random import Random
from statistics import median

from benchmarks.report import Row, interleaved
from benchmarks.rig import Rig, Tab
from benchmarks.table import Table
from game.features.learn.puzzles.ids import is_long, long_puzzle_of
from game.features.learn.puzzles.long_puzzles import moves_of
from game.features.learn.puzzles.puzzle import puzzle_named
from game.schema.records import stamped
from game.steps import finish

_ROUNDS = 15
_READING_MS = 700
"""How long a quick player looks at the verdict. The next puzzle is made meanwhile."""
_POSED = "#game[data-phase=learning]:not([inert]) #hint:enabled"
_OPEN = """(until) => new Promise((resolve) => {
  const began = performance.now();
  const look = () => document.querySelector(until)
    ? setTimeout(() => resolve(performance.now() - began))
    : requestAnimationFrame(look);
  requestAnimationFrame(look);
  location.hash = "#/puzzle";
})"""
_STORE = """(records) => new Promise((resolve) => {
  indexedDB.open(`minesweeper:${new URL(".", location).pathname}`).onsuccess = ({ target }) => {
    const transaction = target.result.transaction("learning", "readwrite");
    for (const [key, record] of records) transaction.objectStore("learning").put(record, key);
    transaction.oncomplete = () => resolve(target.result.close());
  };
})"""


def measure(rig: Rig) -> Iterator[Row]:
    with rig.tab() as tab:
        table = Table(tab.open(rig.host.url))
        first = tab.page.evaluate(_OPEN, _POSED)
        seeds = count()

        def new_game() -> float:
            table.go(f"#/play?w=30&h=16&mines=99&noguess=1&seed={next(seeds)}")
            table.dig(table.covered()[20])
            return table.tap("#face", "#board[data-status=ready]")

        times = interleaved({"next": lambda: _next_puzzle(table), "new": new_game}, _ROUNDS)
        yield Row("Next puzzle (an Expert new game)", times["next"], times["new"], 1)
        yield Row("The very first puzzle, with loading its code", first)
        yield from _long_history(tab)


def _next_puzzle(table: Table) -> float:
    """Each is solved, so the rating climbs through the whole range."""
    table.go("#/puzzle")
    table.tab.wait_for(_POSED)
    table.tab.page.wait_for_timeout(_READING_MS)
    *first, last = _solution(table.page.evaluate("location.hash").partition("id=")[2])
    for cell in first:
        table.dig(cell)
    table.tap(f"#c{last}", "#choices .primary")
    table.tab.page.wait_for_timeout(_READING_MS)
    return table.tap("#choices .primary", _POSED)


def _solution(name: str) -> list[int]:
    if is_long(name):
        return [move.proof.cell for move in finish(moves_of(*long_puzzle_of(name)))]
    return [finish(puzzle_named(name)).safe[0]]


def _long_history(tab: Tab, attempts: int = 20_000) -> Iterator[Row]:
    rng = Random(0)
    records = [
        (f"puzzle/{at}/{at}", stamped(at=at, rating=1500, solved=rng.random() < 0.5, rated=True))
        for at in range(attempts)
    ]
    tab.page.evaluate(_STORE, records)
    shown, rated = [], []
    for _ in range(3):
        tab.page.evaluate("history.replaceState(0, '', location.pathname)")
        tab.page.reload()
        tab.wait_for("html[data-ready]")
        shown.append(tab.page.evaluate(_OPEN, _POSED))
        rest = tab.page.evaluate(_OPEN, "#class-head p:not(:empty)")
        rated.append(shown[-1] + rest)
    yield Row(f"First puzzle of a visit, after {attempts:,} attempts", median(shown))
    yield Row("The same, until the rating is shown", median(rated))

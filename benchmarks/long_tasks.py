"""The longest that the page goes without answering, in the largest jobs that it can be given."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.play import LARGEST
from benchmarks.report import Row
from benchmarks.rig import THROTTLES, Rig, labelled
from benchmarks.table import SESSION, Table, dealt
from game.formats.checks import MOST_EVENTS
from game.formats.evf import write_evf
from game.formats.mouse_writer import perform
from game.rules import Action, Board, Game, Layout, Move

_TARGET = 1.5
_SPARSE = Board(255, 255, 1300)

_WATCH = """() => {
  const { port1, port2 } = new MessageChannel();
  let longest = 0, last = performance.now(), finish;
  port1.onmessage = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    finish ? finish(longest) : port2.postMessage(0);
  };
  port2.postMessage(0);
  window.longestTask = () =>
    new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => (finish = resolve))));
}"""
_CLICK = "(selector) => document.querySelector(selector).click()"
_SHOWN = """(selector) => new Promise((resolve) => {
  const look = () => (document.querySelector(selector) ? resolve() : setTimeout(look, 30));
  look();
})"""
_SCRUB_TO_THE_END = """() => {
  const scrubber = document.querySelector("[data-slot=scrubber]");
  scrubber.value = scrubber.max;
  scrubber.dispatchEvent(new Event("input"));
}"""
_PLAY_ALL_BUT_THE_MIDDLE = """
from game.rules import Action, Move
game = session.game
for cell, mined in enumerate(game.layout.mined):
    if not game.position.is_open(cell) and max(abs(at - 127) for at in game.grid.xy(cell)) > 12:
        game.apply(Move(Action.FLAG if mined else Action.OPEN, cell, 0))
game.apply(Move(Action.CHORD, game.grid.size // 2, 0))
session.amend(session.setup)
session.replaced.emit()
"""


def measure(rig: Rig) -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        replays = _longest_replays(Path(folder))
        for throttle in THROTTLES:
            with rig.tab() as tab:
                table = Table(tab.open(rig.host.url, "html[data-offline-ready]"))
                tab.throttle(throttle)
                jobs = _Jobs(table)
                before = [jobs.new_expert() for _round in range(4)]
                times = [*jobs.flood(), *jobs.long_game(), *jobs.replays(replays)]
                expert = median(before + [jobs.new_expert() for _round in range(3)])
                for what, time in times:
                    yield Row(labelled(f"Longest task, {what}", throttle), time, expert, _TARGET)


class _Jobs:
    def __init__(self, table: Table) -> None:
        self._table, self._page = table, table.page

    def new_expert(self) -> float:
        self._table.go("#/play?w=30&h=16&mines=99&noguess=1")
        self._click(f"#c{self._table.covered()[20]}", "#board[data-status=playing]")
        return self._click("#face", "#board[data-status=ready]")

    def flood(self) -> Iterator[tuple[str, float]]:
        self._table.lay(layout := dealt(_SPARSE))
        zero = next(cell for cell in self._table.covered() if not layout.numbers[cell])
        yield "a flood across 255x255", self._click(f"#c{zero}", "#board[data-status=playing]")

    def long_game(self) -> Iterator[tuple[str, float]]:
        """Of tens of thousands of moves on 255x255."""
        table = self._table
        table.lay(layout := dealt(LARGEST))
        table.dig(next(cell for cell in table.covered() if not layout.mined[cell]))
        table.tab.python(SESSION + _PLAY_ALL_BUT_THE_MIDDLE)
        table.go("#/play?w=9&h=9&mines=10")
        resume = "[data-action=continue]"
        yield "listing a long game", self._go("#/boards", resume)
        yield "restoring it", self._click(resume, "#screens[hidden]")
        self._page.evaluate("document.getElementById('resume').click()")
        table.agree_to_help()
        yield "a hint in it", self._click("#hint", "[data-hint]")
        self._page.evaluate(_CLICK, "[data-action=close-sheet]")
        mine = next(cell for cell in table.covered() if layout.mined[cell])
        yield "losing it", self._click(f"#c{mine}", "#review:not([hidden])")
        yield "Undo", self._click("[data-action=undo]", "#board[data-status=playing]")
        yield "its thumbnail", self._go("#/history", 'canvas[data-game][width="255"]')

    def replays(self, files: list[Path]) -> Iterator[tuple[str, float]]:
        for file in files:
            self._go("#/boards", "#screens input[type=file]")
            pick = partial(self._page.set_input_files, "#screens input[type=file]", file)
            yield f"opening the longest {file.suffix}", self._during(pick, "[data-running]")
        scrub = partial(self._page.evaluate, _SCRUB_TO_THE_END)
        yield "winding it to its end", self._during(scrub, "#replay")

    def _click(self, button: str, until: str) -> float:
        return self._during(partial(self._page.evaluate, _CLICK, button), until)

    def _go(self, address: str, until: str) -> float:
        return self._during(partial(self._table.go, address), until)

    def _during(self, act: Callable[[], object], until: str) -> float:
        """Until that is painted, and all is saved."""
        self._page.evaluate(_SHOWN, "html:not([data-unsaved])")
        self._page.evaluate("new Promise((go) => requestIdleCallback(go, { timeout: 1000 }))")
        self._page.evaluate(_WATCH)
        act()
        self._page.evaluate(_SHOWN, f"html:not([data-unsaved]) {until}")
        return float(self._page.evaluate("longestTask()"))


def _longest_replays(folder: Path) -> list[Path]:
    """A game of 255x255, padded with wasted clicks to the most events that a file may hold."""
    layout = dealt(LARGEST)
    moves = _padded_game(layout)
    evf, rawvf = folder / "longest.evf", folder / "longest.rawvf"
    evf.write_bytes(write_evf(layout, moves))
    cells = layout.mined.translate(bytes.maketrans(b"\0\1", b"0*")).decode()
    rows = (cells[at : at + LARGEST.width] for at in range(0, len(cells), LARGEST.width))
    events = (
        f"{ms / 1000:.3f} {kind} ({x} {y})" for ms, kind, x, y in perform(layout, moves).events
    )
    rawvf.write_text("\n".join(["Width: 255", "Height: 255", "Board:", *rows, *events]))
    return [evf, rawvf]


def _padded_game(layout: Layout) -> list[Move]:
    game, clicks = Game(layout), MOST_EVENTS // 2
    for cell, mined in enumerate(layout.mined):
        for _click in range(0 if mined else 2 + (cell % 5 < 2)):
            if len(game.events) < clicks:
                game.apply(Move(Action.OPEN, cell, 100 * len(game.events)))
    return game.moves

"""The longest that the page goes without answering, in the largest jobs that it can be given."""

from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import TypeAlias

from benchmarks.play import LARGEST
from benchmarks.report import Row
from benchmarks.rig import Rig
from benchmarks.screenshot import SEEDS, screenshot
from benchmarks.table import SESSION, Table, dealt
from game.formats.checks import MOST_EVENTS
from game.formats.evf import write_evf
from game.formats.mouse_writer import perform
from game.rules import Action, Board, Game, Layout, Move

_Times: TypeAlias = Iterator[tuple[str, float]]

_TARGET = 4
_SPARSE = Board(255, 255, 1300)
_SCREENS = "boards", "daily", "learn", "practice", "patterns", "stats", "history", "milestones"
_ON_THE_BOARD = {
    "a lesson": "#/lesson?id=1-2-1",
    "a level": "#/level?id=evil-20",
    "a level of pentagons": "#/level?id=pentagons-6",
    "a puzzle": "#/puzzle",
    "Analyse": "#/analyse",
}
_PICKER = "input[type=file]"

_WATCH = """() => {
  const { port1, port2 } = new MessageChannel();
  let longest = 0, last = performance.now(), finish;
  port1.onmessage = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    finish ? finish(longest) : port2.postMessage(0);
  };
  port2.postMessage(0);
  // What follows the first paint counts too.
  window.longestTask = () =>
    new Promise((resolve) => setTimeout(() => (finish = resolve), 300));
}"""
_CLICK = "(selector) => document.querySelector(selector).click()"
_SHOWN = """(selector) => new Promise((resolve, reject) => {
  const look = () => (document.querySelector(selector) ? resolve() : setTimeout(look, 30));
  setTimeout(reject, 40_000, new Error(`the page never showed ${selector}`));
  look();
})"""
_CHOOSE_LANGUAGE = """(value) => Object.assign(document.getElementById("language"), { value })
  .dispatchEvent(new Event("change", { bubbles: true }))"""
_CATCH_WHAT_IS_HANDED_OVER = """() => {
  const note = () => document.body.toggleAttribute("data-handed-over", true);
  document.body.removeAttribute("data-handed-over");
  navigator.share = async () => note();
  HTMLAnchorElement.prototype.click = note;
}"""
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
_WIN = """
for cell, mined in enumerate(game.layout.mined):
    if not mined and not game.position.is_open(cell):
        session.play(Action.OPEN, cell)
"""


def measure(rig: Rig) -> Iterator[Row]:
    with TemporaryDirectory() as folder, rig.tab() as tab:
        jobs = Jobs(Table(tab.open(rig.host.url, "html[data-offline-ready]")), rig.host.url)
        experts = [jobs.new_expert() for _round in range(4)]
        times = [
            *jobs.first_openings(),
            *jobs.shapes(),
            *jobs.language(),
            *jobs.picture(Path(folder)),
            *jobs.flood(),
            *jobs.long_game(),
            *jobs.long_win(),
            *jobs.replays(Path(folder)),
        ]
        experts += (jobs.new_expert() for _round in range(3))
    for what, time in times:
        yield Row(f"Longest task, {what}", time, median(experts), _TARGET)


class Jobs:
    def __init__(self, table: Table, url: str) -> None:
        self._table, self._page, self._url = table, table.page, url

    def new_expert(self) -> float:
        self._table.go("#/play?w=30&h=16&mines=99&noguess=1")
        self._click(f"#c{self._table.covered()[20]}", "#board[data-status=playing]")
        return self._click("#face", "#board[data-status=ready]")

    def first_openings(self) -> _Times:
        for name in _SCREENS:
            self._relaunch()
            yield f"opening #/{name}", self._go(f"#/{name}", "#screens:not([hidden])")
        for what, address in _ON_THE_BOARD.items():
            self._relaunch()
            yield f"opening {what}", self._go(address, "#game[data-guest]")

    def shapes(self) -> _Times:
        for what, board in {
            "the first hexagons": "w=21&h=31&mines=133&shape=hex",
            "50x50 triangles in a heart": "w=50&h=50&mines=20&shape=triangle&outline=heart",
        }.items():
            self._relaunch()
            yield what, self._go(f"#/play?{board}&noguess=no&seed=1", "#board [data-form]")
        dig = f"#c{self._table.covered()[0]}"
        yield "a flood across them", self._click(dig, "#board:not([data-status=ready])")
        self._table.go("#/play?w=30&h=16&mines=99")

    def language(self) -> _Times:
        self._relaunch()
        yield "opening #/settings", self._go("#/settings", "#language")
        choose = partial(self._page.evaluate, _CHOOSE_LANGUAGE)
        yield "changing language", self._during(partial(choose, "de"), "body:lang(de)")
        choose("en")

    def picture(self, folder: Path) -> _Times:
        (file := folder / "phone.png").write_bytes(screenshot(SEEDS[0]))
        self._relaunch()
        self._go("#/analyse", f"#analyse-tools {_PICKER}")
        yield "reading a screenshot", self._pick(file, ".picture-result:not([hidden])")

    def flood(self) -> _Times:
        self._relaunch()
        layout = dealt(_SPARSE)
        yield "laying 255x255", self._during(partial(self._table.lay, layout), "#board")
        zero = next(cell for cell in self._table.covered() if not layout.numbers[cell])
        yield "a flood across it", self._click(f"#c{zero}", "#board[data-status=playing]")

    def long_game(self) -> _Times:
        table, layout = self._table, self._play_long(seed=0)
        table.go("#/play?w=9&h=9&mines=10")
        resume = "[data-action=continue]"
        yield "listing a long game", self._go("#/boards", resume)
        yield "restoring it", self._click(resume, "#screens[hidden]")
        self._page.evaluate(_CLICK, "#resume")
        table.agree_to_help()
        yield "a hint in it", self._click("#hint", "[data-hint]")
        self._page.evaluate(_CLICK, "[data-action=close-sheet]")
        mine = next(cell for cell in table.covered() if layout.mined[cell])
        yield "losing it", self._click(f"#c{mine}", "#review:not([hidden])")
        yield "Undo", self._click("[data-action=undo]", "#board[data-status=playing]")
        yield "its thumbnail", self._go("#/history", 'canvas[data-game][width="255"]')

    def long_win(self) -> _Times:
        self._play_long(seed=1)
        self._table.tab.python(_WIN)
        self._page.evaluate(_SHOWN, "#review:not([hidden])")
        yield "sharing a long win", self._hand_over("#share")

    def replays(self, folder: Path) -> _Times:
        self._relaunch()
        for what, file in _replays(folder).items():
            self._go("#/boards", f"#screens {_PICKER}")
            yield f"opening {what}", self._pick(file, "#screens[hidden]")
        scrub = partial(self._page.evaluate, _SCRUB_TO_THE_END)
        yield "winding it to its end", self._during(scrub, "#replay")
        self._page.evaluate(_CLICK, "#game [data-action=export]")
        self._page.evaluate(_SHOWN, "#export[open]")
        yield "exporting it", self._hand_over("[data-action=write][value=evf]")

    def _relaunch(self) -> None:
        """Start again with nothing loaded, and let the rehearsal pass."""
        self._page.goto("about:blank")
        self._table.tab.open(self._url)
        self._page.wait_for_timeout(400)

    def _play_long(self, seed: int) -> Layout:
        """Make tens of thousands of moves on 255x255."""
        table = self._table
        table.lay(layout := dealt(LARGEST, seed))
        table.dig(next(cell for cell in table.covered() if not layout.mined[cell]))
        table.tab.python(SESSION + _PLAY_ALL_BUT_THE_MIDDLE)
        return layout

    def _hand_over(self, button: str) -> float:
        self._page.evaluate(_CATCH_WHAT_IS_HANDED_OVER)
        return self._click(button, "[data-handed-over]")

    def _pick(self, file: Path, until: str) -> float:
        return self._during(partial(self._page.set_input_files, _PICKER, file), until)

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


def _replays(folder: Path) -> dict[str, Path]:
    """The longest are of 255x255, padded with wasted clicks to the most events allowed."""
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
    # This name is in an unknown code page, so charset-normalizer has to load.
    # The tests have no annotations, so a plain import would fail the type check.
    named = folder / "named.avf"
    named.write_bytes(import_module("tests.formats.makers").avf(player="José".encode("cp1252")))
    return {"a replay by José": named, "the longest .evf": evf, "the longest .rawvf": rawvf}


def _padded_game(layout: Layout) -> list[Move]:
    game, clicks = Game(layout), MOST_EVENTS // 2
    for cell, mined in enumerate(layout.mined):
        for _click in range(0 if mined else 2 + (cell % 5 < 2)):
            if len(game.events) < clicks:
                game.apply(Move(Action.OPEN, cell, 100 * len(game.events)))
    return game.moves

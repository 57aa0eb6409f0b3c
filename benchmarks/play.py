"""From a finger to the painted frame."""

from collections.abc import Callable, Iterator
from functools import partial
from statistics import quantiles

from benchmarks.baselines import static_page
from benchmarks.report import Row, interleaved
from benchmarks.rig import THROTTLES, Rig, Tab, labelled
from benchmarks.table import SESSION, Table, dealt
from game.rules import EXPERT, Board, Layout
from tools.host import Host

LARGE, LARGEST = Board(100, 100, 2000), Board(255, 255, 13_005)
_ROUNDS = 3
_TAPS = 21

_PLAIN_JAVASCRIPT = """() => {
  const swallow = (event) => event.stopPropagation();
  const open = (event) => {
    swallow(event);
    const cell = event.target.closest(".cell");
    cell.dataset.state = "open";
    cell.lastChild.textContent = "1";
  };
  const once = { capture: true, once: true };
  document.addEventListener("pointerdown", swallow, once);
  document.addEventListener("pointerup", open, once);
}"""
_FLING = """async () => {
  const scroller = document.getElementById("scroller");
  const frame = () => new Promise(requestAnimationFrame);
  const bounce = (at, room) => room && room - Math.abs((at % (2 * room)) - room);
  const gaps = [];
  const across = scroller.scrollWidth - scroller.clientWidth;
  const down = scroller.scrollHeight - scroller.clientHeight;
  for (let step = 0, last = await frame(); step < 90; step++) {
    scroller.scrollTo(bounce(step * 24, across), bounce(step * 32, down));
    const now = await frame();
    gaps.push(now - last);
    last = now;
  }
  return gaps;
}"""
_AT_THE_SAME_SIZE = """
  #board { --cell: 35px !important; width: 560px !important; height: 1050px !important }
"""
_SAVED = """(cell) => new Promise((resolve) => {
  const root = document.documentElement, began = performance.now();
  const watcher = new MutationObserver(() => {
    if ("unsaved" in root.dataset) return;
    watcher.disconnect();
    resolve(performance.now() - began);
  });
  watcher.observe(root, { attributeFilter: ["data-unsaved"] });
  document.getElementById(`c${cell}`).click();
})"""
_PLAY_THE_EDGES = """
from game.rules import Action, Move
for cell, mined in enumerate(session.setup.layout.mined):
    if max(abs(each - 50) for each in session.game.grid.xy(cell)) > 12:
        session.game.apply(Move(Action.FLAG if mined else Action.OPEN, cell, 0))
session.game.apply(Move(Action.CHORD, session.game.grid.size // 2 + 50, 0))
session.amend(session.setup)
session.replaced.emit()
"""


def measure(rig: Rig) -> Iterator[Row]:
    for throttle in THROTTLES:
        with rig.tab() as tab:
            table = Table(tab.open(rig.host.url, "html[data-offline-ready]"))
            tab.throttle(throttle)
            for rows in (_one_cell(table), _whole_board(table), _saving(table), _fling(rig, table)):
                yield from (row._replace(what=labelled(row.what, throttle)) for row in rows)


def _name(board: Board) -> str:
    return "Expert" if board == EXPERT else f"{board.width}x{board.height}"


def _numbers(table: Table, layout: Layout) -> list[int]:
    return [cell for cell in table.covered() if 0 < layout.numbers[cell] <= 8]


def _one_cell(table: Table) -> Iterator[Row]:
    def ours(cells: list[int]) -> float:
        return table.dig(cells.pop())

    def plain(cells: list[int]) -> float:
        table.page.evaluate(_PLAIN_JAVASCRIPT)
        return ours(cells)

    for board in (EXPERT, LARGE, LARGEST):
        table.lay(layout := dealt(board))
        cells = _numbers(table, layout)
        ours(cells)
        times = interleaved({"ours": partial(ours, cells), "plain": partial(plain, cells)}, _TAPS)
        yield Row(f"Tap to frame, one cell, {_name(board)}", times["ours"], times["plain"], 1.25)


def _whole_board(table: Table) -> Iterator[Row]:
    def new_game(board: Board) -> float:
        table.go(f"#/play?w={board.width}&h={board.height}&mines={board.mines}&noguess=0")
        table.dig(table.covered()[0])
        return table.tap("#face", "#board[data-status=ready]")

    def opening(board: Board) -> float:
        table.lay(Layout.from_mines(board.grid(), [0]))
        return table.dig(table.covered()[-1])

    def loss(board: Board) -> float:
        table.lay(layout := dealt(board))
        table.dig(_numbers(table, layout)[0])
        return table.dig(next(cell for cell in table.covered() if layout.mined[cell]))

    events: dict[str, Callable[[Board], float]] = {
        "New game": new_game,
        "Whole-board opening": opening,
        "Loss": loss,
    }
    for what, event in events.items():
        times = interleaved(
            {each: partial(event, each) for each in (EXPERT, LARGE, LARGEST)}, _ROUNDS
        )
        for board in (LARGE, LARGEST):
            yield Row(f"{what}, {_name(board)} against Expert", times[board], times[EXPERT], 2)


def _saving(table: Table) -> Iterator[Row]:
    layout = dealt(LARGE)

    def move(*, late: bool) -> float:
        table.lay(layout)
        cells = _numbers(table, layout)
        table.dig(cells[0])
        if late:
            table.tab.python(SESSION + _PLAY_THE_EDGES)
        table.dig((cells := _numbers(table, layout))[0])
        table.tab.wait_for("html:not([data-unsaved])")
        return sum(float(table.page.evaluate(_SAVED, cell)) for cell in cells[1:9]) / 8

    times = interleaved({late: partial(move, late=late) for late in (True, False)}, 3)
    yield Row("A move and its save, 9,400 moves into 100x100", times[True], times[False], 1.5)


def _fling(rig: Rig, table: Table) -> Iterator[Row]:
    def slow_frame(tab: Tab) -> float:
        tab.page.bring_to_front()
        return float(quantiles(tab.page.evaluate(_FLING), n=20)[-1])

    table.lay(layout := dealt(LARGE))
    table.dig(_numbers(table, layout)[0])
    table.tab.python(SESSION + _PLAY_THE_EDGES)
    with Host(static_page(rig, "#/play?w=30&h=16&mines=99")) as host:
        static = Tab(table.page.context.new_page(), table.tab.rate).open(host.url)
        static.page.add_style_tag(content=_AT_THE_SAME_SIZE)
        tabs = {"ours": table.tab, "static": static}
        times = interleaved({name: partial(slow_frame, tab) for name, tab in tabs.items()}, 3)
    yield Row(
        "Slow frames (95th percentile) of a fling, 100x100", times["ours"], times["static"], 1.5
    )

"""Times a tap on the largest level of each shape, beside a tap on Expert."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import median

from benchmarks.report import Row
from benchmarks.rig import Rig
from benchmarks.table import Table, dealt
from game.geometry import SQUARE, TILINGS
from game.rules import Board
from game.rules.bitmap import to_token

_ROUNDS, _TAPS = 3, 7


def measure(rig: Rig) -> Iterator[Row]:
    times: defaultdict[str, list[float]] = defaultdict(list)
    with rig.tab() as tab:
        table = Table(tab.open(rig.host.url, "html[data-offline-ready]"))
        # The shapes take turns, so that a busy moment on the machine falls on all of them.
        for seed in range(_ROUNDS):
            for shape, tiling in TILINGS.items():
                times[shape] += _taps(table, Board(*tiling.levels[-1], shape), seed)
    squares = median(times.pop(SQUARE))
    for shape, taps in times.items():
        yield Row(f"Tap to frame, Expert, {shape} against squares", median(taps), squares, 1.25)


def _taps(table: Table, board: Board, seed: int) -> list[float]:
    layout = dealt(board, seed)
    table.go(
        f"#/play?w={board.width}&h={board.height}&shape={board.shape}&layout={to_token(layout)}"
    )
    first, *numbers = (c for c in table.covered() if layout.numbers[c] and not layout.mined[c])
    table.dig(first)
    return [table.dig(cell) for cell in numbers[:_TAPS]]

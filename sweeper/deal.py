"""`sweeper deal`: prints boards, one JSON object a line."""

import argparse
import json
from random import Random

from game.formats.board_text import read_board, whole_number
from game.geometry import SQUARE, TILINGS
from game.geometry.outlines import OUTLINES
from game.modes import CLASSIC, NO_GUESS, Mode
from game.modes.graded import GRADED
from game.rules import Board, Grid, Layout
from game.rules.metrics import work
from game.steps import finish
from sweeper.arguments import count, whole
from sweeper.errors import CommandError


def add_command(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    command = commands.add_parser("deal", help="print boards, one JSON object a line")
    add = command.add_argument
    add("--size", required=True, metavar="WxH", help="width and height, such as 30x16")
    add("--mines", required=True, metavar="N", help="a number, or a share such as 20%%")
    add("--shape", type=str.lower, choices=TILINGS, default=SQUARE, help="default: %(default)s")
    add("--outline", type=str.lower, choices=OUTLINES, help="default: the whole rectangle")
    add("--no-guess", action="store_true", help="only boards that logic alone can clear")
    add("--grade", type=str.lower, choices=GRADED, help="no-guess boards of this grade")
    add("--start", metavar="X,Y", help="the first tap, from 0,0 at top left; default: the centre")
    add("--seed", type=whole, metavar="N", help="the same seed deals the same boards")
    add("--count", type=count, default=1, metavar="K", help="default: %(default)s")
    command.set_defaults(run=_deal)


def _deal(options: argparse.Namespace) -> None:
    board = _board(options)
    start = _start(board.grid(), options.start)
    mode, rng = _mode(options), Random(options.seed)
    for _ in range(options.count):
        layout = finish(mode.deal(board, start, rng))
        print(json.dumps(described(layout, start, mode)), flush=True)


def _mode(options: argparse.Namespace) -> Mode:
    if options.grade:
        return GRADED[options.grade]
    return NO_GUESS if options.no_guess else CLASSIC


def described(layout: Layout, start: int, mode: Mode) -> dict[str, object]:
    return {
        "width": layout.grid.width,
        "height": layout.grid.height,
        "mines": layout.board.mines,
        "start": layout.grid.xy(start),
        "mine_positions": [layout.grid.xy(cell) for cell in layout.mines],
        "bbbv": work(layout).bbbv,
        "no_guess": mode.no_guess,
        **({"grade": mode.id} if mode.id in GRADED else {}),
        **_geometry(layout.grid),
    }


def _geometry(grid: Grid) -> dict[str, object]:
    """What another program needs, to play a board that is not a whole rectangle of squares."""
    keys: dict[str, object] = {}
    if grid.tiling.id != SQUARE:
        neighbours = [list(map(grid.xy, grid.neighbours(cell))) for cell in range(grid.size)]
        keys |= {"shape": grid.tiling.id, "neighbours": neighbours}
    if grid.outline:
        keys |= {"outline": grid.outline, "holes": list(map(grid.xy, sorted(grid.holes)))}
    return keys


def _board(options: argparse.Namespace) -> Board:
    size = options.size
    width, by, height = size.lower().replace("×", "x").partition("x")
    if not by:
        raise CommandError(f"--size takes a width and a height, such as 30x16, not {size!r}")
    return read_board(width, height, options.mines, options.shape, options.outline or "")


def _start(grid: Grid, text: str | None) -> int:
    if text is None:
        return _middle(grid)
    across, _, down = text.partition(",")
    x, y = whole_number(across), whole_number(down)
    if x is None or y is None or not grid.contains(x, y):
        last = f"{grid.width - 1},{grid.height - 1}"
        raise CommandError(f"--start takes a cell from 0,0 to {last}, not {text!r}")
    if grid.cell(x, y) in grid.holes:
        inside = "{},{}".format(*grid.xy(_middle(grid)))
        raise CommandError(f"--start {x},{y} is not in the {grid.outline}; try {inside}")
    return grid.cell(x, y)


def _middle(grid: Grid) -> int:
    """The centre, or the nearest cell to it if the centre is a hole."""
    centre = grid.cell(grid.width // 2, grid.height // 2)
    if centre not in grid.holes:
        return centre
    cells = (cell for cell in range(grid.size) if cell not in grid.holes)
    return min(cells, key=lambda cell: grid.distance(centre, cell))

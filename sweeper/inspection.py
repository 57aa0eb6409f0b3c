"""`sweeper inspect FILE`: what a file holds, as one JSON object."""

import argparse
import json
from collections.abc import Callable
from pathlib import Path

from game.formats.decoding import decode_text
from game.formats.mine import read_position
from game.rules import Layout
from game.rules.metrics import work
from game.solver.probability import probabilities
from game.solver.steps import finish
from sweeper.errors import CommandError

_LARGEST_FILE = 32 * 2**20


def add_command(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    command = commands.add_parser("inspect", help="describe a .mine position as JSON")
    command.add_argument("file", type=Path, metavar="FILE")
    command.set_defaults(run=lambda options: print(json.dumps(describe(options.file))))


def describe(path: Path) -> dict[str, object]:
    reader = _READERS.get(path.suffix.lower())
    if reader is None:
        raise CommandError(f"{path}: unknown kind of file; expected {', '.join(_READERS)}")
    with path.open("rb") as file:
        data = file.read(_LARGEST_FILE + 1)
    if len(data) > _LARGEST_FILE:
        raise CommandError(f"{path}: larger than {_LARGEST_FILE // 2**20} MB")
    return reader(data)


def _describe_position(data: bytes) -> dict[str, object]:
    position, layout = read_position(decode_text(data))
    grid, odds = position.grid, finish(probabilities(position))
    rows = [odds.chances[at : at + grid.width] for at in range(0, grid.size, grid.width)]
    return {
        "width": grid.width,
        "height": grid.height,
        "mines": position.mines,
        **(_describe_layout(layout) if layout else {}),
        "probabilities": rows,
        "exact": odds.exact,
    }


def _describe_layout(layout: Layout) -> dict[str, object]:
    measured = work(layout)
    return {
        "mine_positions": [layout.grid.xy(cell) for cell in layout.mines],
        "bbbv": measured.bbbv,
        "openings": measured.openings,
    }


_READERS: dict[str, Callable[[bytes], dict[str, object]]] = {".mine": _describe_position}

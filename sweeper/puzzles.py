"""`sweeper puzzles`: prints puzzles of all ratings, one JSON object a line."""

import argparse
import json
from random import Random

from game.features.learn.puzzles.generator import assortment
from game.features.learn.puzzles.puzzle import Puzzle
from game.formats.mine import write_position
from sweeper.arguments import count, whole


def add_command(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    command = commands.add_parser("puzzles", help="print puzzles, one JSON object a line")
    add = command.add_argument
    add("--count", type=count, default=1, metavar="K", help="default: %(default)s")
    add("--seed", type=whole, metavar="N", help="the same seed gives the same puzzles")
    command.set_defaults(run=_print)


def _print(options: argparse.Namespace) -> None:
    for _, puzzle in zip(range(options.count), assortment(Random(options.seed)), strict=False):
        print(json.dumps(_described(puzzle)), flush=True)


def _described(puzzle: Puzzle) -> dict[str, object]:
    return {
        "id": puzzle.id,
        "position": write_position(puzzle.position),
        "safe": [puzzle.position.grid.xy(cell) for cell in puzzle.safe],
        "pattern": puzzle.pattern,
        "rating": puzzle.rating,
    }

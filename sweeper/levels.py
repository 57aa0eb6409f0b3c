"""`sweeper levels`: prints the path's whole boards in order, one JSON object a line."""

import argparse
import json

from game.features.learn.path.levels import LEVELS
from game.modes import NO_GUESS
from game.modes.graded import GRADED
from game.solver.dealing.grading import grade_of
from game.steps import finish
from sweeper.deal import described


def add_command(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    command = commands.add_parser("levels", help="print the path's levels, one JSON object a line")
    command.set_defaults(run=_print)


def _print(_options: argparse.Namespace) -> None:
    for level in LEVELS.values():
        grade = finish(grade_of(level.layout, level.start))
        board = described(level.layout, level.start, GRADED[grade] if grade else NO_GUESS)
        print(json.dumps({"id": level.id, "chapter": level.chapter, **board}), flush=True)

"""Prints a chapter's lines for `level_data.py`, and each level's measures on standard error.

Run it as `python -m tools.levels CHAPTER...`. Levels that have been released never change.
"""

import argparse
import sys

from tools.levels.briefs import PLANS, SHAPE_PLANS, briefs
from tools.levels.measures import Trial
from tools.levels.player import layout_of
from tools.levels.search import choose


def line_of(trial: Trial) -> str:
    board = trial.brief.board
    digits = "".join(map(str, layout_of(board.grid(), trial.mines).mined))
    figures = f"{board.width} {board.height} {trial.brief.start} {trial.par_seconds()}"
    if not board.plain:
        shape_and_outline = f"{board.shape} {board.outline}".strip()
        return f"{shape_and_outline}: {figures} {int(digits, 2):x}"
    return f"{figures} {int(digits, 2):x} {' '.join(trial.idea())}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("chapters", nargs="+", choices=[*PLANS, *SHAPE_PLANS])
    for chapter in parser.parse_args().chapters:
        print(f'    "{chapter}": (')
        for brief in briefs(chapter):
            trial, tried = choose(brief)
            print(f'        "{line_of(trial)}",', flush=True)
            needs = [stall.safe_left for stall in trial.needs]
            print(
                f"{brief.id}: best of {tried}, opens {trial.player.opening} cells,",
                f"needs its idea with {needs} safe cells left",
                file=sys.stderr,
            )
        print("    ),")


if __name__ == "__main__":
    main()

"""How often following the hints wins classic Expert, opened at (3,3)."""

import argparse
from math import sqrt
from multiprocessing import Pool
from random import Random

from game.rules import EXPERT, Action, Game, Move, Status
from game.solver.effort import Effort
from game.solver.guessing import safest_cell
from game.solver.knowledge import SAFE, Knowledge, find_all
from game.solver.probability import odds_from
from game.solver.steps import finish


def next_cells(game: Game, near: int) -> list[int]:
    """Cells that are proven safe, or else the guess that a hint would name."""
    known = Knowledge(game.position, Effort())
    finish(known.start())
    if safe := list(find_all(known.states, SAFE)):
        return safe
    odds = finish(odds_from(known))
    safe = [cell for cell, chance in enumerate(odds.chances) if chance == 0]
    return safe or [finish(safest_cell(game.position, odds, near, known.effort))]


def wins(seed: int) -> bool:
    game = Game(EXPERT, Random(seed))
    cells = [game.grid.cell(3, 3)]
    while True:
        for cell in cells:
            game.apply(Move(Action.OPEN, cell))
        if game.over:
            return game.status is Status.WON
        cells = next_cells(game, near=cells[-1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000, help="default: %(default)s")
    games = parser.parse_args().games
    if games < 1:
        parser.error("--games must be at least 1")
    with Pool(2) as pool:
        rate = sum(pool.imap_unordered(wins, range(games), chunksize=25)) / games
    margin = 1.96 * sqrt(rate * (1 - rate) / games)
    print(f"Expert won by hints: {rate:.1%} ± {margin:.1%} (95%) of {games:,} games")


if __name__ == "__main__":
    main()

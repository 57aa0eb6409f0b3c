"""Wins Hard and Evil Expert games by their hints, and has every proof checked by brute force.

After a hint that reads one number, all that single numbers free is opened at once, so the time goes
to the hints that matter. In half of the games the player flags the mines of each proof.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from random import Random

from game.rules import EXPERT, Action, Board, Game, Move, Position
from game.rules.position import FLAG
from game.solver.dealing.graded import deal_graded
from game.solver.effort import Effort
from game.solver.hints import Hint, find_hint
from game.solver.knowledge import SAFE, Knowledge, find_all
from game.solver.proofs.patterns import Pattern
from game.steps import finish
from tests.solver.proofs.proof_checker import FlawError, check_proof

_REPORT_EVERY = 100


def hints_of_game(board: Board, seed: int) -> Iterator[tuple[Position, Hint]]:
    """Each hint with its position, until the game is won or a hint is a guess."""
    rng, grade, flagging = Random(seed), ("hard", "evil")[seed % 2], seed % 4 > 1
    cell = rng.randrange(board.cells)
    game = Game(finish(deal_graded(board, cell, rng, grade)))
    game.apply(Move(Action.OPEN, cell))
    while not game.over:
        hint = finish(find_hint(game.position, cell, to_open=True))
        yield game.position.copy(), hint
        if hint.proof is None:
            return
        for at, mined in hint.proof.settled.items():
            if flagging or not mined:
                game.apply(Move(Action.FLAG if mined else Action.OPEN, at))
        if hint.proof.pattern is Pattern.ALL_SAFE:
            known = Knowledge(game.position, Effort())
            finish(known.start())
            for at in find_all(known.states, SAFE):
                game.apply(Move(Action.OPEN, at))
        cell = hint.cell


class Tally:
    def __init__(self) -> None:
        self.patterns: Counter[str] = Counter()
        self.lengths: Counter[int] = Counter()
        self.flaws: Counter[str] = Counter()

    def add(self, position: Position, hint: Hint) -> str | None:
        """What is wrong with this hint, if anything. Every flag is from a checked proof."""
        try:
            if (proof := hint.proof) is None:
                raise FlawError("it is a guess")
            self.patterns[proof.pattern or "none"] += 1
            self.lengths[len(proof.steps) - proof.obvious] += 1
            check_proof(position, proof, list(find_all(position.cells, FLAG)))
        except FlawError as flaw:
            self.flaws[str(flaw)] += 1
            return str(flaw)
        return None

    def __str__(self) -> str:
        long = sum(times for steps, times in self.lengths.items() if steps > 12)
        return (
            f"{self.patterns.total():,} hints, {self.flaws.total()} flawed; "
            f"{long} over 12 steps, the longest {max(self.lengths)}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=0, help="the first game's; default: 0")
    options = parser.parse_args()
    if options.games < 1:
        parser.error("--games must be at least 1")
    tally = Tally()
    for played, seed in enumerate(range(options.seed, options.seed + options.games), 1):
        for position, hint in hints_of_game(EXPERT, seed):
            if flaw := tally.add(position, hint):
                print(f"Seed {seed}, cell {position.grid.xy(hint.cell)}: {flaw}", flush=True)
        if played % _REPORT_EVERY == 0 or played == options.games:
            print(f"{played:,} games: {tally}", flush=True)
    for pattern in Pattern:
        print(f"{pattern:<20}{tally.patterns[pattern]:>8,}")
    raise SystemExit(bool(tally.flaws))


if __name__ == "__main__":
    main()

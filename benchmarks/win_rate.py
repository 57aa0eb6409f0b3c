"""How often following the hints wins classic Expert, opened at (3,3), against "safest first".

Every guess is the Hint button's own. Proven cells are opened in bulk, not a hint at a time:
in whatever order they are opened, the player gets stuck in the same position. The two guessers
share a game for as long as they agree.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Sequence
from copy import copy
from math import sqrt
from random import Random

from benchmarks.safest_first import safest_cell
from game.rules import EXPERT, Layout, Position
from game.rules.layout import random_layout
from game.rules.position import HIDDEN
from game.solver.dealing.bitboard import Bitboard
from game.solver.dealing.playthrough import Playthrough
from game.solver.effort import Effort
from game.solver.guessing.best_guess import best_guess
from game.solver.probability import Odds, probabilities
from game.steps import finish

Guesser = Callable[[Position, Odds, int], int]

START = EXPERT.grid().cell(3, 3)
_REPORT_EVERY = 250


def by_hint(position: Position, odds: Odds, near: int) -> int:
    return finish(best_guess(position, odds, near, Effort())).cell


def safest_first(position: Position, odds: Odds, near: int) -> int:
    return finish(safest_cell(position, odds, near, Effort()))


def play_on(layout: Layout, play: Playthrough, cell: int) -> tuple[Position, Odds] | None:
    """Open this cell and all that is then proven safe. Return where play sticks, if it does."""
    bits = play.bits
    proven = bits.only(cell)
    while True:
        while proven:
            play.settle(proven)
            finish(play.follow_single_clues())
            proven = play.proved_by_pairs()
        if not play.hidden_safe:
            return None
        shown = zip(layout.numbers, bits.unpack(play.opened), strict=True)
        looks = bytes([number if is_open else HIDDEN for number, is_open in shown])
        position = Position(layout.grid, layout.board.mines, looks)
        odds = finish(probabilities(position))
        if not (proven := bits.pack(bytes([chance == 0 for chance in odds.chances]))):
            return position, odds


def winners(
    layout: Layout, play: Playthrough, cell: int, guessers: Sequence[Guesser]
) -> set[Guesser]:
    """Find the guessers that go on to win after opening this cell."""
    if layout.mined[cell]:
        return set()
    if not (stuck := play_on(layout, play, cell)):
        return set(guessers)
    choices: dict[int, list[Guesser]] = {}
    for guesser in guessers:
        choices.setdefault(guesser(*stuck, cell), []).append(guesser)
    return set().union(*(winners(layout, copy(play), at, same) for at, same in choices.items()))


def winners_of(layout: Layout, start: int, guessers: Sequence[Guesser]) -> set[Guesser]:
    bits = Bitboard(layout.grid)
    return winners(layout, Playthrough(bits, bits.pack(layout.mined), start), start, guessers)


def summary(outcomes: Counter[tuple[bool, bool]]) -> str:
    """`outcomes` counts the games by whether Hint won, and whether safest first did."""
    games = outcomes.total()
    gained, lost, both = outcomes[True, False], outcomes[False, True], outcomes[True, True]
    rate, gain = (both + gained) / games, (gained - lost) / games
    margin = 1.96 * sqrt(rate * (1 - rate) / games)
    gain_margin = 1.96 * sqrt(((gained + lost) / games - gain**2) / games)
    return (
        f"Expert won by hints: {rate:.2%} ± {margin:.2%} (95%) of {games:,} games; "
        f"safest first: {(both + lost) / games:.2%}; gain: {gain:+.2%} ± {gain_margin:.2%}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=0, help="the first game's; default: 0")
    options = parser.parse_args()
    if options.games < 1:
        parser.error("--games must be at least 1")
    outcomes: Counter[tuple[bool, bool]] = Counter()
    for played in range(1, options.games + 1):
        layout = random_layout(EXPERT, START, Random(options.seed + played - 1))
        won = winners_of(layout, START, [by_hint, safest_first])
        outcomes[by_hint in won, safest_first in won] += 1
        if played % _REPORT_EVERY == 0 or played == options.games:
            print(summary(outcomes), flush=True)


if __name__ == "__main__":
    main()

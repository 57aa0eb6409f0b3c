"""Times the review of a long game in the page."""

from collections.abc import Iterator
from functools import partial
from random import Random
from statistics import median
from typing import NamedTuple

from benchmarks.report import Row
from benchmarks.rig import Rig
from benchmarks.solver import STEP_MS, Probes
from game.rules import Action, Board, Game, Layout, Move
from game.rules.bitmap import to_token
from game.rules.board import at_density
from game.solver import deal
from game.solver.effort import Effort
from game.solver.knowledge import SAFE, UNKNOWN, Knowledge, find_all
from game.steps import finish

_MOVES = 1000


class Style(NamedTuple):
    pairs: bool = False
    """Whether two numbers will do as well as one. Three digs in ten then rest on a pattern."""
    guess_every: int | None = None


STYLES = {
    "single numbers": Style(),
    "patterns": Style(pairs=True),
    "a guess in 20": Style(guess_every=20),
}


def measure(rig: Rig) -> Iterator[Row]:
    with rig.tab() as tab:
        probes = Probes(tab.open(rig.host.url))
        for what, style in STYLES.items():
            layout, dug = long_game(at_density(255, 255, 20), _MOVES, style)
            game = f"{tuple(layout.board)}, {to_token(layout)!r}, {dug}"
            took = median(probes(f"duration(reviewing({game}))") for _round in range(3))
            yield Row(f"Review of {_MOVES:,} moves on 255x255, {what}", took)
            longest = probes(f"longest_step(reviewing({game}))")
            yield Row("Its longest step", longest, target=STEP_MS)
            yield Row("With every proof, for the coach", probes(f"duration(coaching({game}))"))


def long_game(board: Board, moves: int, style: Style) -> tuple[Layout, list[int]]:
    """A no-guess board, and the digs of a player who sets no flags.

    Each is the nearest cell that the player can prove safe, or, for a guess, cannot.
    """
    dug = [board.grid().cell(board.width // 2, board.height // 2)]
    layout = deal(board, dug[0], Random(0))
    game = Game(layout)
    game.apply(Move(Action.OPEN, dug[0]))
    while len(dug) < moves and not game.over:
        known = Knowledge(game.position, Effort())
        finish(known.start())
        guessing = style.guess_every and len(dug) % style.guess_every == 0
        if style.pairs or guessing or SAFE not in known.states:
            finish(known.follow_overlaps())
        cells = find_all(known.states, UNKNOWN if guessing else SAFE)
        lucky = (cell for cell in cells if not layout.mined[cell])
        dug.append(min(lucky, key=partial(game.grid.distance, dug[-1])))
        game.apply(Move(Action.OPEN, dug[-1]))
    return layout, dug

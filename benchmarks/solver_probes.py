"""The half of the solver suite that runs on the game's own interpreter, in the page."""

import gc
from collections.abc import Callable
from itertools import accumulate, islice, pairwise
from random import Random
from time import perf_counter

from game.features.analyse.answer import analyse
from game.rules import Action, Board, Layout, Move, Position, random_layout
from game.rules.bitmap import from_token
from game.rules.partial import PartialPosition
from game.rules.record import GameRecord
from game.rules.tiled_grid import TiledGrid
from game.solver.dealing.graded import deal_graded
from game.solver.dealing.no_guess import deal_no_guess
from game.solver.dealing.tiled_bitboard import TiledBitboard
from game.solver.hints import find_hint
from game.solver.probability import probabilities
from game.solver.review.decisions import review
from game.solver.review.overview import skim
from game.solver.review.verdict import judge
from game.steps import Steps, finish

Sides = tuple[int, int, int] | tuple[int, int, int, str, str]
"""Width, height and mines, and perhaps a shape and an outline."""


def dealing(sides: Sides, seed: int, grade: str = "") -> Steps[Layout]:
    """Deal from a random first tap, as sgt-mines does."""
    board, rng = Board(*sides), Random(seed)
    while (start := rng.randrange(board.size)) in board.grid().holes:
        pass
    return deal_graded(board, start, rng, grade) if grade else deal_no_guess(board, start, rng)


def tabling(sides: Sides) -> Steps[object]:
    """Build a shaped board's tables afresh: those for playing, then those for dealing."""
    board = Board(*sides)
    grid = TiledGrid(board.width, board.height, board.shape, board.outline)
    grid.count_around(bytes(grid.size))
    yield 0.5
    return TiledBitboard(grid)


def analysing(sides: Sides, cells: bytes) -> Steps[object]:
    return analyse(PartialPosition.of(_position(sides, cells)))


def counting(sides: Sides, cells: bytes) -> Steps[object]:
    return probabilities(_position(sides, cells))


def hinting(sides: Sides, cells: bytes) -> Steps[object]:
    return find_hint(_position(sides, cells), near=len(cells) // 2, to_open=True)


def judging(sides: Sides, cells: bytes, opened: int) -> Steps[object]:
    return judge(_position(sides, cells), [opened])


def review_of_guesses(sides: Sides, guesses: int) -> Callable[[], Steps[object]]:
    """The review of a game of lucky taps all over the board, and then an unlucky one."""
    rng = Random(0)
    layout = random_layout(Board(*sides), 0, rng)
    safe = [cell for cell, mined in enumerate(layout.mined) if not mined]
    taps = [0, *rng.sample(safe, guesses), rng.choice(layout.mines)]
    return lambda: review(GameRecord(layout, [Move(Action.OPEN, cell) for cell in taps]))


def reviewing(sides: Sides, token: str, dug: list[int]) -> Callable[[], Steps[object]]:
    """All that a replay works out before it shows its review."""
    record = _digs(sides, token, dug)
    return lambda: skim(record, pauses=3)


def coaching(sides: Sides, token: str, dug: list[int]) -> Callable[[], Steps[object]]:
    record = _digs(sides, token, dug)
    return lambda: review(record)


def _digs(sides: Sides, token: str, dug: list[int]) -> GameRecord:
    layout = from_token(Board(*sides).grid(), token)
    times = accumulate(Random(0).choices(range(100, 3000), k=len(dug)))
    return GameRecord(layout, [Move(Action.OPEN, *move) for move in zip(dug, times, strict=True)])


def duration(work: Callable[[], Steps[object]], repeats: int = 1) -> float:
    """Time the work in ms. The page's clock ticks every 0.1 ms, so quick work is repeated."""
    began = perf_counter()
    for _ in range(repeats):
        finish(work())
    return (perf_counter() - began) * 1000 / repeats


def longest_step(work: Callable[[], Steps[object]], most_steps: int | None = None) -> float:
    """Time the longest step of the work in ms, including its set-up and its finish.

    The work is done twice and each step keeps its shorter time. Otherwise the longest among
    thousands would be whichever the operating system interrupted.
    """
    return 1000 * max(map(min, _steps(work, most_steps), _steps(work, most_steps)))


def _steps(work: Callable[[], Steps[object]], most: int | None) -> list[float]:
    gc.collect()
    times = [perf_counter()]
    times += (perf_counter() for _progress in islice(work(), most))
    times.append(perf_counter())
    return [later - earlier for earlier, later in pairwise(times)]


def _position(sides: Sides, cells: bytes) -> Position:
    board = Board(*sides)
    return Position(board.grid(), board.mines, cells)

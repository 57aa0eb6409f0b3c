"""Times Hint in the page, with its proof."""

from collections.abc import Iterator, Sequence
from random import Random
from statistics import median

from benchmarks.positions import mid_game
from benchmarks.proofs import hints_of_game
from benchmarks.report import Row
from benchmarks.rig import Rig
from benchmarks.solver import STEP_MS, Probes, as_arguments
from benchmarks.win_rate import START, by_hint, winners_of
from game.rules import EXPERT, Position, random_layout
from game.rules.position import FLAG
from game.solver.effort import Effort
from game.solver.knowledge import MINED, Knowledge, find_all
from game.solver.probability import Odds
from game.solver.proofs.patterns import Pattern
from game.steps import finish

_GAMES = 8
_REPEATS = 3


def measure(rig: Rig) -> Iterator[Row]:
    stalls = [
        position
        for seed in range(_GAMES)
        for position, hint in hints_of_game(EXPERT, seed)
        if hint.proof and hint.proof.pattern is not Pattern.ALL_SAFE
    ]
    with rig.tab() as tab:
        probes = Probes(tab.open(rig.host.url))
        for what, positions in (
            ("mid-game Expert", [mid_game(EXPERT, seed) for seed in range(51)]),
            ("where single numbers stall", list(map(_flagged, stalls))),
        ):
            yield _hints(probes, what, positions)
        steps = (probes(f"longest_step(lambda: hinting({as_arguments(each)}))") for each in stalls)
        yield Row("Longest step of a hint, Hard and Evil", max(steps), target=STEP_MS)
        yield from _guesses(probes)


def _guesses(probes: Probes) -> Iterator[Row]:
    """Time every guess of some classic games. These are the slowest hints."""
    stuck: list[Position] = []

    def noting(position: Position, odds: Odds, near: int) -> int:
        stuck.append(_flagged(position))
        return by_hint(position, odds, near)

    for seed in range(_GAMES):
        winners_of(random_layout(EXPERT, START, Random(seed)), START, [noting])
    yield _hints(probes, "a guess", stuck)
    steps = (probes(f"longest_step(lambda: hinting({as_arguments(each)}))") for each in stuck)
    yield Row("Longest step of a guess, Expert", max(steps), target=STEP_MS)


def _hints(probes: Probes, what: str, positions: Sequence[Position]) -> Row:
    works = (f"lambda: hinting({as_arguments(each)})" for each in positions)
    return Row(f"Hint, {what}", median(probes(f"duration({work}, {_REPEATS})") for work in works))


def _flagged(position: Position) -> Position:
    """Flag the mines that single numbers prove, as a player would before asking for a hint."""
    known = Knowledge(position, Effort())
    finish(known.start())
    flagged = position.copy()
    for cell in find_all(known.states, MINED):
        flagged.cells[cell] = FLAG
    return flagged

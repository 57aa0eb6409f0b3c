"""Hint in the page, beside the Hint of the first release, which gave no proofs."""

import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.positions import mid_game
from benchmarks.proofs import hints_of_game
from benchmarks.report import Row
from benchmarks.rig import Rig, Tab
from benchmarks.solver import STEP_MS, Probes, as_arguments
from benchmarks.win_rate import START, by_hint, winners_of
from game.rules import EXPERT, Position, random_layout
from game.rules.position import FLAG
from game.solver.effort import Effort
from game.solver.knowledge import MINED, Knowledge, find_all
from game.solver.probability import Odds
from game.solver.proofs.patterns import Pattern
from game.steps import finish

RELEASE = "7f394c3"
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
        compared = install_release(tab)
        for what, positions in (
            ("mid-game Expert", [mid_game(EXPERT, seed) for seed in range(51)]),
            ("where single numbers stall", list(map(_flagged, stalls))),
        ):
            yield _hints(probes, what, positions, compared=compared)
        steps = (probes(f"longest_step(lambda: hinting({as_arguments(each)}))") for each in stalls)
        yield Row("Longest step of a hint, Hard and Evil", max(steps), target=STEP_MS)
        yield from _guesses(probes, compared=compared)


def _guesses(probes: Probes, *, compared: bool) -> Iterator[Row]:
    """Every guess of some classic games. These are the slowest hints, so they have no target."""
    stuck: list[Position] = []

    def noting(position: Position, odds: Odds, near: int) -> int:
        stuck.append(_flagged(position))
        return by_hint(position, odds, near)

    for seed in range(_GAMES):
        winners_of(random_layout(EXPERT, START, Random(seed)), START, [noting])
    yield _hints(probes, "a guess", stuck, compared=compared)._replace(target=None)
    steps = (probes(f"longest_step(lambda: hinting({as_arguments(each)}))") for each in stuck)
    yield Row("Longest step of a guess, Expert", max(steps), target=STEP_MS)


def _hints(probes: Probes, what: str, positions: Sequence[Position], *, compared: bool) -> Row:
    def time(work: str, position: Position) -> float:
        return probes(f"duration(lambda: {work}({as_arguments(position)}), {_REPEATS})")

    if not compared:
        ours = median(time("hinting", each) for each in positions)
        return Row(f"Hint, {what} (no {RELEASE} here)", ours)
    pairs = [(time("hinting", each), time("hinting_as_released", each)) for each in positions]
    ours, released = map(median, zip(*pairs, strict=True))
    return Row(f"Hint, {what} ({RELEASE})", ours, released, 3)


def _flagged(position: Position) -> Position:
    """The released Hint would stop at the first plain mine, and so have less to do."""
    known = Knowledge(position, Effort())
    finish(known.start())
    flagged = position.copy()
    for cell in find_all(known.states, MINED):
        flagged.cells[cell] = FLAG
    return flagged


def install_release(tab: Tab) -> bool:
    """Put its solver in the page as the package `released`, if this checkout has the history."""
    try:
        names = _git("ls-tree", "--name-only", f"{RELEASE}:game/solver").split()
    except (OSError, subprocess.CalledProcessError):
        return False
    tab.python("import os, sys; os.makedirs('/baseline/released'); sys.path.append('/baseline')")
    for name in names:
        source = _git("show", f"{RELEASE}:game/solver/{name}").replace("game.solver", "released")
        tab.python(f"with open('/baseline/released/{name}', 'w') as file: file.write({source!r})")
    return True


def _git(*arguments: str) -> str:
    command, root = ["git", *arguments], Path(__file__).parent.parent
    return subprocess.check_output(command, cwd=root, text=True, stderr=subprocess.DEVNULL)

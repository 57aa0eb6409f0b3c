"""Dealing and solving in the page, beside native programs that do the same."""

import subprocess
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from statistics import median
from time import perf_counter

import ms_toollib

from benchmarks.positions import mid_game
from benchmarks.report import Row, interleaved
from benchmarks.rig import Rig, Tab
from benchmarks.table import Table
from game import solver
from game.geometry import SQUARE, TILINGS
from game.modes.graded import GRADED
from game.rules import EXPERT, Board, Position
from game.rules.board import MAX_SIDE, MAX_TILED_SIDE, at_density
from game.rules.position import HIDDEN
from tools import programs

_SGT_MINES = ("sgt-mines", "/usr/games/sgt-mines")
_COVERED = 10
"""The value that ms_toollib uses for a covered cell."""
_LARGE = at_density(100, 100, 20)
STEP_MS = 30
"""The target for one step. Added to an 8 ms slice, it stays within four Expert new games."""
_MOST_STEPS = 1500


class Probes:
    """Loads solver_probes.py into the page, and evaluates expressions there."""

    def __init__(self, tab: Tab) -> None:
        self._tab = tab
        source = Path(__file__).with_name("solver_probes.py").read_text()
        tab.python(f"probes = {{}}; exec({source!r}, probes)")

    def __call__(self, expression: str) -> float:
        return float(self._tab.python(f"eval({expression!r}, probes)"))


def measure(rig: Rig) -> Iterator[Row]:
    sgt_mines = _sgt_mines()
    with rig.tab() as tab:
        probes = Probes(tab.open(rig.host.url))
        for what, board, rounds, target in (
            ("30x16/170", Board(30, 16, 170), 41, 0.7),
            ("100x100/2000", _LARGE, 11, 0.7),
            ("Expert, unbiased", EXPERT, 101, 3),
        ):
            measures = {"ours": _our_deals(probes, board)}
            if sgt_mines:
                measures["sgt"] = _sgt_deals(sgt_mines, board)
            times = interleaved(measures, rounds)
            if sgt_mines:
                yield Row(f"No-guess deal, {what} (sgt-mines)", times["ours"], times["sgt"], target)
            else:
                yield Row(f"No-guess deal, {what} (no sgt-mines here)", times["ours"])
        yield from _dense_deals(probes)
        yield from _graded_deals(probes, Table(tab))
        yield _probabilities(probes, "Expert", EXPERT, positions=101, target=1)
        yield _probabilities(probes, "100x100", _LARGE, positions=9, target=0.25)
        yield from _longest_steps(probes)


def _sgt_mines() -> str | None:
    if not programs.find(*_SGT_MINES) and programs.apt_update():
        programs.apt_install("sgt-puzzles")
    return programs.find(*_SGT_MINES)


def _our_deals(probes: Probes, board: Board, grade: str = "") -> Callable[[], float]:
    seeds = count()
    return lambda: probes(f"duration(lambda: dealing({tuple(board)}, {next(seeds)}, {grade!r}))")


def _sgt_deals(program: str, board: Board) -> Callable[[], float]:
    """Time sgt-mines by its own count of processor time, which leaves out starting the process."""
    seeds = count()

    def deal() -> float:
        game = f"{board.width}x{board.height}n{board.mines}#{next(seeds)}"
        command = [program, "--generate", "1", "--time-generation", game]
        return 1000 * float(subprocess.check_output(command, text=True).split()[-1])

    return deal


def _dense_deals(probes: Probes) -> Iterator[Row]:
    deals = {share: _our_deals(probes, at_density(100, 100, share)) for share in (20, 40, 60)}
    times = interleaved(deals, rounds=21)
    for share in 40, 60:
        yield Row(f"No-guess deal, 100x100 at {share}% (ours at 20%)", times[share], times[20], 4)


def _graded_deals(probes: Probes, table: Table) -> Iterator[Row]:
    def new_game() -> float:
        table.go("#/play?w=30&h=16&mines=99&noguess=1")
        table.dig(table.covered()[20])
        return table.tap("#face", "#board[data-status=ready]")

    measures: dict[str, Callable[[], float]] = {"new": new_game}
    targets = {}
    for shape, tiling in TILINGS.items():
        for grade in GRADED if shape == SQUARE else ("", *GRADED):
            what = f"Deal on {shape} Expert, {grade or 'no-guess'} (a new game)"
            measures[what] = _our_deals(probes, Board(*tiling.levels[-1], shape), grade)
            targets[what] = 10 if shape == SQUARE else 20
    times = interleaved(measures, rounds=15)
    for what, target in targets.items():
        yield Row(what, times[what], times["new"], target)


def _probabilities(
    probes: Probes, name: str, board: Board, *, positions: int, target: float
) -> Row:
    repeats = 5 if board == EXPERT else 1
    ours, theirs = [], []
    for seed in range(positions):
        position = mid_game(board, seed)
        ours.append(probes(f"duration(lambda: counting({as_arguments(position)}), {repeats})"))
        theirs.append(_ms_toollib(position, repeats))
    return Row(f"Exact probabilities, {name} (ms_toollib)", median(ours), median(theirs), target)


def _ms_toollib(position: Position, repeats: int) -> float:
    width = position.grid.width
    cells = [_COVERED if look == HIDDEN else look for look in position.cells]
    rows = [cells[at : at + width] for at in range(0, len(cells), width)]
    began = perf_counter()
    for _ in range(repeats):
        ms_toollib.cal_probability_onboard(rows, position.mines)
    elapsed = perf_counter() - began
    if not solver.probabilities(position)[1]:
        raise RuntimeError("an estimate cannot be timed against an exact answer")
    return 1000 * elapsed / repeats


def _longest_steps(probes: Probes) -> Iterator[Row]:
    def row(what: str, *works: str, most: int | None = None) -> Row:
        longest = max(probes(f"longest_step({work}, {most})") for work in works)
        return Row(f"Longest step on {what}", longest, target=STEP_MS)

    def largest(share: int) -> tuple[int, int, int]:
        return at_density(MAX_SIDE, MAX_SIDE, share)[:3]

    deals = (f"lambda: dealing({largest(share)}, 0)" for share in (1, 20, 40, 60, 80, 99))
    yield row("255x255, dealing at 1% to 99%", *deals, most=_MOST_STEPS)
    graded = (f"lambda: dealing({largest(20)}, 0, {grade!r})" for grade in GRADED)
    yield row("255x255, graded at 20%", *graded, most=_MOST_STEPS)
    for what, work in _questions(mid_game(Board(*largest(20)), 0)).items():
        yield row(f"255x255, {what}", work)
    for share in 20, 5:
        yield row(f"255x255, review at {share}%", f"review_of_guesses({largest(share)}, 8)")

    # The island is the slowest outline to cut.
    shaped = [Board(MAX_TILED_SIDE, MAX_TILED_SIDE, 250, shape, "island") for shape in TILINGS]
    yield row("50x50 shapes, tables", *(f"lambda: tabling({tuple(each)})" for each in shaped))
    deals = (
        f"lambda: dealing({tuple(each)}, 0, {grade!r})" for each in shaped for grade in ("", "evil")
    )
    yield row("50x50 shapes, dealing", *deals, most=_MOST_STEPS // 5)
    questions = (work for each in shaped for work in _questions(mid_game(each, 0)).values())
    yield row("50x50 shapes, solving", *questions)


def _questions(position: Position) -> dict[str, str]:
    spelt, corner = as_arguments(position), position.cells.rindex(HIDDEN)
    return {
        "hint": f"lambda: hinting({spelt})",
        "probabilities": f"lambda: counting({spelt})",
        "verdict": f"lambda: judging({spelt}, {corner})",
        "Analyse": f"lambda: analysing({spelt})",
    }


def as_arguments(position: Position) -> str:
    return f"{tuple(Board.on(position.grid, position.mines))}, {bytes(position.cells)!r}"

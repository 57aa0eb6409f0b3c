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
from game.rules.board import at_density
from game.rules.position import HIDDEN
from tools import programs

_SGT_MINES = ("sgt-mines", "/usr/games/sgt-mines")
_COVERED = 10
"""The value that ms_toollib uses for a covered cell."""
_LARGE = at_density(100, 100, 20)
STEP_MS = 7
"""The target for one step. Added to an 8 ms slice it makes 15 ms, like starting an Expert game."""
_GRADED_STEPS = 1500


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
            ("30x16/170", Board(30, 16, 170), 101, 0.7),
            ("100x100/2000", _LARGE, 21, 0.7),
            ("Expert, unbiased", EXPERT, 201, 3),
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
        yield _probabilities(probes, "100x100", _LARGE, positions=15, target=0.25)
        yield from _longest_steps(probes)


def _sgt_mines() -> str | None:
    if not programs.find(*_SGT_MINES) and programs.apt_update():
        programs.apt_install("sgt-puzzles")
    return programs.find(*_SGT_MINES)


def _our_deals(probes: Probes, board: Board) -> Callable[[], float]:
    seeds = count()
    return lambda: probes(f"duration(lambda: dealing({tuple(board)}, {next(seeds)}))")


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
    times = interleaved(deals, rounds=41)
    for share in 40, 60:
        yield Row(f"No-guess deal, 100x100 at {share}% (ours at 20%)", times[share], times[20], 4)


def _graded_deals(probes: Probes, table: Table) -> Iterator[Row]:
    def new_game() -> float:
        table.go("#/play?w=30&h=16&mines=99&noguess=1")
        table.dig(table.covered()[20])
        return table.tap("#face", "#board[data-status=ready]")

    def deals(grade: str) -> Callable[[], float]:
        seeds = count()
        return lambda: probes(
            f"duration(lambda: grading({tuple(EXPERT)}, {next(seeds)}, {grade!r}))"
        )

    times = interleaved({"new": new_game} | {grade: deals(grade) for grade in GRADED}, rounds=41)
    for grade, mode in GRADED.items():
        yield Row(f"{mode.name} deal, Expert (a new game)", times[grade], times["new"], 10)

    def shaped(fields: tuple[int, int, int, str], grade: str) -> Callable[[], float]:
        seeds = count()
        return lambda: probes(f"duration(lambda: shaping({fields}, {next(seeds)}, {grade!r}))")

    for shape in (shape for shape in TILINGS if shape != SQUARE):
        expert = (*TILINGS[shape].levels[-1], shape)
        measures = {grade: shaped(expert, grade) for grade in ("", *GRADED)}
        times = interleaved({"new": new_game} | measures, rounds=15)
        for grade in measures:
            what = f"Deal on {shape} Expert, {grade or 'no-guess'} (a new game)"
            yield Row(what, times[grade], times["new"], 20)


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
        return Row(f"Longest step on 255x255, {what}", longest, target=STEP_MS)

    def largest(share: int) -> tuple[int, ...]:
        return at_density(255, 255, share)[:3]

    def deals(*shares: int) -> Iterator[str]:
        return (f"lambda: dealing({largest(share)}, 0)" for share in shares)

    position = mid_game(at_density(255, 255, 20), 0)
    spelt, corner = as_arguments(position), position.cells.rindex(HIDDEN)
    yield row("dealing at 1% to 99%", *deals(1, 20, 40, 60, 80, 99))
    graded = (f"lambda: grading({largest(20)}, 0, {grade!r})" for grade in GRADED)
    yield row("graded at 20%", *graded, most=_GRADED_STEPS)
    yield row("hint", f"lambda: hinting({spelt})")
    yield row("probabilities", f"lambda: counting({spelt})")
    yield row("verdict", f"lambda: judging({spelt}, {corner})")
    for share in 20, 5:
        yield row(f"review at {share}%", f"review_of_guesses({largest(share)}, 8)")


def as_arguments(position: Position) -> str:
    grid = position.grid
    return f"{(grid.width, grid.height, position.mines)}, {bytes(position.cells)!r}"

from collections import Counter
from itertools import combinations
from random import Random

import ms_toollib
import pytest

from game.rules import Board, Layout, random_layout
from game.rules.board import BEGINNER, DENSITIES, EXPERT, LEVELS, SIZES, at_density
from game.rules.layout import MINED, kept_clear
from game.solver.dealing import no_guess
from game.solver.dealing.bitboard import Bitboard
from game.solver.dealing.no_guess import NoBoardError, deal_no_guess
from game.solver.dealing.playthrough import Playthrough
from game.solver.dealing.solvability import is_solvable
from game.steps import finish
from tests.solver.checker import Checker

PRESETS = [at_density(*size, share) for size in SIZES.values() for share in DENSITIES]
CUSTOM = [
    Board(255, 255, 13005),
    Board(255, 255, 1),
    Board(255, 255, 65000),
    Board(255, 255, 65024),
    Board(255, 255, 39015),
    Board(32, 255, 3264),
    Board(255, 32, 4896),
    Board(2, 255, 102),
    Board(255, 2, 306),
    Board(3, 255, 301),
    Board(30, 16, 170),
    Board(30, 16, 456),
    Board(5, 5, 10),
    Board(2, 2, 3),
]


def name(value):
    return "{}x{}-{}".format(*value) if isinstance(value, Board) else None


def centre(board):
    return board.height // 2 * board.width + board.width // 2


def deal(board, start, seed=0):
    return finish(deal_no_guess(board, start, Random(seed)))


def checker(layout):
    return Checker(layout.grid.width, layout.grid.height, layout.mines)


def cleared(board, start, seed=0):
    layout = deal(board, start, seed)
    assert layout.board == board
    assert not any(layout.mined[cell] for cell in kept_clear(layout.grid, board.mines, start))
    player = checker(layout)
    assert player.clears(start)
    return player


def rows(layout):
    width = layout.grid.width
    numbers = [-1 if number == MINED else number for number in layout.numbers]
    return [numbers[at : at + width] for at in range(0, len(numbers), width)]


def every_layout(board, start):
    grid = board.grid()
    free = set(range(grid.size)).difference(kept_clear(grid, board.mines, start))
    return [Layout.from_mines(grid, mines) for mines in combinations(free, board.mines)]


@pytest.mark.parametrize("board", [*LEVELS.values(), *PRESETS], ids=name)
def test_logic_clears_the_offered_boards_from_corner_edge_and_centre(board):
    for seed, start in enumerate((0, board.width // 2, centre(board), board.cells - 1)):
        cleared(board, start, seed)


@pytest.mark.parametrize("board", CUSTOM, ids=name)
def test_logic_clears_custom_boards(board):
    cleared(board, 0)
    if board.cells < 1000:
        cleared(board, centre(board))


def test_logic_clears_beginner_from_every_cell():
    for start in range(BEGINNER.cells):
        cleared(BEGINNER, start, seed=start)


@pytest.mark.parametrize("share", [40, 50, 60])
def test_logic_clears_boards_repaired_all_along_the_frontier(share):
    board = at_density(33, 32, share)
    for seed in range(15):
        cleared(board, Random(seed).randrange(board.cells), seed)


@pytest.mark.parametrize("board", [Board(20, 20, 90), Board(30, 20, 160)], ids=name)
def test_ms_toollib_clears_repaired_boards(board):
    # Repairing never leans on the total mine count, which ms_toollib ignores.
    for seed in range(5):
        assert ms_toollib.is_solvable(rows(deal(board, 0, seed)), 0, 0)


@pytest.mark.parametrize("board", LEVELS.values(), ids=name)
def test_a_level_gets_the_first_random_layout_that_logic_clears(board):
    """That is what makes it unbiased: no solvable layout is passed over, and none is altered."""
    start = centre(board)
    for seed in range(12):
        rng = Random(seed)
        while not checker(first := random_layout(board, start, rng)).clears(start):
            pass
        assert deal(board, start, seed) == first


@pytest.mark.parametrize("sides", [(2, 2), (3, 2), (2, 5), (3, 3), (4, 3)])
def test_every_tiny_layout_is_judged_as_the_checker_judges_it(sides):
    width, height = sides
    for mines in range(1, width * height):
        board = Board(width, height, mines)
        bits = Bitboard(board.grid())
        for start in {0, 1, centre(board)}:
            verdicts = Counter()
            for layout in every_layout(board, start):
                verdict = finish(is_solvable(Playthrough(bits, bits.pack(layout.mined), start)))
                assert verdict == checker(layout).clears(start)
                verdicts[verdict] += 1
            if verdicts[True]:
                cleared(board, start)


@pytest.mark.parametrize("share", [40, 60])
@pytest.mark.parametrize("size", [(16, 9), (32, 16), (32, 32), (64, 48), (100, 100)])
def test_dense_boards_stay_puzzles(size, share):
    board = at_density(*size, share)
    start, seeds = centre(board), range(max(2, 6000 // board.cells))
    dealt = [deal(board, start, seed) for seed in seeds]
    drawn = [random_layout(board, start, Random(seed)) for seed in seeds]
    bbbv = [sum(ms_toollib.cal_bbbv(rows(one)) for one in kind) for kind in (dealt, drawn)]
    assert bbbv[0] >= 0.75 * bbbv[1]
    if share == 40:
        near = checker(dealt[0]).near
        walled = [all(one.mined[n] for n in near[mine]) for one in dealt for mine in one.mines]
        assert sum(walled) <= 0.05 * len(walled)


@pytest.mark.parametrize(
    "board", [Board(2, 2, 1), Board(2, 255, 101), Board(9, 9, 79), Board(255, 255, 65017)], ids=name
)
def test_a_hopeless_board_is_refused_before_any_work(board):
    with pytest.raises(NoBoardError, match=f"{board.width}×{board.height}"):
        next(deal_no_guess(board, centre(board), Random(0)))


def test_a_fruitless_search_ends_in_an_error(monkeypatch):
    monkeypatch.setattr(no_guess, "_STEPS_FOR_ANY_BOARD", 1)
    monkeypatch.setattr(no_guess, "_STEPS_FOR_EACH_CELL", 0)
    with pytest.raises(NoBoardError, match="30×16"):
        deal(EXPERT, 0)


def test_progress_only_rises():
    progress = list(deal_no_guess(Board(50, 50, 500), 0, Random(0)))
    assert len(progress) > 10
    assert progress == sorted(progress)
    assert 0 <= progress[0] < progress[-1] <= 1


def test_the_seed_decides_the_board():
    board = Board(30, 16, 170)
    assert deal(board, 0, seed=1) == deal(board, 0, seed=1) != deal(board, 0, seed=2)
